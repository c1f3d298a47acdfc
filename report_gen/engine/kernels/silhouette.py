"""Sums of distances from points to clusters, for many labelings at once.

Rows are sorted so that those which share every label form a run. A slot is one cluster of one labeling. Distances are
summed over a run first, and that sum is added to the run's slot in each labeling.
"""

import numpy as np

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.kernels.jit import kernel, part, summing_part

TILE = 128  # queries side by side, so that the inner loops vectorise across them
CHUNK = 192  # rows per matrix product; its result stays in cache
DIRECT_COLUMNS = 6  # up to here, differences are faster than a matrix product
TRUSTED = 1e-5  # a squared distance below this share of |x|² has lost too many digits in the product


@part
def _differences(tile: Floats, points: Floats, row: int, manhattan: bool, out: Floats, line: int) -> None:
    """Squared (or Manhattan) distances from one row to the tile, without cancellation."""
    width = points.shape[1]
    for t in range(TILE):
        out[line, t] = 0.0
    for column in range(0, width - 1, 2):
        x, y = points[row, column], points[row, column + 1]
        if manhattan:
            for t in range(TILE):
                out[line, t] += abs(tile[column, t] - x) + abs(tile[column + 1, t] - y)
        else:
            for t in range(TILE):
                out[line, t] += (tile[column, t] - x) ** 2 + (tile[column + 1, t] - y) ** 2
    if width % 2:
        for t in range(TILE):
            difference = tile[width - 1, t] - points[row, width - 1]
            out[line, t] += abs(difference) if manhattan else difference**2


@summing_part
def _add_mirrored(distances: Floats, runs: Labels, slots: Labels, sums: Floats, start: int) -> None:
    """Credit a chunk of rows with their distances to the tile, whose queries belong to `runs`."""
    totals = np.empty(len(distances))
    first = 0
    for last in range(len(runs)):
        if last + 1 < len(runs) and runs[last + 1] == runs[last]:
            continue
        for line in range(len(distances)):
            total = 0.0
            for t in range(np.uint64(first), np.uint64(last + 1)):
                total += distances[line, t]
            totals[line] = total
        for labeling in range(slots.shape[1]):
            slot = slots[runs[last], labeling]
            for line in range(len(distances)):
                sums[slot, np.uint64(start + line)] += totals[line]
        first = last + 1


@kernel
def distance_sums(
    queries: Floats,
    points: Floats,
    runs: Labels,
    slots: Labels,
    manhattan: bool,
    sums: Floats,
    query_runs: Labels,
    query_slots: Labels,
    mirrored: Floats,
) -> None:
    """Add to `sums[slot, query]` the distances from each query to the points of each slot.

    Unless `mirrored` is empty, each distance is used twice: `mirrored[slot, point]` gets the same for the queries'
    slots.
    """
    count, width = points.shape
    product = width > DIRECT_COLUMNS and not manhattan
    lifted = np.empty((count if product else 0, width + 2))  # (−2y, 1, |y|²) · (x, |x|², 1) = |x − y|²
    for row in range(len(lifted)):
        length = 0.0
        for column in range(width):
            lifted[row, column] = -2 * points[row, column]
            length += points[row, column] ** 2
        lifted[row, width], lifted[row, width + 1] = 1.0, length
    tile, buffer = np.empty((width + 2, TILE)), np.empty((CHUNK, TILE))
    run_sum, slot_sums = np.zeros(TILE), np.zeros((len(sums), TILE))
    for first in range(0, len(queries), TILE):
        size = min(TILE, len(queries) - first)
        for t in range(TILE):
            query, length = first + min(t, size - 1), 0.0
            for column in range(width):
                tile[column, t] = queries[query, column]
                length += queries[query, column] ** 2
            tile[width, t], tile[width + 1, t] = length, 1.0
        for start in range(0, count, CHUNK):
            distances = buffer[: min(CHUNK, count - start)]
            if product:
                np.dot(lifted[start : start + CHUNK], tile, distances)
            for line in range(len(distances)):
                row, doubtful = start + line, not product
                if product:
                    floor = TRUSTED * lifted[row, width + 1]
                    for t in range(TILE):
                        doubtful |= distances[line, t] <= floor
                if doubtful:
                    _differences(tile, points, row, manhattan, distances, line)
                if manhattan:
                    for t in range(TILE):
                        run_sum[t] += distances[line, t]
                else:
                    for t in range(TILE):
                        distance = np.sqrt(distances[line, t])
                        distances[line, t] = distance
                        run_sum[t] += distance
                if row + 1 == count or runs[row + 1] != runs[row]:
                    for labeling in range(slots.shape[1]):
                        slot = slots[runs[row], labeling]
                        for t in range(TILE):
                            slot_sums[slot, t] += run_sum[t]
                    for t in range(TILE):
                        run_sum[t] = 0.0
            if len(mirrored):
                _add_mirrored(distances, query_runs[first : first + size], query_slots, mirrored, start)
        for slot in range(len(sums)):
            for t in range(size):
                sums[slot, np.uint64(first + t)] += slot_sums[slot, t]
            for t in range(TILE):
                slot_sums[slot, t] = 0.0


@kernel
def table_sums(table: Floats, queries: Labels, run_of_row: Labels, slots: Labels, sums: Floats) -> None:
    """The same sums from a square table of distances, eight of its rows at a time."""
    run_sums, slot_sums = np.zeros((len(slots), 8)), np.zeros((len(sums), 8))
    for first in range(0, len(queries), 8):
        size = min(8, len(queries) - first)
        for t in range(size):
            line = table[queries[first + t]]
            for row in range(len(line)):
                run_sums[np.uint32(run_of_row[row]), t] += line[row]
        for run in range(len(slots)):
            for labeling in range(slots.shape[1]):
                target = np.uint32(slots[run, labeling])
                for t in range(8):
                    slot_sums[target, t] += run_sums[run, t]
            for t in range(8):
                run_sums[run, t] = 0.0
        for slot in range(len(sums)):
            for t in range(size):
                sums[slot, first + t], slot_sums[slot, t] = slot_sums[slot, t], 0.0
