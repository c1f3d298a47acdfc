"""One dataset with all that was found about it, and the `expect` checks on that."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from report_gen.engine.arrays import Floats
from report_gen.engine.results import Analysis, Clustering
from report_gen.features.prepare import Prepared


@dataclass(frozen=True)
class Check:
    key: str
    expected: float | tuple[int | str, ...]  # the least value, or the values allowed
    found: float | str | None

    @property
    def passed(self) -> bool:
        if isinstance(self.expected, tuple):
            return self.found in self.expected
        return isinstance(self.found, float) and self.found >= self.expected


@dataclass(frozen=True)
class Summary:
    data: Prepared
    analysis: Analysis

    @cached_property
    def checks(self) -> list[Check]:
        verdict, expect = self.analysis.verdict, self.data.settings.expect
        best = verdict.best
        found: dict[str, float | str | None] = {"confidence": verdict.confidence, "algorithm": best.algorithm}
        found |= {"k": best.k, **best.values}
        return [
            Check(
                key,
                wanted if isinstance(wanted, float) else (wanted,) if key == "algorithm" else tuple(wanted),
                found[key],
            )
            for key, wanted in (expect.model_dump(exclude_none=True) if expect else {}).items()
        ]

    def cluster_names(self, clustering: Clustering) -> list[str]:
        """Fitted clusters are numbered from 1; given ones keep their names."""
        if clustering.given:
            return self.data.given[clustering.algorithm].names
        return [str(number) for number in range(1, clustering.k + 1)]

    def row_name(self, position: int) -> str:
        return (self.data.ids and self.data.ids[position]) or str(self.data.rows[position])

    def row_silhouettes(self) -> Floats:
        """For the detailed clustering. NaN for noise, and for rows that an estimate did not score."""
        widths = np.full(len(self.data.rows), np.nan)
        widths[self.analysis.scored.rows] = self.analysis.detailed.widths
        return widths
