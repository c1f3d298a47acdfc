"""Mean silhouettes: exact where that is affordable, and otherwise from a stratified sample scored against all rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from report_gen.engine.arrays import Floats, Ints, Labels, compacted, random_stream
from report_gen.engine.metrics import Metric

EXACT_WORK = 4e11  # rows² × (columns + 16): 111,000 rows of 16 columns
SAMPLE_ROWS = 2_000
LEAST_PER_STRATUM = 5


@dataclass(frozen=True)
class Sample:
    """The rows whose silhouettes are computed. Each stands for `weights` rows of its stratum."""

    rows: Ints
    strata: Ints
    weights: Floats

    @property
    def is_whole(self) -> bool:
        return bool((self.weights == 1).all())

    def mean(self, widths: Floats) -> tuple[float | None, float | None]:
        """The mean over all clustered rows and, for an estimate, the half-width of its 95% interval."""
        scored = ~np.isnan(widths)
        if not scored.any():
            return None, None
        mean = float(np.average(widths[scored], weights=self.weights[scored]))
        if self.is_whole:
            return mean, None
        shares = np.where(scored, widths - mean, 0) * self.weights / self.weights[scored].sum()
        taken = np.bincount(self.strata)
        shares -= (np.bincount(self.strata, shares) / taken)[self.strata]
        variance = (shares**2 * (1 - 1 / self.weights) * (taken / np.maximum(taken - 1, 1))[self.strata]).sum()
        return mean, float(1.96 * np.sqrt(variance))


def is_affordable(points: Floats, metric: Metric) -> bool:
    return metric.is_linear_time or len(points) ** 2 * (points.shape[1] + 16) <= EXACT_WORK


def every_row(count: int) -> Sample:
    return Sample(np.arange(count), np.zeros(count, dtype=np.int32), np.ones(count))


def stratified(labelings: Sequence[Labels], seed: int, size: int = SAMPLE_ROWS) -> Sample:
    """A row's stratum is the smallest cluster that holds it in any labeling, so that small clusters are kept."""
    count, first_slot = len(labelings[0]), 0
    strata, smallest = np.zeros(count, dtype=np.int32), np.full(count, count + 1, dtype=np.int32)
    for labels in labelings:
        sizes = np.bincount(labels + 1).astype(np.int32)
        own = sizes[labels + 1]
        np.copyto(strata, labels + (first_slot + 1), where=own < smallest)
        np.minimum(smallest, own, out=smallest)
        first_slot += len(sizes)
    strata = compacted(strata)
    held, rng = np.bincount(strata), random_stream(seed, "strata")
    taken = np.minimum(held, np.maximum(LEAST_PER_STRATUM, np.round(size * held / count))).astype(int)
    members = np.split(np.argsort(strata, kind="stable"), np.cumsum(held)[:-1])
    rows = np.sort(np.concatenate([rng.choice(part, n, replace=False) for part, n in zip(members, taken, strict=True)]))
    return Sample(rows, strata[rows], (held / taken)[strata[rows]])
