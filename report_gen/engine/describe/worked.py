"""The terms behind single points' silhouettes."""

import numpy as np

from report_gen.engine.arrays import NOISE, Floats, Ints, Labels
from report_gen.engine.metrics import Metric
from report_gen.engine.results import Distances, WorkedPoint

FIRST_TERMS = 11


def telling_rows(rows: Ints, widths: Floats, labels: Labels) -> dict[int, str]:
    """A typical, a borderline and the worst of the scored rows, passing over clusters of one."""
    usable = ~np.isnan(widths) & (np.bincount(labels + 1)[labels[rows] + 1] > 1)
    rows, widths = rows[usable], widths[usable].round(12)
    if not len(rows):
        return {}
    chosen: dict[int, str] = {}
    for role, distance in (
        ("worst", widths),
        ("typical", abs(widths - np.median(widths))),
        ("borderline", abs(widths)),
    ):
        for position in np.argsort(distance, kind="stable")[:3]:
            if int(rows[position]) not in chosen:
                chosen[int(rows[position])] = role
                break
    return dict(sorted(chosen.items(), key=lambda item: ("typical", "borderline", "worst").index(item[1])))


def work_out(points: Floats, labels: Labels, metric: Metric, asked: tuple[int, str]) -> WorkedPoint:
    row, role = asked
    distances, others = metric.distances_from(points, row), labels.copy()
    others[row] = NOISE
    k = int(labels.max()) + 1
    counts, totals = (np.bincount(others + 1, weights, k + 1)[1:] for weights in (None, distances))
    groups = []
    for cluster in range(k):
        first = np.flatnonzero(others == cluster)[:FIRST_TERMS].tolist()
        terms = [(member, float(distances[member])) for member in first]
        groups.append(Distances(cluster, int(counts[cluster]), float(totals[cluster]), terms))
    own = None if labels[row] == NOISE else groups.pop(labels[row])
    return WorkedPoint(row, role, own, sorted(groups, key=lambda group: group.mean))
