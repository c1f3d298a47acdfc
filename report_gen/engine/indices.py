"""The indices that are reported for every clustering. Tables, curves and tests loop over `INDICES`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from report_gen.engine.arrays import Floats, Ints, Labels, Metric, squared_lengths
from report_gen.engine.kmeans_kernels import cluster_terms

CENTROID_METRICS: tuple[Metric, ...] = ("euclidean", "cosine")


@dataclass(frozen=True)
class ClusterTerms:
    """Per-cluster sums, from which the indices based on centroids follow. Noise is left out."""

    sizes: Floats
    centers: Floats
    within: Floats  # sum of squared distances to the centroid
    radius: Floats  # mean distance to the centroid

    @classmethod
    def of(cls, points: Floats, labels: Labels) -> "ClusterTerms":
        centers, sizes, errors = cluster_terms(points, np.ones(len(points)), labels, int(labels.max()) + 1)
        within, distances = (np.bincount(labels + 1, values)[1:] for values in (errors, np.sqrt(errors)))
        return cls(sizes, centers, within.astype(float), distances / sizes)

    @property
    def offsets(self) -> Floats:
        """Each centroid's squared distance from the overall mean."""
        return squared_lengths(self.centers - self.sizes @ self.centers / self.sizes.sum())

    @property
    def between(self) -> Floats:
        return self.sizes * self.offsets


def sse(terms: ClusterTerms) -> float | None:
    return float(terms.within.sum()) if len(terms.sizes) else None


def calinski_harabasz(terms: ClusterTerms) -> float | None:
    """Caliński and Harabasz 1974. Infinite when every point lies on its centroid."""
    count, k, within = terms.sizes.sum(), len(terms.sizes), terms.within.sum()
    if not 1 < k < count or not (within or terms.between.any()):
        return None
    return float(terms.between.sum() / within * (count - k) / (k - 1)) if within else np.inf


def davies_bouldin(terms: ClusterTerms) -> float | None:
    """Davies and Bouldin 1979. Undefined when two centroids coincide."""
    if not 1 < len(terms.sizes) < terms.sizes.sum():
        return None
    apart = np.sqrt([squared_lengths(terms.centers - center) for center in terms.centers])
    np.fill_diagonal(apart, np.inf)
    widths = terms.radius[:, None] + terms.radius
    return None if (apart <= 1e-13 * widths).any() else float((widths / apart).max(axis=1).mean())


@dataclass(frozen=True)
class Index:
    key: str  # in the results and the catalogues
    best: Literal["high", "low", "elbow", "gap"]
    formula: str  # in the small part of TeX that report.formulas reads
    compute: Callable[[ClusterTerms], float | None] | None = None  # the others come from a pass of their own
    metrics: tuple[Metric, ...] = CENTROID_METRICS
    votes: bool = True

    def pick(self, values: Mapping[int, float | None]) -> int | None:
        """The K with the best value, for an index that is simply better high or low."""
        defined = {k: value for k, value in values.items() if value is not None}
        return (min if self.best == "low" else max)(defined, key=defined.__getitem__, default=None)


INDICES = (
    Index("sse", "elbow", r"SSE = \sum_{j} \sum_{x ∈ C_{j}} ‖x − c_{j}‖^{2}", sse),
    Index("silhouette", "high", r"s = \frac{b − a}{max(a, b)}", metrics=get_args(Metric)),
    Index("calinski_harabasz", "high", r"CH = \frac{SSB}{SSE} × \frac{n − K}{K − 1}", calinski_harabasz),
    Index(
        "davies_bouldin",
        "low",
        r"DB = \frac{1}{K} \sum_{i} max_{j≠i} \frac{r_{i} + r_{j}}{‖c_{i} − c_{j}‖}",
        davies_bouldin,
    ),
    Index("gap", "gap", r"Gap = \frac{1}{B} \sum_{b} ln SSE_{b} − ln SSE"),
    Index("bic", "low", r"BIC = p ln n − 2 ln L", metrics=get_args(Metric)),
    Index("adjusted_rand", "high", r"ARI = \frac{R − E(R)}{max R − E(R)}", metrics=get_args(Metric), votes=False),
)


def cross_table(first: Ints, second: Ints) -> Ints:
    """Counts of rows by their two labels, without the rows that are noise in either."""
    rows, columns = int(first.max()) + 2, int(second.max()) + 2
    cells = (first.astype(np.int64) + 1) * columns + second + 1
    return np.bincount(cells, minlength=rows * columns).reshape(rows, columns)[1:, 1:]


def adjusted_rand(first: Ints, second: Ints) -> float | None:
    """Hubert and Arabie 1985, over the rows that both labelings place."""
    table = cross_table(first, second).astype(np.float64)
    both, rows, columns, total = (
        float((counts * (counts - 1)).sum()) for counts in (table, table.sum(1), table.sum(0), table.sum())
    )
    if not total:
        return None
    expected = rows * columns / total
    room = (rows + columns) / 2 - expected
    return (both - expected) / room if room else 1.0
