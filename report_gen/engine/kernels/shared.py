"""Parts that both K-means files share. After changing one, delete the cached kernels in `__pycache__`."""

import numpy as np

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.kernels.jit import part, summing_part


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
def fill_empty(points: Floats, centers: Floats, labels: Labels, cluster: int) -> None:
    """Put an empty cluster's centre on the point that is worst served."""
    worst, largest = 0, -1.0
    for row in range(len(points)):
        error = squared_distance(points, row, centers, labels[row] + 0)
        if error > largest:
            worst, largest = row, error
    for column in range(points.shape[1]):
        centers[cluster, column] = points[worst, column]
