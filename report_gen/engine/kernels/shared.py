"""Lloyd's step, which both K-means files take. After changing a part, delete the cached kernels in `__pycache__`.

The files differ only in how they find each row's nearest centre.
"""

from typing import NamedTuple

import numpy as np

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.kernels.jit import part, summing_part

TILE = 128  # rows side by side, so that loops vectorise across them
MAX_ITERATIONS = 500
ROUNDING = 1e-28  # a squared step below this share of a centre's squared length is no move


class Clusters(NamedTuple):
    """Each row's cluster, and each cluster's running totals."""

    points: Floats
    weights: Floats
    labels: Labels  # NOISE until a row is first moved
    sums: Floats
    mass: Floats
    sizes: Floats


def unplaced(points: Floats, weights: Floats, k: int) -> Clusters:
    return Clusters(
        points, weights, np.full(len(points), -1, np.int32), np.zeros((k, points.shape[1])), *np.zeros((2, k))
    )


@summing_part
def squared_distance(points: Floats, row: int | np.int64, centers: Floats, cluster: int) -> float:
    total = 0.0
    for column in range(points.shape[1]):
        total += (points[row, column] - centers[cluster, column]) ** 2
    return total


@summing_part
def weighted_sum(weights: Floats, values: Floats) -> float:
    total = 0.0
    for row in range(len(weights)):
        total += weights[row] * values[row]
    return total


@part
def every_row(points: Floats) -> Labels:
    rows = np.empty(len(points), np.int32)
    for row in range(len(points)):
        rows[row] = row
    return rows


@part
def put(centers: Floats, cluster: int, source: Floats, row: int) -> None:
    for column in range(centers.shape[1]):
        centers[cluster, column] = source[row, column]


@part
def move(clusters: Clusters, rows: Labels, targets: Labels) -> None:
    points, weights, labels, sums, mass, sizes = clusters
    for place in range(len(rows)):
        row = np.uint32(rows[place])
        old, new, weight = np.uint32(labels[row]), np.uint32(targets[place]), weights[row]
        if old == new:
            continue
        if labels[row] >= 0:
            sizes[old] -= 1
            remains = sizes[old] > 0  # an emptied cluster must keep no rounding errors
            mass[old] = (mass[old] - weight) * remains
            for column in range(points.shape[1]):
                sums[old, column] = (sums[old, column] - weight * points[row, column]) * remains
        labels[row] = new
        sizes[new] += 1
        mass[new] += weight
        for column in range(points.shape[1]):
            sums[new, column] += weight * points[row, column]


@summing_part
def recenter(clusters: Clusters, centers: Floats, cluster: int | np.int64) -> float:
    """Move a centre to the mean of its rows. Returns what that takes off the SSE."""
    sums, mass = clusters.sums, clusters.mass[cluster]
    step = length = 0.0
    for column in range(centers.shape[1]):
        step += (sums[cluster, column] / mass - centers[cluster, column]) ** 2
        length += centers[cluster, column] ** 2
    if not step > ROUNDING * length:
        return 0.0
    for column in range(centers.shape[1]):
        centers[cluster, column] = sums[cluster, column] / mass
    return float(mass * step)


@part
def recenter_all(clusters: Clusters, centers: Floats) -> tuple[float, bool]:
    """Returns what that takes off the SSE, and whether a cluster was empty. Its centre goes to the worst-served row."""
    gain, empty = 0.0, -1
    for cluster in range(len(centers)):
        if clusters.sizes[cluster] == 0:
            empty = cluster
        else:
            gain += recenter(clusters, centers, cluster)
    if empty >= 0:
        worst, largest = 0, -1.0
        for row in range(len(clusters.points)):
            error = squared_distance(clusters.points, row, centers, clusters.labels[row] + 0)
            if error > largest:
                worst, largest = row, error
        put(centers, empty + 0, clusters.points, worst + 0)
    return gain, empty >= 0
