"""What every clustering algorithm offers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

import numpy as np
from pydantic import BaseModel, ConfigDict

from report_gen.engine.algorithms.models import Model
from report_gen.engine.arrays import Labels, distinct_rows, size_numbers
from report_gen.engine.sample import Sample
from report_gen.parallel.runner import Inline, Runner

EVERY_ROW = 1 << 62


class Arguments(BaseModel):
    """It takes no arguments."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True)


@dataclass(frozen=True, eq=False)
class Fit:
    labels: Labels  # of the rows that were fitted
    model: Model
    arguments: Mapping[str, Any] = frozendict()  # those that were settled while fitting
    values: Mapping[str, float] = frozendict()  # figures that only the algorithm knows

    @property
    def k(self) -> int:
        return int(self.labels.max()) + 1

    def numbered(self) -> Fit:
        """The same fit with its clusters in the fixed order, largest first."""
        numbers = size_numbers(self.labels, self.model.k)
        return replace(self, labels=numbers[self.labels], model=self.model.renumbered(numbers))


@dataclass(frozen=True)
class Algorithm(ABC):
    arguments: Mapping[str, Any] = frozendict()

    name: ClassVar[str]
    votes: ClassVar[bool] = True
    follows_density: ClassVar[bool] = False  # so its clusters may have any shape
    accepts: ClassVar[type[Arguments]] = Arguments
    weighs_columns: ClassVar[bool] = False  # so components cannot stand in for them
    takes_k: ClassVar[bool] = True
    takes_table: ClassVar[bool] = False  # it needs no coordinates
    takes_uncentred: ClassVar[bool] = False  # it must see the matrix exactly as the user's own script would
    starts_from: ClassVar[tuple[str, ...]] = ()  # the algorithms whose fits it takes as `starts`

    @abstractmethod
    def most_rows(self, columns: int) -> int:
        """How many rows it can fit. Its model assigns the others."""

    @abstractmethod
    def fit(self, sample: Sample, ks: Sequence[int], runner: Runner, starts: Sequence[Model] = ()) -> list[Fit]:
        """At most one fit for each K, in rising order; or one fit, if it finds its own K."""

    def refit(self, sample: Sample, fits: Sequence[Fit]) -> list[Labels]:
        """For each of `fits`, the clusters of other rows at the same K."""
        most = distinct_rows(sample.points, max(fit.k for fit in fits))
        again = {fit.k: fit.labels for fit in self.fit(sample, sorted({min(fit.k, most) for fit in fits}), Inline())}
        return [again.get(min(fit.k, most), np.zeros(len(sample.rows), dtype=np.int32)) for fit in fits]
