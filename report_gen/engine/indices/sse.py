"""The sum of squared distances to the centroids."""

from report_gen.engine.indices.base import Index
from report_gen.engine.results import ClusterTerms


def _compute(terms: ClusterTerms) -> float | None:
    return float(terms.within.sum()) if len(terms.sizes) else None


SSE = Index("sse", "elbow", r"SSE = \sum_{j} \sum_{x ∈ C_{j}} ‖x − c_{j}‖^{2}", _compute)
