"""Whether a column is better clustered as its logarithm."""

from collections.abc import Sequence

import numpy as np

from report_gen.engine.arrays import Floats, skewness
from report_gen.features.transforms.log import Log

SKEWED = 1.0  # Bulmer's mark for a highly skewed distribution
LEAST_LEVELS = 6  # fewer are a rating or a flag
_QUANTILES = np.linspace(0.0125, 0.9875, 200)  # without the extremes, so that a bad cell makes no column skewed


def skewed_columns(samples: Sequence[Floats]) -> list[int]:
    """`samples` are sorted, and of one length."""
    places = (_QUANTILES * len(samples[0])).astype(int)
    return [int(j) for j in np.flatnonzero(skewness(np.array(samples)[:, places]) >= SKEWED)]


def wants_log(ordered: Floats) -> bool:
    """Of a skewed column. A small, distant group also gives a long tail. The logarithm is for columns whose spread
    grows with their size, so it must also make them fit groups of equal spread better (Box and Cox's likelihood).
    """
    if np.count_nonzero(np.diff(ordered)) + 1 < LEAST_LEVELS:
        return False
    bulk = ordered[(_QUANTILES * len(ordered)).astype(int)]
    log = Log.fit(ordered)
    return bool(_likelihood(log.apply(bulk)) + np.log(log.slope(bulk)).mean() > _likelihood(bulk))


def _likelihood(values: Floats) -> float:
    """The mean log density, less a constant, of three normal groups with one variance."""
    spread = values.std()
    values = (values[:, None] - values.mean()) / spread
    means = values[[20, 100, 194], 0]
    weights = np.full(3, 1 / 3)
    variance = 0.25
    for _ in range(25):
        densities = weights * np.exp(-((values - means) ** 2) / (2 * variance)) / np.sqrt(variance) + 1e-300
        shares = densities / densities.sum(axis=1, keepdims=True)
        weights = shares.mean(axis=0)
        means = (shares * values).mean(axis=0) / weights
        variance = max((shares * (values - means) ** 2).sum() / len(values), 0.01)
    return float(np.log(densities.sum(axis=1) / spread).mean())
