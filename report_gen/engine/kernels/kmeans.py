"""K-means loops. Points are weighted, so that a sample can stand for all rows, and are centred near zero.

Casts such as `label + 0` and `np.bool_(False)` give a kernel one signature, so that it is compiled once.
"""

import numpy as np

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.kernels.jit import kernel, summing_kernel

TILE = 128
MAX_ITERATIONS = 500
SEARCH_TOLERANCE = 1e-4  # enough to rank candidates; only the winner is run to the end


@summing_kernel
def _squared_distance(points: Floats, row: int | np.int64, centers: Floats, cluster: int) -> float:
    total = 0.0
    for column in range(points.shape[1]):
        total += (points[row, column] - centers[cluster, column]) ** 2
    return total


@summing_kernel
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
                    distance = _squared_distance(points, np.int64(rows[start + t]), centers, cluster)
                    high = min(high, max(distance, low))
                    if distance < low:
                        label, low = cluster, distance
            labels[start + t], nearest[start + t], second[start + t] = label, low, high
    return labels, nearest, second


@kernel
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
            errors[row] = _squared_distance(points, row, centers, labels[row] + 0)
    return centers, mass, errors


@summing_kernel
def _weighted_sum(weights: Floats, values: Floats) -> float:
    total = 0.0
    for row in range(len(values)):
        total += weights[row] * values[row]
    return total


@kernel
def _fill_empty(points: Floats, centers: Floats, labels: Labels, cluster: int) -> None:
    """Put an empty cluster's centre on the point that is worst served."""
    worst, largest = 0, -1.0
    for row in range(len(points)):
        error = _squared_distance(points, row, centers, labels[row] + 0)
        if error > largest:
            worst, largest = row, error
    for column in range(points.shape[1]):
        centers[cluster, column] = points[worst, column]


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
            sse = _weighted_sum(weights, nearest)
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
            _fill_empty(points, centers, labels, empty)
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
    return labels, centers, _weighted_sum(weights, errors), seeds


@kernel
def hartigan(points: Floats, weights: Floats, labels: Labels, k: int) -> tuple[Floats, float]:
    """Move single points while that lowers the SSE. Counting the centres' own movement escapes Lloyd's optima."""
    for _ in range(30):
        centers, mass, errors = cluster_terms(points, weights, labels, k)
        _, _, second = nearest_centers(points, centers)
        lightest, moved = np.inf, False
        for cluster in range(k):
            lightest = min(lightest, mass[cluster])
        for row in range(len(points)):
            own, weight = labels[row] + 0, weights[row]
            relief = mass[own] / (mass[own] - weight) * (1 - 1e-12)
            if mass[own] < weight + 0.5 or second[row] * lightest / (lightest + weight) > errors[row] * relief:
                continue
            target, lowest = own, _squared_distance(points, row, centers, own) * relief
            for cluster in range(k):
                cost = _squared_distance(points, row, centers, cluster) * mass[cluster] / (mass[cluster] + weight)
                if cluster != own and cost < lowest:
                    target, lowest = cluster, cost
            if target != own:
                labels[row], moved = target, True
                mass[own] -= weight
                mass[target] += weight
                for column in range(points.shape[1]):
                    value = points[row, column]
                    centers[own, column] -= weight * (value - centers[own, column]) / mass[own]
                    centers[target, column] += weight * (value - centers[target, column]) / mass[target]
        if not moved:
            break
    centers, _, errors = cluster_terms(points, weights, labels, k)
    return centers, _weighted_sum(weights, errors)


@kernel
def _draw(weights: Floats, odds: Floats, rng: np.random.Generator) -> int:
    left = rng.random() * _weighted_sum(weights, odds)
    for row in range(len(odds)):
        left -= weights[row] * odds[row]
        if left < 0:
            return row
    return len(odds) - 1


@kernel
def _add_centers(
    points: Floats, weights: Floats, old: Floats, k: int, split: bool | np.bool_, rng: np.random.Generator
) -> Floats:
    """Bring the centres up to `k`: by splitting the worst clusters, or else by greedy k-means++."""
    count, width = points.shape
    centers, burden = np.empty((k, width)), np.zeros(len(old))
    for cluster in range(len(old)):
        for column in range(width):
            centers[cluster, column] = old[cluster, column]
    labels, errors, _ = nearest_centers(points, old)
    for row in range(count):
        burden[labels[row]] += weights[row] * errors[row]
    trial, kept = np.empty(count), np.empty(count)
    for new in range(len(old), k):
        worst = 0
        for cluster in range(len(old)):
            if burden[cluster] > burden[worst]:
                worst = cluster
        if split and burden[worst] > 0:
            burden[worst] = 0
            for row in range(count):
                trial[row] = errors[row] * (labels[row] == worst)
            chosen = _draw(weights, trial, rng)
            for column in range(width):
                centers[new, column] = old[worst, column] + 0.01 * (points[chosen, column] - old[worst, column])
            continue
        chosen, lowest = 0, np.inf
        for _ in range(3):
            candidate = _draw(weights, errors, rng)
            for row in range(count):
                trial[row] = min(errors[row], _squared_distance(points, row, points, candidate))
            sse = _weighted_sum(weights, trial)
            if sse < lowest:
                chosen, lowest, trial, kept = candidate, sse, kept, trial
        errors, kept = kept, errors
        for column in range(width):
            centers[new, column] = points[chosen, column]
    return centers


@kernel
def _drop_centers(points: Floats, weights: Floats, centers: Floats, k: int) -> Floats:
    """Bring the centres down to `k`, each time removing the one whose points lose least."""
    while len(centers) > k:
        labels, nearest, second = nearest_centers(points, centers)
        use = np.zeros(len(centers))
        for row in range(len(points)):
            use[labels[row]] += weights[row] * (second[row] - nearest[row])
        least = 0
        for cluster in range(len(centers)):
            if use[cluster] < use[least]:
                least = cluster
        for column in range(points.shape[1]):
            centers[least, column] = centers[-1, column]
        centers = centers[:-1]
    return centers


@kernel
def next_fit(
    points: Floats, weights: Floats, previous: Floats, trials: int, room: int, rng: np.random.Generator
) -> tuple[Labels, Floats, float]:
    """The best fit found with one centre more than `previous`. Its SSE is never above theirs.

    The first two trials grow `previous`. The rest breathe (Fritzke 2020: add up to `room` centres, iterate, remove the
    least useful) or start afresh, which matters most at small K.
    """
    k = len(previous) + 1
    best_labels, best, lowest = np.zeros(len(points), np.int32), previous, np.inf
    for trial in range(trials):
        if trial < 2:
            start = _add_centers(points, weights, previous, k, trial == 0, rng)
        elif room == 0 or trial % (2 if k <= 8 else 4) == 1:
            first = int(rng.random() * len(points))
            start = _add_centers(points, weights, points[first : first + 1], k, np.bool_(False), rng)
        else:
            extra = 1 + int(rng.random() * min(room, k, 4))
            start = _add_centers(points, weights, best, k + extra, trial == 2 or rng.random() < 0.5, rng)
            start = _drop_centers(points, weights, lloyd(points, weights, start, 10 * SEARCH_TOLERANCE)[1], k)
        labels, centers, sse, _ = lloyd(points, weights, start, SEARCH_TOLERANCE)
        if len(points) <= 50 * k and sse < 1.05 * lowest:  # single moves matter most where clusters are small
            centers, sse = hartigan(points, weights, labels, k)
        if sse < lowest:
            best_labels, best, lowest = labels, centers, sse
    return best_labels, best, lowest
