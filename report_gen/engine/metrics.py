"""The distances, each with what it supports. Nothing else in the engine goes by a metric's name."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
lazy from scipy.spatial.distance import cdist

from report_gen.engine.arrays import Floats, Ints, directions, middle, squared_lengths


@dataclass(frozen=True)
class Metric:
    name: str
    measure: Literal["root", "sum", "angle", "table"]  # how the kernels get a distance from two rows
    has_centroids: bool = False  # so SSE and the indices built on it are defined
    scale: str | None = None  # what `scale: auto` means, where the distance settles it; no column is then logged
    averages_columns: bool = False  # each column adds at most 1 to a mean, and a category by matching or not

    @property
    def is_table(self) -> bool:
        """The rows are distances already, and have no coordinates."""
        return self.measure == "table"

    @property
    def by_direction(self) -> bool:
        return self.measure == "angle"

    @property
    def is_absolute(self) -> bool:
        """The sum of absolute differences."""
        return self.measure == "sum"

    @property
    def is_linear_time(self) -> bool:
        """All silhouettes cost no more than reading the data."""
        return self.measure in ("angle", "table")

    def origin(self, points: Floats) -> Floats:
        """A point that can be subtracted without changing a distance, to keep products accurate."""
        center = middle(points)
        is_near_zero = center @ center <= np.median(squared_lengths(points[:: len(points) // 256 + 1] - center))
        return center if self.measure in ("root", "sum") and not is_near_zero else np.zeros(points.shape[1])

    def conditioned(self, points: Floats, origin: Floats) -> Floats:
        """The rows as the engine holds them."""
        if self.by_direction:
            return directions(points)
        return points - origin if origin.any() else points  # a copy of a large matrix is worth saving

    def distances_from(self, points: Floats, row: int) -> Floats:
        """From one conditioned row to every row, without cancellation."""
        if self.is_table:
            return np.asarray(points[row])
        parts = np.array_split(points, points.size // 100_000 + 1)
        return np.concatenate([_FROM_DIFFERENCES[self.measure](part - points[row]) for part in parts])

    def table(self, points: Floats, rows: Ints, others: Ints | None = None) -> Floats:
        """From `rows` to `others`, or among `rows`. For directions this is the chord, which orders pairs alike."""
        others = rows if others is None else others
        if self.is_table:
            return np.asarray(points[np.ix_(rows, others)])
        return np.asarray(cdist(points[rows], points[others], "cityblock" if self.is_absolute else "euclidean"))


def squared_distances(first: Floats, second: Floats) -> Floats:
    """By one matrix product, so they may fall a rounding error below zero."""
    left = np.column_stack([-2 * first, squared_lengths(first), np.ones(len(first))])
    return np.asarray(left @ np.column_stack([second, np.ones(len(second)), squared_lengths(second)]).T)


_FROM_DIFFERENCES: dict[str, Callable[[Floats], Floats]] = {
    "root": lambda differences: np.sqrt(squared_lengths(differences)),
    "sum": lambda differences: abs(differences).sum(axis=1),
    "angle": lambda differences: squared_lengths(differences) / 2,
}
EUCLIDEAN = Metric("euclidean", "root", has_centroids=True)
TABLE = Metric("precomputed", "table", scale="none")
METRICS = {
    metric.name: metric
    for metric in (
        EUCLIDEAN,
        Metric("cosine", "angle", has_centroids=True, scale="none"),
        Metric("manhattan", "sum"),
        Metric("gower", "sum", scale="minmax", averages_columns=True),
        TABLE,
    )
}
