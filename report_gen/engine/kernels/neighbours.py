"""Loops over all pairs of sampled rows, in memory linear in the rows.

`columns` holds one row of coordinates for each column, so that loops vectorise across rows. Under `TABLE` it is a table
of distances.
"""

import numpy as np

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.kernels.jit import kernel

SQUARED, ABSOLUTE, TABLE = 0, 1, 2


@kernel
def _distances_to(columns: Floats, row: int, measure: int, out: Floats) -> None:
    for other in range(len(out)):
        out[other] = columns[row, other] if measure == TABLE else 0.0
    for column in range(0 if measure == TABLE else len(columns)):
        own = columns[column, row]
        if measure == ABSOLUTE:
            for other in range(len(out)):
                out[other] += abs(columns[column, other] - own)
        else:
            for other in range(len(out)):
                out[other] += (columns[column, other] - own) ** 2


@kernel
def nearest_neighbours(columns: Floats, measure: int, count: int) -> tuple[Labels, Floats]:
    """Each row's nearest other rows, nearest first, and their distances."""
    rows = columns.shape[1]
    found, lengths, out = np.zeros((rows, count), np.int32), np.empty((rows, count)), np.empty(rows)
    for row in range(rows):
        _distances_to(columns, row + 0, measure, out)
        for place in range(count):
            lengths[row, place] = np.inf
        for step in range(1, rows):  # from the next row on, so that ties favour no row
            other = row + step - rows * (row + step >= rows)
            if out[other] < lengths[row, count - 1]:
                place = count - 1
                while place > 0 and lengths[row, place - 1] > out[other]:
                    lengths[row, place], found[row, place] = lengths[row, place - 1], found[row, place - 1]
                    place -= 1
                lengths[row, place], found[row, place] = out[other], other
    return found, lengths


@kernel
def easiest_paths(columns: Floats, measure: int, core: Floats) -> tuple[Labels, Floats]:
    """Prim's order of the rows under mutual reachability, and the step that reached each."""
    count = len(core)
    order, steps, reach, out = np.zeros(count, np.int32), np.zeros(count), np.empty(count), np.empty(count)
    floor = np.empty(count)  # a row's core distance until it is reached, then infinity
    for row in range(count):
        reach[row], floor[row] = np.inf, core[row]
    for position in range(1, count):
        last = np.int64(order[position - 1])
        reach[last] = floor[last] = np.inf
        _distances_to(columns, last, measure, out)  # type: ignore[arg-type]
        for row in range(count):
            reach[row] = min(reach[row], max(out[row], floor[row], core[last]))
        nearest, shortest = 0, np.inf
        for row in range(count):
            if reach[row] < shortest:
                nearest, shortest = row, reach[row]
        order[position], steps[position] = nearest, shortest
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
