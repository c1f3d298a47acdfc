"""The logarithm, in forms that take zeros and negative values."""

from typing import Annotated, Self

import numpy as np
from pydantic import Field

from report_gen.engine.arrays import Floats, skewness
from report_gen.features.transforms.base import Transform


class Log(Transform):
    """ln(x + offset), or asinh(x / offset) if there are negative values, which grows like the logarithm on both sides.

    The offset comes from the data, so that the unit does not matter and zeros stay next to the small amounts.
    """

    name = "log"

    offset: Annotated[float, Field(ge=0)]
    signed: bool
    floor: float  # the least value fitted; a new row below it could have no logarithm

    @classmethod
    def fit(cls, values: Floats) -> Self:
        floor = float(values.min())
        sizes = abs(values[values != 0])
        if not len(sizes):
            return cls(offset=1, signed=False, floor=0)
        if floor < 0:
            return cls(offset=_one_digit(np.median(sizes)), signed=True, floor=floor)
        if floor > 0 and skewness(np.log(values)) > -0.5:
            return cls(offset=0, signed=False, floor=floor)
        return cls(offset=_one_digit(np.quantile(sizes, 0.1)), signed=False, floor=floor)

    def apply(self, values: Floats) -> Floats:
        if self.signed:
            return np.asarray(np.arcsinh(values / self.offset))
        return np.asarray(np.log(np.maximum(values, self.floor) + self.offset))

    def slope(self, values: Floats) -> Floats:
        return 1 / np.hypot(values, self.offset) if self.signed else 1 / (values + self.offset)

    def formula(self, x: str) -> str:
        offset = np.format_float_positional(self.offset, trim="-")
        if self.signed:
            return f"asinh({x} / {offset})"
        return f"ln({x} + {offset})" if self.offset else f"ln({x})"


def _one_digit(value: float | np.floating) -> float:
    return float(f"{value:.1g}")
