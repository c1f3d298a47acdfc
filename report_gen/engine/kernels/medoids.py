"""Swapping medoids on a table of distances."""

import numpy as np

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.kernels.jit import kernel


@kernel
def _two_nearest(table: Floats, medoids: Labels, owner: Labels, nearest: Floats, second: Floats) -> None:
    for row in range(len(table)):
        nearest[row] = second[row] = 1e200
    for place in range(len(medoids)):
        for row in range(len(table)):
            distance = table[medoids[place], row]
            second[row] = min(second[row], max(distance, nearest[row]))
            if distance < nearest[row]:
                owner[row], nearest[row] = place, distance


@kernel
def swap_medoids(table: Floats, medoids: Labels) -> None:
    """FasterPAM (Schubert and Rousseeuw 2021): take each swap that lowers the loss, until none does."""
    count, k = len(table), len(medoids)
    owner, nearest, second = np.zeros(count, np.int32), np.empty(count), np.empty(count)
    change = np.empty(k)
    _two_nearest(table, medoids, owner, nearest, second)
    candidate = unchanged = 0
    while unchanged < count:
        for place in range(k):
            change[place] = 0.0
        gain = loss = 0.0
        for row in range(count):
            distance = table[candidate, row]
            loss += nearest[row]
            gain += min(distance - nearest[row], 0.0)
            change[np.uint32(owner[row])] += max(min(distance, second[row]) - nearest[row], 0.0)
        leaving = 0
        for place in range(k):
            if change[place] < change[leaving]:
                leaving = place
        unchanged += 1
        if gain + change[leaving] < -1e-10 * loss:
            medoids[leaving], unchanged = candidate, 0
            _two_nearest(table, medoids, owner, nearest, second)
        candidate = (candidate + 1) % count
