"""The search for K-means optima, on a sample that is small enough to keep every row's distance to every centre.

Most trials move few centres, so only those are measured again. Rows lie in tiles, so that loops vectorise across them.
Casts such as `label + 0` give a kernel one signature, so that it is compiled once.
"""

from math import prod
from typing import NamedTuple

import numpy as np

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.kernels.jit import inlined, kernel, part
from report_gen.engine.kernels.shared import (
    MAX_ITERATIONS,
    TILE,
    Clusters,
    every_row,
    move,
    put,
    recenter,
    recenter_all,
    squared_distance,
    unplaced,
    weighted_sum,
)

TOLERANCE = 1e-4  # enough to rank trials; only the winner is run to the end
MOST_EXTRA = 4  # centres, while breathing


class Board(NamedTuple):
    """The rows, their distances to the centres that were last tried, and their clusters under those centres."""

    clusters: Clusters
    tiles: Floats  # (tile, column, row of the tile)
    measured: Floats  # the centres that the table is for
    table: Floats  # (tile, centre, row of the tile), squared; the last centre is a spare
    nearest: Floats  # each row's least entry


def board_of(points: Floats, weights: Floats, most: int, labels: Labels | None = None) -> Board:
    """For up to `most` clusters. Without `labels`, all rows start in the first."""
    (count, width), slots = points.shape, most + MOST_EXTRA + 1
    length = -(-count // TILE)
    tiles = _aligned(length, width, TILE)
    table = _aligned(length, slots, TILE)
    measured = np.full((slots, width), np.nan)
    board = Board(unplaced(points, weights, slots), tiles, measured, table, _aligned(length * TILE))
    _fill(board, np.zeros(count, np.int32) if labels is None else labels)
    return board


def _aligned(*shape: int) -> Floats:
    """Zeros that start on a cache line, so that no vector straddles two."""
    block = np.zeros(prod(shape) + 8)
    skipped = -block.ctypes.data // 8 % 8
    return block[skipped : skipped + prod(shape)].reshape(shape)


@kernel
def _fill(board: Board, labels: Labels) -> None:
    points = board.clusters.points
    move(board.clusters, every_row(points), labels)
    for row in range(len(points)):
        for column in range(points.shape[1]):
            board.tiles[row // TILE, column, row % TILE] = points[row, column]


@part
def _measure(board: Board, centers: Floats, first: int | np.int64) -> None:
    """Bring the table up to date for `centers`, which take its slots from `first` on."""
    tiles, measured, table = board.tiles, board.measured, board.table
    width = centers.shape[1]
    stale, count = np.empty(len(centers), np.uint64), 0
    for cluster in range(len(centers)):
        has_moved = False
        for column in range(width):
            has_moved |= measured[first + cluster, column] != centers[cluster, column]
            measured[first + cluster, column] = centers[cluster, column]
        stale[count] = first + cluster
        count += has_moved
    for tile in range(len(tiles)):
        for place in range(count):
            slot = stale[place]
            for t in range(TILE):
                table[tile, slot, t] = 0.0
            for group in range(width // 4):
                j = 4 * group
                a, b, c, d = measured[slot, j], measured[slot, j + 1], measured[slot, j + 2], measured[slot, j + 3]
                for t in range(TILE):
                    total = table[tile, slot, t] + (tiles[tile, j, t] - a) ** 2 + (tiles[tile, j + 1, t] - b) ** 2
                    table[tile, slot, t] = total + (tiles[tile, j + 2, t] - c) ** 2 + (tiles[tile, j + 3, t] - d) ** 2
            for j in range(width - width % 4, width):
                a = measured[slot, j]
                for t in range(TILE):
                    table[tile, slot, t] += (tiles[tile, j, t] - a) ** 2


@part
def _assign(board: Board, centers: Floats) -> None:
    """Put every row with its nearest centre. In a tie it stays."""
    _measure(board, centers, np.int64(0))
    table, nearest, labels, k = board.table, board.nearest, board.clusters.labels, len(centers)
    leaving, arriving, count = np.empty(len(labels), np.int32), np.empty(len(labels), np.int32), 0
    for tile in range(len(table)):
        start = tile * TILE
        for t in range(TILE):
            nearest[start + t] = table[tile, k - 1, t]
        for pair in range(k // 2):
            for t in range(TILE):
                nearest[start + t] = min(nearest[start + t], table[tile, 2 * pair, t], table[tile, 2 * pair + 1, t])
        before = count
        for t in range(min(TILE, len(labels) - start)):
            own = np.uint32(labels[start + t])
            leaving[np.uint64(count)] = start + t
            count += (own >= k) | (table[tile, own, t] > nearest[start + t])
        for place in range(before, count):
            row, target = np.uint32(leaving[place]), k
            for cluster in range(k):
                target = min(target, cluster if table[tile, cluster, row % np.uint32(TILE)] == nearest[row] else k)
            arriving[place] = target
    move(board.clusters, leaving[:count], arriving[:count])


@part
def _descend(board: Board, centers: Floats, tolerance: float) -> float:
    """Lloyd's iterations in place, until a step gains less than `tolerance` of the SSE, which is returned."""
    bound = gain = 0.0
    for iteration in range(MAX_ITERATIONS):
        _assign(board, centers)
        if iteration == 0:
            bound = weighted_sum(board.clusters.weights, board.nearest)
        gain, had_empty = recenter_all(board.clusters, centers)
        bound -= gain
        if not had_empty and gain <= tolerance * max(bound, 0.0):
            break
    return weighted_sum(board.clusters.weights, board.nearest) - gain


@part
def _own_and_other(board: Board, centers: Floats) -> tuple[Floats, Floats]:
    """Each row's squared distance to its own centre, and to the nearest of the others."""
    _measure(board, centers, np.int64(0))
    table, labels = board.table, board.clusters.labels
    own, other = np.empty(len(labels)), np.empty(len(labels))
    for tile in range(len(table)):
        start = tile * TILE
        size = min(TILE, len(labels) - start)
        for t in range(size):
            own[start + t], other[start + t] = table[tile, labels[start + t], t], np.inf
        for cluster in range(len(centers)):
            for t in range(size):
                distance = table[tile, cluster, t]
                other[start + t] = min(other[start + t], np.inf if labels[start + t] == cluster else distance)
    return own, other


@kernel
def hartigan(board: Board, centers: Floats) -> float:
    """Move single rows while that lowers the SSE. Counting the centres' own movement escapes Lloyd's optima."""
    points, weights, labels, _, mass, _ = board.clusters
    table, k = board.table, len(centers)
    mover, target = np.empty(1, np.int32), np.empty(1, np.int32)
    for _ in range(30):
        errors, other = _own_and_other(board, centers)
        lightest, shifted, has_moved = np.inf, np.zeros(k), False
        for cluster in range(k):
            lightest = min(lightest, mass[cluster])
        for row in range(len(points)):
            own, weight = labels[row] + 0, weights[row]
            relief = mass[own] / (mass[own] - weight) * (1 - 1e-12)
            if mass[own] < weight + 0.5 or other[row] * lightest / (lightest + weight) > errors[row] * relief:
                continue
            mover[0], target[0], lowest = row, own, squared_distance(points, row, centers, own) * relief
            for cluster in range(k):
                distance = table[row // TILE, cluster, row % TILE]
                if shifted[cluster]:
                    distance = squared_distance(points, row, centers, cluster)
                if distance * mass[cluster] < lowest * (mass[cluster] + weight) and cluster != own:
                    target[0], lowest = cluster, distance * mass[cluster] / (mass[cluster] + weight)
            if target[0] != own:
                move(board.clusters, mover, target)
                for cluster in (own, target[0] + 0):
                    recenter(board.clusters, centers, cluster)
                    shifted[cluster], has_moved = 1.0, True
        if not has_moved:
            return weighted_sum(weights, errors)
    return weighted_sum(weights, _own_and_other(board, centers)[0])


@part
def _draw(weights: Floats, odds: Floats, rng: np.random.Generator) -> int:
    left = rng.random() * weighted_sum(weights, odds)
    for row in range(len(weights)):
        left -= weights[row] * odds[row]
        if left < 0:
            return row
    return len(weights) - 1


@inlined
def _add_centers(board: Board, old: Floats, k: int, split: bool, rng: np.random.Generator) -> Floats:
    """Bring the centres up to `k`: by splitting the worst clusters, or else by greedy k-means++."""
    points, weights, labels, _, _, _ = board.clusters
    table = board.table
    centers, burden, spare = np.empty((k, points.shape[1])), np.zeros(len(old)), table.shape[1] - 1
    for cluster in range(len(old)):
        put(centers, cluster, old, cluster)
    _assign(board, old)
    errors, trial, kept = board.nearest.copy(), np.empty(len(board.nearest)), np.empty(len(board.nearest))
    for row in range(len(points) if split else 0):
        burden[labels[row]] += weights[row] * errors[row]
    for new in range(len(old), k):
        worst = 0
        for cluster in range(len(old)):
            if burden[cluster] > burden[worst]:
                worst = cluster
        if burden[worst] > 0:
            burden[worst] = 0
            for row in range(len(points)):
                trial[row] = errors[row] * (labels[row] == worst)
            chosen = _draw(weights, trial, rng)
            for column in range(points.shape[1]):
                centers[new, column] = old[worst, column] + 0.01 * (points[chosen, column] - old[worst, column])
            continue
        chosen, lowest = 0, np.inf
        for _ in range(3):
            candidate = _draw(weights, errors, rng)
            _measure(board, points[candidate : candidate + 1], spare)
            for tile in range(len(table)):
                for t in range(TILE):
                    trial[tile * TILE + t] = min(errors[tile * TILE + t], table[tile, spare, t])
            sse = weighted_sum(weights, trial)
            if sse < lowest:
                chosen, lowest, trial, kept = candidate, sse, kept, trial
        errors, kept = kept, errors
        put(centers, new, points, chosen + 0)
    return centers


@inlined
def _drop_centers(board: Board, centers: Floats, k: int) -> Floats:
    """Bring the centres down to `k`, each time removing the one whose rows lose least."""
    while len(centers) > k:
        _assign(board, centers)
        own, other = _own_and_other(board, centers)
        use = np.zeros(len(centers))
        for row in range(len(own)):
            use[board.clusters.labels[row]] += board.clusters.weights[row] * (other[row] - own[row])
        least = 0
        for cluster in range(len(centers)):
            if use[cluster] < use[least]:
                least = cluster
        put(centers, least + 0, centers, len(centers) - 1)
        centers = centers[:-1]
    return centers


@kernel
def grown_labels(board: Board, trials: Labels, distinct: int, rng: np.random.Generator) -> Labels:
    """The best clusters found for K = 1, 2 and so on, in `trials[K − 1]` trials each. The SSE never rises.

    The first two trials grow the fit before. The rest breathe (Fritzke 2020: add centres, iterate, remove the least
    useful) or start afresh, which matters most at small K. There are no more centres than `distinct` rows.
    """
    points, count = board.clusters.points, len(board.clusters.points)
    labels, best = np.zeros((len(trials), count), np.int32), np.zeros((1, points.shape[1]))
    recenter(board.clusters, best, np.int64(0))
    for k in range(2, len(trials) + 1):
        previous, lowest = best, np.inf
        for trial in range(trials[k - 1]):
            start, extra, split = previous, 0, trial == 0
            if trial >= 2 and (k == distinct or trial % (2 if k <= 8 else 4) == 1):
                first = int(rng.random() * count)
                start = points[first : first + 1]
            elif trial >= 2:
                start, extra = best, 1 + int(rng.random() * min(distinct - k, k, MOST_EXTRA))
                split = trial == 2 or rng.random() < 0.5
            centers = _add_centers(board, start, k + extra, split, rng)
            if extra:
                _descend(board, centers, 10 * TOLERANCE)
                centers = _drop_centers(board, centers, k)
            sse = _descend(board, centers, TOLERANCE)
            if count <= 50 * k and sse < 1.05 * lowest:  # single moves matter most where clusters are small
                sse = hartigan(board, centers)
            if sse < lowest * (1 - 1e-12):
                best, lowest = centers, sse
                for row in range(count):
                    labels[k - 1, row] = board.clusters.labels[row]
    return labels
