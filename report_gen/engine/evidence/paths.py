"""Clusters of any shape: path distances, the silhouette under them, and groups parted by gaps.

The path distance of two rows is the longest step on the easiest path between them, where no step is shorter than
either end's distance to its few nearest neighbours (the mutual reachability of Campello et al. 2013). It is short along
a ring or a chain, and long across a gap.
"""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from report_gen.engine.arrays import NOISE, Floats, Ints, Labels, cluster_sizes, compacted
from report_gen.engine.evidence.valleys import dither_for
from report_gen.engine.indices.silhouette_sweep import silhouettes
from report_gen.engine.kernels.jit import kernel
from report_gen.engine.metrics import TABLE, Metric
from report_gen.parallel.runner import Inline

NEIGHBOURS = 4
MOST_GROUPS = 30
TIE = 0.05  # silhouettes closer than this count as equal


@kernel
def _easiest_paths(table: Floats, core: Floats) -> tuple[Labels, Floats]:
    """Prim's order of the rows, and the step that reached each. `table` becomes their path distances in that order."""
    count = len(table)
    order, steps, reach = np.zeros(count, np.int32), np.zeros(count), np.empty(count)
    floor = np.empty(count)  # a row's core distance until it is reached, then infinity
    for row in range(count):
        reach[row], floor[row] = np.inf, core[row]
    for position in range(1, count):
        last = order[position - 1]
        reach[last] = floor[last] = np.inf
        for row in range(count):
            reach[row] = min(reach[row], max(table[last, row], floor[row], core[last]))
        nearest, shortest = 0, np.inf
        for row in range(count):
            if reach[row] < shortest:
                nearest, shortest = row, reach[row]
        order[position], steps[position] = nearest, shortest
    for first in range(count):
        table[first, first] = longest = 0.0
        for second in range(first + 1, count):
            table[first, second] = longest = max(longest, steps[second])
        longest = 0.0
        for second in range(first - 1, -1, -1):
            table[first, second] = longest = max(longest, steps[second + 1])
    return order, steps


@dataclass(frozen=True)
class Paths:
    """Path distances among sampled rows, ordered so that every dense group is one stretch."""

    rows: Ints
    steps: Floats
    table: Floats

    @classmethod
    def among(cls, points: Floats, rows: Ints, seed: int, metric: Metric) -> "Paths":
        if metric.is_table:
            table = metric.table(points, rows)
        else:
            table = metric.table(points[rows] + dither_for(points[rows], seed), np.arange(len(rows)))
        rank = min(NEIGHBOURS, max(1, len(rows) // 5))
        core = np.concatenate([np.partition(part, rank)[:, rank] for part in np.array_split(table, 16)])
        order, steps = _easiest_paths(table, core)
        return cls(rows[order], steps, table)

    def scores(self, labelings: Sequence[Labels]) -> Floats:
        """The mean silhouette under path distance, for labels given in the order of `rows`. Noise counts as 0."""
        widths = silhouettes(self.table, [compacted(labels) for labels in labelings], TABLE, Inline())
        return np.asarray(np.nansum(widths, axis=1) / len(self.rows))

    def groupings(self, smallest: int) -> list[Labels]:
        """The groups of at least `smallest` rows that remain as ever shorter steps are cut, at each new split."""
        found: list[Labels] = []
        cuts = [0, len(self.rows)]
        for position in np.argsort(-self.steps[1:], kind="stable") + 1:
            place = bisect(cuts, position)
            cuts.insert(place, int(position))
            if min(position - cuts[place - 1], cuts[place + 1] - position) >= smallest:
                stretches = np.repeat(np.arange(len(cuts) - 1), np.diff(cuts))
                found.append(compacted(np.where(cluster_sizes(stretches)[stretches] >= smallest, stretches, NOISE)))
                if len(found) == MOST_GROUPS:
                    break
        return found
