"""Each value as the share of the rows below it, with ties counted half."""

from typing import Self

import numpy as np
from pydantic import model_validator

from report_gen.engine.arrays import Floats
from report_gen.features.transforms.base import Transform

MOST_KNOTS = 5_000  # ranks between them are interpolated


class Rank(Transform):
    name = "rank"

    knots: list[float]
    shares: list[float]

    @model_validator(mode="after")
    def _is_rising(self) -> Self:
        if not 0 < len(self.knots) == len(self.shares) or sorted(self.knots) != self.knots:
            raise ValueError("the knots must rise, with one share for each.")
        return self

    @classmethod
    def fit(cls, values: Floats) -> Self:
        knots, counts = np.unique(values, return_counts=True)
        shares = (np.cumsum(counts) - counts / 2) / len(values)
        if len(knots) > MOST_KNOTS:
            kept = np.unique(np.searchsorted(shares, np.linspace(0, shares[-1], MOST_KNOTS)))
            knots, shares = knots[kept], shares[kept]
        return cls(knots=knots.tolist(), shares=shares.tolist())

    def apply(self, values: Floats) -> Floats:
        return np.asarray(np.interp(values, self.knots, self.shares))
