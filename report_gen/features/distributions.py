"""The shape of each column before and after its transform, for the report's small pictures."""

from dataclasses import dataclass

import numpy as np

from report_gen.engine.arrays import Floats, skewness
from report_gen.features.encoding import CategoryStep, NumberStep

BINS = 24


@dataclass(frozen=True)
class Distribution:
    before: Floats  # counts, by bin or level
    after: Floats | None
    skewness: float


def distribution(step: NumberStep | CategoryStep, values: Floats) -> Distribution:
    if isinstance(step, CategoryStep):
        return Distribution(np.bincount(values.astype(int), minlength=step.width).astype(float), None, 0.0)
    sample = values[:: len(values) // 50_000 + 1]
    return Distribution(
        _counts(sample), _counts(step.shaped(sample)) if step.reshapes else None, float(skewness(sample))
    )


def pulled_in(step: NumberStep, values: Floats) -> int:
    return int(np.count_nonzero(step.held(values) != values)) if step.reshapes else 0


def _counts(values: Floats) -> Floats:
    """Whole numbers get whole bins, or the picture would show a comb that the data lacks."""
    low, span = values.min(), np.ptp(values)
    if span < 1e9 and (values == values.round()).all():
        return np.bincount(((values - low) // np.ceil((span + 1) / BINS)).astype(int)).astype(float)
    places = np.minimum((values - low) / (span or 1) * BINS, BINS - 1).astype(int)
    return np.bincount(places, minlength=BINS).astype(float)
