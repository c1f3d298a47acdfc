"""Caliński and Harabasz 1974. Infinite when every point lies on its centroid."""

from math import inf

from report_gen.engine.indices.base import Index
from report_gen.engine.results import ClusterTerms


def _compute(terms: ClusterTerms) -> float | None:
    count = terms.sizes.sum()
    k = len(terms.sizes)
    within = terms.within.sum()
    if not 1 < k < count or not (within or terms.between.any()):
        return None
    return float(terms.between.sum() / within * (count - k) / (k - 1)) if within else inf


CALINSKI_HARABASZ = Index("calinski_harabasz", "high", r"CH = \frac{SSB}{SSE} × \frac{n − K}{K − 1}", _compute)
