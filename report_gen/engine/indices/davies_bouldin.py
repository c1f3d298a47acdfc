"""Davies and Bouldin 1979. Undefined when two centroids coincide."""

import numpy as np

from report_gen.engine.arrays import squared_lengths
from report_gen.engine.indices.base import Index
from report_gen.engine.results import ClusterTerms

_FORMULA = r"DB = \frac{1}{K} \sum_{i} max_{j≠i} \frac{r_{i} + r_{j}}{‖c_{i} − c_{j}‖}"


def _compute(terms: ClusterTerms) -> float | None:
    if not 1 < len(terms.sizes) < terms.sizes.sum():
        return None
    apart = np.sqrt([squared_lengths(terms.centers - center) for center in terms.centers])
    np.fill_diagonal(apart, np.inf)
    widths = terms.radius[:, None] + terms.radius
    if (apart <= 1e-13 * widths).any():
        return None
    return float((widths / apart).max(axis=1).mean())


DAVIES_BOULDIN = Index("davies_bouldin", "low", _FORMULA, _compute)
