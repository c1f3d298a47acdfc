"""The indices that are reported for every clustering. Tables, curves and tests loop over `INDICES`."""

from report_gen.engine.indices.agreement import ADJUSTED_RAND
from report_gen.engine.indices.base import Index
from report_gen.engine.indices.calinski_harabasz import CALINSKI_HARABASZ
from report_gen.engine.indices.davies_bouldin import DAVIES_BOULDIN
from report_gen.engine.indices.sse import SSE

INDICES = (
    SSE,
    Index("silhouette", "high", r"s = \frac{b − a}{max(a, b)}", needs_centroids=False),
    CALINSKI_HARABASZ,
    DAVIES_BOULDIN,
    Index("gap", "gap", r"Gap = \frac{1}{B} \sum_{b} ln SSE_{b} − ln SSE"),
    Index("bic", "low", r"BIC = p ln n − 2 ln L", needs_centroids=False),
    ADJUSTED_RAND,
)
