"""What an index is, and the per-cluster sums that most are computed from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.kernels.kmeans import cluster_terms
from report_gen.engine.results import ClusterTerms


@dataclass(frozen=True)
class Index:
    key: str  # in the results and the catalogues
    best: Literal["high", "low", "elbow", "gap"]
    formula: str  # in the small part of TeX that the report reads
    compute: Callable[[ClusterTerms], float | None] | None = None  # the others come from a pass of their own
    needs_centroids: bool = True

    def pick(self, values: Mapping[int, float | None]) -> int | None:
        """The K with the best value, for an index that is simply better high or low."""
        defined = {k: value for k, value in values.items() if value is not None}
        best = min if self.best == "low" else max
        return best(defined, key=defined.__getitem__, default=None)


def terms_of(points: Floats, labels: Labels) -> ClusterTerms:
    centers, sizes, errors = cluster_terms(points, np.ones(len(points)), labels, int(labels.max()) + 1)
    within = np.bincount(labels + 1, errors)[1:]
    distances = np.bincount(labels + 1, np.sqrt(errors))[1:]
    return ClusterTerms(sizes, centers, within.astype(float), distances / sizes)
