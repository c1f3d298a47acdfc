"""K-means loops in memory linear in the rows. Points are centred near zero.

Casts such as `label + 0` give a kernel one signature, so that it is compiled once.
"""

import numpy as np

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.kernels.jit import kernel, summing_part
from report_gen.engine.kernels.shared import (
    MAX_ITERATIONS,
    TILE,
    Clusters,
    every_row,
    move,
    recenter_all,
    squared_distance,
    unplaced,
    weighted_sum,
)


@summing_part
def _two_nearest(points: Floats, rows: Labels, centers: Floats) -> tuple[Labels, Floats, Floats]:
    """For each of `rows`: its nearest centre, and the squared distances to the nearest two."""
    k, width = centers.shape
    labels, nearest, second = np.empty(len(rows), np.int32), np.empty(len(rows)), np.empty(len(rows))
    lifted = np.empty((k, width + 1))  # (−2c, |c|²) · (x, 1) = |x − c|² − |x|²
    for cluster in range(k):
        length = 0.0
        for column in range(width):
            lifted[cluster, column] = -2 * centers[cluster, column]
            length += centers[cluster, column] ** 2
        lifted[cluster, width] = length
    tile, scores = np.zeros((TILE, width + 1)), np.empty((k, TILE))
    lengths, best, next_best, winner = np.empty(TILE), np.empty(TILE), np.empty(TILE), np.empty(TILE)
    for start in range(0, len(rows), TILE):
        size = min(TILE, len(rows) - start)
        for t in range(size):
            row, length = np.uint64(rows[start + t]), 0.0
            for column in range(width):
                tile[t, column] = points[row, column]
                length += points[row, column] ** 2
            tile[t, width], lengths[t] = 1.0, length
            best[t], next_best[t], winner[t] = np.inf, np.inf, 0.0
        np.dot(lifted, tile.T, scores)
        for cluster in range(k):
            for t in range(size):
                score, lowest = scores[cluster, t], best[t]
                next_best[t] = min(next_best[t], max(score, lowest))
                winner[t] += (score < lowest) * (cluster - winner[t])
                best[t] = min(score, lowest)
        for t in range(size):
            label, low, high = int(winner[t]), best[t] + lengths[t], next_best[t] + lengths[t]
            if low < 1e-9 * lengths[t] or high - low < 1e-12 * lengths[t]:  # too close for the product to tell
                low, high = np.inf, np.inf
                for cluster in range(k):
                    distance = squared_distance(points, np.int64(rows[start + t]), centers, cluster)
                    high = min(high, max(distance, low))
                    if distance < low:
                        label, low = cluster, distance
            labels[start + t], nearest[start + t], second[start + t] = label, low, high
    return labels, nearest, second


@kernel
def nearest_centers(points: Floats, centers: Floats) -> tuple[Labels, Floats, Floats]:
    """Each point's nearest centre, and the squared distances to its nearest two."""
    return _two_nearest(points, every_row(points), centers)


@kernel
def cluster_terms(points: Floats, weights: Floats, labels: Labels, k: int) -> tuple[Floats, Floats, Floats]:
    """Each cluster's centroid and weight, and each point's squared distance to its centroid. Noise is passed over."""
    centers, mass, errors = np.zeros((k, points.shape[1])), np.zeros(k), np.zeros(len(points))
    anchor = np.zeros(k, np.int32)  # summing offsets from a member gives identical points an error of exactly zero
    for row in range(len(points)):
        cluster = labels[row]
        if cluster >= 0:
            if mass[cluster] == 0:
                anchor[cluster] = row
            weight, member = weights[row], anchor[cluster]
            mass[cluster] += weight
            for column in range(points.shape[1]):
                centers[cluster, column] += weight * (points[row, column] - points[member, column])
    for cluster in range(k):
        for column in range(points.shape[1]):
            centers[cluster, column] = points[anchor[cluster], column] + centers[cluster, column] / mass[cluster]
    for row in range(len(points)):
        if labels[row] >= 0:
            errors[row] = squared_distance(points, row, centers, labels[row] + 0)
    return centers, mass, errors


def lloyd(points: Floats, start: Floats, tolerance: float) -> tuple[Labels, Floats, float, Floats]:
    """Lloyd's iterations, until a step gains less than `tolerance` of the SSE.

    Returns labels, centroids, SSE, and the centres that gave those labels, which lag one step behind the centroids.
    """
    clusters = unplaced(points, np.ones(len(points)), len(start))
    seeds = _iterate(clusters, start.copy(), tolerance)
    centers, _, errors = cluster_terms(points, clusters.weights, clusters.labels, len(start))
    return clusters.labels, centers, float(errors.sum()), seeds


@kernel
def _iterate(clusters: Clusters, centers: Floats, tolerance: float) -> Floats:
    """After Hamerly (2010), a point is looked at again only when the centres have moved by more than its margin."""
    points, labels = clusters.points, clusters.labels
    margin, shift = np.empty(len(points)), np.empty(len(centers))
    rows, due, sse = every_row(points), len(points), 0.0
    for iteration in range(MAX_ITERATIONS):
        targets, nearest, second = _two_nearest(points, rows[:due], centers)
        if iteration == 0:
            sse = weighted_sum(clusters.weights, nearest)
        for place in range(due):
            margin[rows[place]] = np.sqrt(second[place]) - np.sqrt(nearest[place])
        move(clusters, rows[:due], targets)
        seeds = centers.copy()
        gain, had_empty = recenter_all(clusters, centers)
        sse -= gain
        if not had_empty and gain <= tolerance * max(sse, 0.0):
            break
        largest = runner_up = 0.0
        for cluster in range(len(centers)):
            shift[cluster] = np.sqrt(squared_distance(seeds, cluster, centers, cluster))
            runner_up = max(runner_up, min(largest, shift[cluster]))
            largest = max(largest, shift[cluster])
        for cluster in range(len(centers)):
            shift[cluster] += runner_up if shift[cluster] == largest else largest
        due = 0
        for row in range(len(points)):
            left = margin[row] - shift[np.uint32(labels[row])]
            margin[row], rows[np.uint64(due)] = left, row
            due += left < 0
    return seeds
