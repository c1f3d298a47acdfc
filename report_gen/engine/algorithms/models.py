"""What a fit keeps, in order to put any row in one of its clusters. A saved model holds these fields."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
lazy from scipy.spatial.distance import cdist

from report_gen.engine.arrays import Floats, Ints, Labels
from report_gen.engine.kernels.kmeans import nearest_centers

_STRETCH = 20_000


@dataclass(frozen=True)
class _Parts:
    clusters: Labels  # of each part: a centre, a row or a component

    @property
    def k(self) -> int:
        return int(self.clusters.max()) + 1

    def renumbered(self, numbers: Labels) -> Self:
        return replace(self, clusters=numbers[self.clusters])


@dataclass(frozen=True)
class Nearest(_Parts):
    """A row joins the cluster of the nearest of some points: centroids, medoids or prototypes."""

    points: Floats
    absolute: bool = False  # by the sum of absolute differences
    columns: Ints | None = None  # the only ones that count
    offsets: Floats | None = None  # added to the squared distance to each point
    weights: Floats | None = None  # that a row's coordinates are multiplied by

    @classmethod
    def of_centers(cls, centers: Floats, absolute: bool = False, columns: Ints | None = None) -> Self:
        return cls(np.arange(len(centers), dtype=np.int32), centers, absolute, columns)

    def assign(self, points: Floats) -> Labels:
        return self.clusters.take(self.nearest(points))

    def seen(self, points: Floats) -> Floats:
        """Rows in the coordinates of its own points."""
        if self.columns is not None:
            points = np.ascontiguousarray(points[:, self.columns])
        return points if self.weights is None else points * self.weights

    def nearest(self, points: Floats) -> Ints:
        points = self.seen(points)
        if self.offsets is not None:  # as one more coordinate
            lifted = np.column_stack([self.points, np.sqrt(self.offsets - self.offsets.min())])
            return nearest_centers(np.pad(points, ((0, 0), (0, 1))), lifted)[0]
        if not self.absolute:
            return nearest_centers(points, self.points)[0]
        parts = np.array_split(points, len(points) * len(self.points) // 2_000_000 + 1)
        return np.concatenate([cdist(part, self.points, "cityblock").argmin(axis=1) for part in parts])


class Medoids(Nearest):
    """Real rows by definition, one for each cluster."""


class FittedRows(Nearest):
    """The rows of a tree or a graph. They are the user's own, so `prototypes` stands in for them in any file."""

    def nearest(self, points: Floats) -> Ints:
        if np.array_equal(points, self.points):  # as a mixture asks for at every K
            return np.arange(len(points))
        return super().nearest(points)


@dataclass(frozen=True)
class NearestInTable(_Parts):
    """Medoids in a table of distances, by their columns."""

    medoids: Ints

    def assign(self, points: Floats) -> Labels:
        return np.asarray(self.clusters[points[:, self.medoids].argmin(axis=1)])


@dataclass(frozen=True)
class Gaussians(_Parts):
    """A row joins its most likely component."""

    origin: Floats
    axes: Floats  # a row's coordinates are (row − origin) @ axes
    means: Floats
    whiteners: Floats  # one for each component, or one for all; W with W Wᵀ the inverse of the covariance
    offsets: Floats  # the part of each component's log density that is the same for every row

    def assign(self, points: Floats) -> Labels:
        parts = np.array_split(points, len(points) // _STRETCH + 1)
        return self.clusters.take(np.concatenate([self._scores(part).argmax(axis=0) for part in parts]))

    def probabilities(self, points: Floats, labels: Labels) -> Floats:
        """That each row belongs to its cluster."""
        found = []
        for rows in np.array_split(np.arange(len(points)), len(points) // _STRETCH + 1):
            scores = self._scores(points[rows])
            densities = np.exp(scores - scores.max(axis=0))
            found.append((densities * (self.clusters[:, None] == labels[rows])).sum(axis=0) / densities.sum(axis=0))
        return np.concatenate(found)

    def _scores(self, points: Floats) -> Floats:
        coordinates = (points - self.origin) @ self.axes
        if len(self.whiteners) == 1:
            means = self.means @ self.whiteners[0]
            linear = means @ (coordinates @ self.whiteners[0]).T
            return np.asarray(linear + (self.offsets - (means**2).sum(axis=1) / 2)[:, None])
        whitened = ((coordinates - mean) @ whitener for mean, whitener in zip(self.means, self.whiteners, strict=True))
        squares = np.array([np.einsum("ij,ij->i", part, part) for part in whitened])
        return np.asarray(self.offsets[:, None] - squares / 2)


type Model = Nearest | NearestInTable | Gaussians
