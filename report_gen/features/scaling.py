"""Putting columns on a common scale, and telling a difference of units from a spread of clusters."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from report_gen.engine.algorithms.kmeans_search import grow
from report_gen.engine.arrays import Floats

WIDE_RATIO = 5
PARTED = 0.75  # of an even spread's width; two normal groups reach it at five standard deviations apart
MOST_MODES = 12
MOST_WIDE_COLUMNS = 30


def _robust(values: Floats) -> tuple[float, float]:
    lower, middle, upper = np.percentile(values, [25, 50, 75])
    return middle, upper - lower


# Each gives a shift and a divisor.
SCALES: dict[str, Callable[[Floats], tuple[float, float]]] = {
    "none": lambda values: (0.0, 1.0),
    "standard": lambda values: (values.mean(), values.std()),
    "robust": _robust,
    "minmax": lambda values: (values.min(), np.ptp(values)),
}


def share_one_range(ranges: Floats) -> bool:
    """Whether most columns run over the same, widest range, as pixels and ratings do."""
    (low, high), sharing = Counter(map(tuple, ranges)).most_common(1)[0]
    return bool(sharing > max(len(ranges) / 2, 3) and high - low == np.ptp(ranges, axis=1).max())


def range_ratio(spans: Floats) -> float:
    spans = spans[spans > 0]
    return float(spans.max() / spans.min()) if len(spans) else 1.0


def are_alike_within_groups(samples: Sequence[Floats], spans: Floats) -> bool:
    """Whether the wide columns are wide only because groups lie far apart in them. `samples` are sorted."""
    narrowest = spans[spans > 0].min()
    wide = np.flatnonzero(spans > WIDE_RATIO * narrowest)
    if len(wide) > MOST_WIDE_COLUMNS:
        return False
    return all(_width_of_a_group(samples[j], spans[j]) <= WIDE_RATIO * narrowest for j in wide.tolist())


def _width_of_a_group(ordered: Floats, span: float) -> float:
    """Cutting an even spread into K pieces divides its standard deviation by K. Groups make it fall faster."""
    ordered = ordered[:: len(ordered) // 500 + 1]
    counts = np.unique(ordered, return_counts=True)[1]
    if counts.max() > len(ordered) / 5:  # steps and spikes are no groups
        return span
    points = ((ordered - ordered.mean()) / ordered.std())[:, None]
    fits = grow(points, np.ones(len(points)), min(MOST_MODES, len(points) // 10 + 1), 4, np.random.default_rng(0))
    best = min(fits, key=lambda fit: fit.k**2 * fit.sse)
    within = np.sqrt(best.sse / len(points))
    return float(6 * within * ordered.std()) if best.k * within < PARTED else span
