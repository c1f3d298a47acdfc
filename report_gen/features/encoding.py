"""The fitted steps from a table's columns to the matrix that is clustered. They apply to new rows as well."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from report_gen.engine.arrays import Floats
from report_gen.features.transforms.base import Transform

_STRETCH = 4096  # rows at a time, so that strided reads and writes stay in cache


@dataclass(frozen=True)
class NumberStep:
    """A value is held within its bounds, transformed, shifted and divided."""

    name: str
    transform: Transform
    low: float | None = None  # in the column's own unit
    high: float | None = None
    shift: float = 0.0
    divisor: float = 1.0
    width = 1

    @property
    def reshapes(self) -> bool:
        return self.transform.changes_values or self.low is not None or self.high is not None

    @property
    def changes_values(self) -> bool:
        return self.reshapes or (self.shift, self.divisor) != (0, 1)

    def held(self, values: Floats) -> Floats:
        return values if self.low is None and self.high is None else np.clip(values, self.low, self.high)

    def shaped(self, values: Floats) -> Floats:
        return self.transform.apply(self.held(values))

    def apply(self, values: Floats) -> Floats:
        return ((self.shaped(values) - self.shift) / self.divisor)[:, None]


@dataclass(frozen=True)
class CategoryStep:
    """One coordinate for each level, which is `weight` for the row's own and otherwise 0."""

    name: str
    levels: list[str]
    weight: float
    changes_values = True

    @property
    def width(self) -> int:
        return len(self.levels)

    def apply(self, codes: Floats) -> Floats:
        return np.asarray((codes[:, None] == np.arange(self.width)) * self.weight)


@dataclass(frozen=True)
class Encoder:
    steps: Sequence[NumberStep | CategoryStep]

    @cached_property
    def blocks(self) -> list[slice]:
        """Each column's place in the matrix."""
        return [slice(*ends) for ends in pairwise(np.cumsum([0, *(step.width for step in self.steps)]).tolist())]

    @property
    def changes_values(self) -> bool:
        return any(step.changes_values for step in self.steps)

    def apply(self, values: Floats) -> Floats:
        """`values` has numbers in their own units, and each category as the number of its level."""
        if not self.changes_values:
            return values
        matrix = np.empty((len(values), self.blocks[-1].stop))
        for start in range(0, len(values), _STRETCH):
            part = slice(start, start + _STRETCH)
            for j, (step, block) in enumerate(zip(self.steps, self.blocks, strict=True)):
                matrix[part, block] = step.apply(values[part, j])
        return matrix
