"""Loops over all pairs of sampled rows, in memory linear in the rows.

`columns` holds one row of coordinates for each column, so that loops vectorise across rows. Under `TABLE` it is a table
of distances.
"""

import numpy as np

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.kernels.jit import kernel, part

SQUARED, ABSOLUTE, TABLE = 0, 1, 2


@part
def _distances_to(columns: Floats, row: int, measure: int, out: Floats) -> None:
    for other in range(len(out)):
        out[other] = columns[row, other] if measure == TABLE else 0.0
    if measure == TABLE:
        return
    grouped = len(columns) - len(columns) % 4 if measure == SQUARED else 0
    for group in range(grouped // 4):  # one pass over `out` serves four columns
        j = 4 * group
        a, b, c, d = columns[j, row], columns[j + 1, row], columns[j + 2, row], columns[j + 3, row]
        for other in range(len(out)):
            total = out[other] + (columns[j, other] - a) ** 2 + (columns[j + 1, other] - b) ** 2
            out[other] = total + (columns[j + 2, other] - c) ** 2 + (columns[j + 3, other] - d) ** 2
    for column in range(grouped, len(columns)):
        own = columns[column, row]
        for other in range(len(out)):
            difference = abs(columns[column, other] - own)
            out[other] += difference if measure == ABSOLUTE else difference * difference


@kernel
def nearest_neighbours(columns: Floats, measure: int, count: int) -> tuple[Labels, Floats]:
    """Each row's nearest other rows, nearest first, and their distances."""
    rows = columns.shape[1]
    found, lengths, out = np.zeros((rows, count), np.int32), np.empty((rows, count)), np.empty(rows)
    for row in range(rows):
        _distances_to(columns, row + 0, measure, out)
        for place in range(count):
            lengths[row, place] = np.inf
        limit = np.inf
        for first, last in ((row + 1, rows), (0, row)):  # from the next row on, so that ties favour no row
            for other in range(np.uint64(first), np.uint64(last)):
                if out[other] < limit:
                    place = count - 1
                    while place > 0 and lengths[row, place - 1] > out[other]:
                        lengths[row, place], found[row, place] = lengths[row, place - 1], found[row, place - 1]
                        place -= 1
                    lengths[row, place], found[row, place] = out[other], other
                    limit = lengths[row, count - 1]
    return found, lengths


@kernel
def easiest_paths(columns: Floats, measure: int, core: Floats) -> tuple[Labels, Floats]:
    """Prim's order of the rows under mutual reachability, and the step that reached each."""
    count = len(core)
    order, steps, reach, out = np.zeros(count, np.int32), np.zeros(count), np.empty(count), np.empty(count)
    floor = np.empty(count)  # a row's core distance until it is reached, then infinity
    bits = reach.view(np.int64)  # they sort as the distances do, and their minimum vectorises
    for row in range(count):
        reach[row], floor[row] = np.inf, core[row]
    for position in range(1, count):
        last = np.int64(order[position - 1])
        reach[last] = floor[last] = np.inf
        _distances_to(columns, last, measure, out)  # type: ignore[arg-type]
        for row in range(count):
            reach[row] = min(reach[row], max(out[row], floor[row], core[last]))
        least, nearest = bits[0], count
        for row in range(count):
            least = min(least, bits[row])
        for row in range(count):
            nearest = min(nearest, row if bits[row] == least else count)
        order[position], steps[position] = nearest, reach[nearest]
    return order, steps


@kernel
def path_sums(steps: Floats, labels: Labels, k: int) -> Floats:
    """For rows in Prim's order, the sums of their path distances to the earlier rows of each cluster.

    The path distance of two rows is the longest step between them, so the sums carry on from the last longer step.
    """
    count = len(steps)
    sums, seen, longer = np.zeros((count, k)), np.zeros((count, k)), np.zeros(count, np.int32)
    for row in range(1, count):
        before = row - 1
        while before > 0 and steps[before] <= steps[row]:
            before = longer[before]
        longer[row] = before
        for cluster in range(k):
            seen[row, cluster] = seen[row - 1, cluster] + (labels[row - 1] == cluster)
            sums[row, cluster] = sums[before, cluster] + steps[row] * (seen[row, cluster] - seen[before, cluster])
    return sums
