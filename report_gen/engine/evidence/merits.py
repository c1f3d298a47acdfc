"""A clustering's merit: its silhouette in three views of the rows, each of which suits another kind of cluster."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from report_gen.engine.arrays import Floats, Labels, compacted, random_stream, unit_rows
from report_gen.engine.kernels.evidence import mean_silhouette
from report_gen.engine.kernels.kmeans import cluster_terms
from report_gen.engine.sample import Sample

VIEWS = ("direction", "shape", "neighbours")
JUDGED_ROWS = 1_000
WALK_STEPS = 12
WALK_COORDINATES = 96
FLOOR = 1e-4  # of the mean variance, so that a flat direction cannot be stretched without end


@dataclass(frozen=True)
class Judges:
    """The first rows of the shared sample, in each view."""

    directions: Floats  # from the middle of the data; this discounts overall size, and outliers
    components: Floats  # each clustering makes its own clusters round in these, however long they are
    walks: Floats  # where a random walk among neighbours leads (Coifman and Lafon 2006), which follows curves

    @classmethod
    def of(cls, shared: Sample) -> Self:
        sample = shared.head(JUDGED_ROWS)
        components = shared.smooth_components[: len(sample.rows)]
        plain = shared.components[: len(sample.rows)]
        return cls(unit_rows(plain), components / (abs(components).max() or 1), _walks(sample))

    def merits(self, labels: Labels) -> tuple[float, ...]:
        labels = compacted(labels[: len(self.components)])
        if labels.max() < 1:
            return (0.0,) * len(VIEWS)
        views = (self.directions, _rounded(self.components, labels), self.walks)
        return tuple(_silhouette(points, labels) for points in views)


def _silhouette(points: Floats, labels: Labels) -> float:
    centers, sizes, errors = cluster_terms(points, np.ones(len(points)), labels, int(labels.max()) + 1)
    return mean_silhouette(points @ centers.T, (points**2).sum(axis=1), centers, sizes, errors, labels)


def _rounded(points: Floats, labels: Labels) -> Floats:
    """Whitened by the covariance within clusters, so that distances are Mahalanobis's."""
    centers = cluster_terms(points, np.ones(len(points)), labels, int(labels.max()) + 1)[0]
    residuals = (points - centers[labels])[labels >= 0]
    floor = FLOOR * (points.var(axis=0).mean() or 1) * np.eye(points.shape[1])
    root = np.linalg.cholesky(residuals.T @ residuals / len(residuals) + floor)
    return np.asarray(points @ np.linalg.inv(root).T)


def _walks(sample: Sample) -> Floats:
    """The leading coordinates of a diffusion map. A first pass finds their span from random ones.

    The second starts from an orthonormal basis of that span, so that the seed hardly moves any distance.
    """
    drawn = random_stream(sample.seed, "walks").normal(size=(len(sample.rows), WALK_COORDINATES))
    basis = np.linalg.qr(_walked(sample, drawn))[0]
    return unit_rows(_walked(sample, basis))


def _walked(sample: Sample, coordinates: Floats) -> Floats:
    walk, stationary = sample.walk
    coordinates = coordinates - np.outer(stationary, stationary @ coordinates)
    for _ in range(WALK_STEPS):
        coordinates = walk @ coordinates
    return coordinates
