"""K-means loops in memory linear in the rows. Points are centred near zero.

Casts such as `label + 0` give a kernel one signature, so that it is compiled once.
"""

import numpy as np

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.kernels.jit import kernel, part, summing_part
from report_gen.engine.kernels.shared import fill_empty, squared_distance, weighted_sum

TILE = 128
MAX_ITERATIONS = 500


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


@part
def _every_row(points: Floats) -> Labels:
    rows = np.empty(len(points), np.int32)
    for row in range(len(points)):
        rows[row] = row
    return rows


@kernel
def nearest_centers(points: Floats, centers: Floats) -> tuple[Labels, Floats, Floats]:
    """Each point's nearest centre, and the squared distances to its nearest two."""
    return _two_nearest(points, _every_row(points), centers)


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


@kernel
def lloyd(points: Floats, weights: Floats, start: Floats, tolerance: float) -> tuple[Labels, Floats, float, Floats]:
    """Lloyd's iterations, until a step gains less than `tolerance` of the SSE.

    Returns labels, centroids, SSE, and the centres that gave those labels, which lag one step behind the centroids.
    After Hamerly (2010), a point is looked at again only when the centres have moved by more than its margin.
    """
    (count, width), k = points.shape, len(start)
    centers, sums, mass, sizes = start.copy(), np.zeros((k, width)), np.zeros(k), np.zeros(k)
    labels, margin, shift = np.zeros(count, np.int32), np.empty(count), np.empty(k)
    seeds = start.copy()
    rows, due, sse = _every_row(points), count, 0.0
    for iteration in range(MAX_ITERATIONS):
        found, nearest, second = _two_nearest(points, rows[:due], centers)
        if iteration == 0:
            sse = weighted_sum(weights, nearest)
        moved = 0
        for position in range(due):
            row, new = rows[position], found[position]
            margin[row] = np.sqrt(second[position]) - np.sqrt(nearest[position])
            old, weight = labels[row], weights[row]
            if iteration == 0 or new != old:
                moved += 1
                labels[row] = new
                mass[new] += weight
                sizes[new] += 1
                for column in range(width):
                    sums[new, column] += weight * points[row, column]
                if iteration > 0:
                    mass[old] -= weight
                    sizes[old] -= 1
                    for column in range(width):
                        sums[old, column] -= weight * points[row, column]
        gain, largest, runner_up, empty = 0.0, 0.0, 0.0, -1
        for cluster in range(k):
            step = 0.0
            if sizes[cluster] == 0:
                empty = cluster
            else:
                for column in range(width):
                    mean = sums[cluster, column] / mass[cluster]
                    seeds[cluster, column] = centers[cluster, column]
                    step += (mean - centers[cluster, column]) ** 2
                    centers[cluster, column] = mean
            gain += mass[cluster] * step
            shift[cluster] = np.sqrt(step)
            runner_up = max(runner_up, min(largest, shift[cluster]))
            largest = max(largest, shift[cluster])
        sse -= gain
        if empty >= 0:
            fill_empty(points, centers, labels, empty + 0)
            largest = runner_up = np.inf
        elif moved == 0 or gain < tolerance * sse:
            break
        for cluster in range(k):
            shift[cluster] += runner_up if shift[cluster] == largest else largest
        due = 0
        for row in range(count):
            left = margin[row] - shift[np.uint32(labels[row])]
            margin[row], rows[np.uint64(due)] = left, row
            due += left < 0
    centers, _, errors = cluster_terms(points, weights, labels, k)
    return labels, centers, weighted_sum(weights, errors), seeds
