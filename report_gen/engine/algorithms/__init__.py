"""The algorithms beside our own K-means, on scikit-learn and SciPy."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from report_gen.engine.algorithms.kmeans_search import KMeansFit, grow
from report_gen.engine.arrays import Floats, Ints, Labels, numbered_by_size, random_stream, sample_rows
from report_gen.engine.evidence.paths import TIE, Paths
from report_gen.engine.kernels.kmeans import nearest_centers
from report_gen.engine.metrics import Metric
from report_gen.parallel.runner import Runner

HDBSCAN_SETTINGS = ((3, 0.02), (10, 0.02), (5, 0.1))  # min_samples, and the smallest cluster's share of the rows


@dataclass(frozen=True)
class Method:
    name: str
    arguments: Mapping[str, Any] = field(default_factory=dict)

    def fitted_rows(self, rows: int, columns: int) -> int:
        """Ward's memory and HDBSCAN's time grow with the square of the rows, so they fit a sample."""
        most = {
            "ward": np.clip(400_000 // columns, 2_000, 6_000),
            "hdbscan": np.clip(80_000 // columns, 2_000, 10_000),
            "gmm": np.clip(80_000 // columns, 2_000, 10_000),
        }
        return int(min(rows, most.get(self.name, rows)))


@dataclass(frozen=True)
class Fit:
    labels: Labels
    bic: float | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)  # those that were settled while fitting
    inertia: float | None = None  # scikit-learn's SSE, to centres that may have stopped short of the centroids

    @property
    def k(self) -> int:
        return int(self.labels.max()) + 1


def start_fits(
    method: Method, points: Floats, ks: Sequence[int], metric: Metric, seed: int, runner: Runner
) -> Iterator[list[Fit]]:
    """One fit for each K, or for each of HDBSCAN's settings."""
    rows = sample_rows(len(points), method.fitted_rows(*points.shape), random_stream(seed, "fitted rows"))
    if method.name == "hdbscan":
        least = max(2, min(5, len(points) // 3))
        settings = dict.fromkeys(
            (
                method.arguments.get("min_samples", samples),
                method.arguments.get("min_cluster_size", max(least, int(share * len(points)))),
            )
            for samples, share in HDBSCAN_SETTINGS
        )
        return runner.map(_hdbscan, settings, points, rows, metric)
    if method.name == "ward":
        return runner.map(_ward, [ks], points, rows)
    return runner.map(_PER_K[method.name], ks, points, rows, method, seed)


def best_by_paths(fits: Sequence[Fit], paths: Paths) -> Fit:
    """The widest gaps, and in a tie the smaller clusters allowed, then the least noise."""
    scores = paths.scores([fit.labels[paths.rows] for fit in fits])
    tied = [fit for fit, score in zip(fits, scores, strict=True) if score >= scores.max() - TIE]
    return min(tied, key=lambda fit: (fit.k < 2, fit.arguments["min_cluster_size"], np.count_nonzero(fit.labels < 0)))


def _sklearn_kmeans(points: Floats, rows: Ints, method: Method, seed: int, k: int) -> list[Fit]:
    from sklearn.cluster import KMeans
    from threadpoolctl import threadpool_limits

    with threadpool_limits(1, "openmp"):  # this thread's own setting; more threads would change the last bits
        model = KMeans(k, **{"random_state": seed, **method.arguments}).fit(points)
    return [Fit(numbered_by_size(model.labels_), inertia=float(model.inertia_))]


def _ward(points: Floats, rows: Ints, ks: Sequence[int]) -> list[Fit]:
    from scipy.cluster.hierarchy import fcluster, ward

    tree, nearest = ward(points[rows]), _nearest_fitted(points, rows)
    tree[:, 2] = np.arange(len(tree))  # cut by the order of merges, so that tied heights still give every K
    return [Fit(numbered_by_size(fcluster(tree, k, "maxclust")[nearest] - 1)) for k in ks]


def _gmm(points: Floats, rows: Ints, method: Method, seed: int, k: int) -> list[Fit]:
    from sklearn.mixture import GaussianMixture

    sample = points[rows]
    unit = float(np.sqrt(sample.var(axis=0).mean())) or 1.0  # the regularisation is absolute
    origin = sample.mean(axis=0)
    sample = (sample - origin) / unit
    start = grow(sample, np.ones(len(sample)), k, 2, random_stream(seed, "gmm"))[-1]
    # A full covariance needs several rows for each column of each component.
    shapes = ["spherical", "full" if sample.shape[1] <= min(50, len(rows) / 20) else "diag"]
    models = [
        _started(GaussianMixture(start.k, covariance_type=shape, reg_covar=1e-4, max_iter=1000), sample, start).fit(
            sample
        )
        for shape in ([method.arguments["covariance_type"]] if "covariance_type" in method.arguments else shapes)
    ]
    bic, model = min(((model.bic(sample), model) for model in models), key=lambda pair: pair[0])
    parts = np.array_split(points, len(points) // 50_000 + 1)
    labels = np.concatenate([model.predict((part - origin) / unit) for part in parts])
    fit = Fit(
        numbered_by_size(labels), bic + 2 * sample.size * np.log(unit), {"covariance_type": model.covariance_type}
    )
    return [fit] if fit.k == k else []  # a component that wins no row makes it another K


def _started(model: Any, sample: Floats, start: KMeansFit) -> Any:
    """Begin at our K-means optimum, since scikit-learn's single start often misses a cluster."""
    variance = start.sse / sample.size + model.reg_covar
    k, width = start.centers.shape
    identity = np.eye(width) if model.covariance_type in ("full", "tied") else np.ones(width)
    shape = {"full": (k, width, width), "tied": (width, width), "diag": (k, width), "spherical": (k,)}
    precisions = (
        np.ones(k) if model.covariance_type == "spherical" else np.broadcast_to(identity, shape[model.covariance_type])
    )
    return model.set_params(
        init_params="random_from_data",
        random_state=0,
        means_init=start.centers,
        weights_init=np.bincount(start.labels) / len(sample),
        precisions_init=precisions / variance,
    )


def _hdbscan(points: Floats, rows: Ints, metric: Metric, setting: tuple[int, int]) -> list[Fit]:
    from sklearn.cluster import HDBSCAN

    min_samples, size = setting
    model = HDBSCAN(
        min_cluster_size=max(2, round(size * len(rows) / len(points))),
        min_samples=min(min_samples, len(rows)),
        metric="manhattan" if metric.is_absolute else "euclidean",
        copy=True,
    )
    labels = model.fit_predict(points[rows])[_nearest_fitted(points, rows)]
    return [Fit(numbered_by_size(labels), arguments={"min_cluster_size": size, "min_samples": model.min_samples})]


def _nearest_fitted(points: Floats, rows: Ints) -> Ints:
    """For every row, the position of the nearest fitted row, whose cluster it joins."""
    if len(rows) == len(points):
        return rows
    nearest = nearest_centers(points, points[rows])[0]
    nearest[rows] = np.arange(len(rows))
    return nearest


_PER_K: dict[str, Callable[..., list[Fit]]] = {"sklearn-kmeans": _sklearn_kmeans, "gmm": _gmm}
