"""Putting columns on a common scale."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from report_gen.config.schema import DatasetOptions, Scale
from report_gen.engine.arrays import Floats

WIDE_RATIO = 5


@dataclass(frozen=True)
class Scaling:
    """The scaled value is (value − shift) / divisor."""

    method: Scale
    reason: str  # the catalogue's key
    range_ratio: float  # the widest column's range over the narrowest's
    shift: Floats
    divisor: Floats

    def apply(self, values: Floats) -> Floats:
        if self.method == "none":
            return values
        scaled = values - self.shift
        scaled /= self.divisor
        return scaled


def choose_scaling(values: Floats, settings: DatasetOptions) -> Scaling:
    """`auto` standardises when one column's range is over five times another's, unless most share one range."""
    low, high = values.min(axis=0), values.max(axis=0)
    spans = (high - low)[high > low]
    ratio = float(spans.max() / spans.min())
    (shared_low, shared_high), sharing = Counter(zip(low, high, strict=True)).most_common(1)[0]
    method: Scale = "none"
    if settings.scale != "auto":
        method, reason = settings.scale, "asked"
    elif settings.metric in ("cosine", "precomputed"):
        reason = settings.metric
    elif settings.points or settings.blobs:
        reason = "coordinates"
    elif ratio <= WIDE_RATIO:
        reason = "similar" if len(low) > 1 else "single"
    elif sharing > max(len(low) / 2, 3) and shared_high - shared_low == spans.max():
        reason = "shared"
    else:
        method, reason = "standard", "wide"
    return Scaling(method, reason, ratio, *shift_and_divisor(values, method))


def shift_and_divisor(values: Floats, method: Scale) -> tuple[Floats, Floats]:
    if method == "none":
        return np.zeros(values.shape[1]), np.ones(values.shape[1])
    low, span = values.min(axis=0), np.ptp(values, axis=0)
    if method == "minmax":
        shift, divisor = low, span
    elif method == "robust":
        lower, shift, upper = np.percentile(values, [25, 50, 75], axis=0)
        divisor = upper - lower
    else:
        shift, divisor = values.mean(axis=0), values.std(axis=0)
    return shift, np.where((divisor > 0) & (span > 0), divisor, 1.0)
