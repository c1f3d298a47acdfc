"""Swapping medoids on a table of distances."""

import numpy as np

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.kernels.jit import kernel, part


@part
def _two_nearest(table: Floats, medoids: Labels) -> tuple[Labels, Floats, Floats]:
    """For each column of the table: which medoid is nearest, and the distances to the nearest two."""
    count = table.shape[1]
    owner, nearest, second = np.zeros(count, np.int32), np.empty(count), np.empty(count)
    for row in range(count):
        nearest[row] = second[row] = 1e200
    for place in range(len(medoids)):
        for row in range(count):
            distance = table[medoids[place], row]
            second[row] = min(second[row], max(distance, nearest[row]))
            if distance < nearest[row]:
                owner[row], nearest[row] = place, distance
    return owner, nearest, second


@part
def _best_swap(distances: Floats, owner: Labels, nearest: Floats, second: Floats, k: int) -> tuple[int, float]:
    """Which medoid a candidate at these distances would best replace, and the change as a share of the loss."""
    change = np.zeros(k)
    gain = loss = 0.0
    for row in range(len(distances)):
        loss += nearest[row]
        gain += min(distances[row] - nearest[row], 0.0)
        change[np.uint32(owner[row])] += max(min(distances[row], second[row]) - nearest[row], 0.0)
    leaving = 0
    for place in range(k):
        if change[place] < change[leaving]:
            leaving = place
    return leaving, (gain + change[leaving]) / max(loss, 1e-300)


@kernel
def swap_medoids(table: Floats, medoids: Labels) -> None:
    """FasterPAM (Schubert and Rousseeuw 2021): take each swap that lowers the loss, until none does.

    The table has a row for each candidate, and a column for each row whose distances count.
    """
    owner, nearest, second = _two_nearest(table, medoids)
    candidate = unchanged = 0
    while unchanged < len(table):
        leaving, change = _best_swap(table[candidate], owner, nearest, second, len(medoids))
        unchanged += 1
        if change < -1e-10:
            medoids[leaving], unchanged = candidate, 0
            owner, nearest, second = _two_nearest(table, medoids)
        candidate = (candidate + 1) % len(table)
