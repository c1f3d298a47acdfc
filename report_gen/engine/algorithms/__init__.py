"""The algorithms, by their names in a config. In a tie, the earlier is taken as the simpler."""

from report_gen.engine.algorithms.base import Algorithm
from report_gen.engine.algorithms.gmm import Gmm
from report_gen.engine.algorithms.hdbscan import Hdbscan
from report_gen.engine.algorithms.kmeans import KMeans
from report_gen.engine.algorithms.kmedoids import KMedoids
from report_gen.engine.algorithms.sklearn_kmeans import SklearnKMeans
from report_gen.engine.algorithms.sparse_kmeans import SparseKMeans
from report_gen.engine.algorithms.spectral import Spectral
from report_gen.engine.algorithms.ward import Ward
from report_gen.engine.metrics import Metric

ALGORITHMS: dict[str, type[Algorithm]] = {
    algorithm.name: algorithm
    for algorithm in (KMeans, SklearnKMeans, KMedoids, Ward, SparseKMeans, Gmm, Spectral, Hdbscan)
}


def automatic(metric: Metric) -> list[Algorithm]:
    """What `algorithms: auto` compares. The first is always shown."""
    if metric.is_table:
        return [KMedoids()]
    usual = [KMeans(), Ward(), SparseKMeans(), Gmm(), Spectral(), Hdbscan()]
    return [*usual, KMedoids()] if metric.is_absolute else usual
