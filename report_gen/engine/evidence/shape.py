"""A check for clusters that K-means cannot fit, such as rings, spirals and chains."""

from dataclasses import dataclass

import numpy as np

from report_gen.engine.arrays import Floats, Labels, cluster_sizes
from report_gen.engine.evidence.paths import Paths
from report_gen.engine.evidence.valleys import DEEP, SHARP, Score
from report_gen.engine.indices.agreement import cross_table
from report_gen.engine.indices.base import terms_of
from report_gen.engine.kernels.kmeans import nearest_centers

PARTED = 0.25  # the path silhouette at which groups count as parted by gaps
RESPECTED = 0.9


@dataclass(frozen=True)
class Shape:
    """Dense groups that are parted by gaps, and that K-means cuts across."""

    groups: int
    path_silhouette: float


def dense_groups(paths: Paths) -> tuple[Labels, float] | None:
    """The best grouping by gaps, if it is a good one. A clump in a long tail is too small to count."""
    count = len(paths.rows)
    groupings = [
        labels
        for labels in paths.groupings(max(5, count // 50))
        if np.sort(cluster_sizes(labels))[:-1].sum() >= max(10, count / 10)
    ]
    if not groupings:
        return None
    scores = paths.scores(groupings)
    return (groupings[scores.argmax()], float(scores.max())) if scores.max() >= PARTED else None


def misfit(found: tuple[Labels, float] | None, points: Floats, labels: Labels, score: Score) -> Shape | None:
    """K-means fits if it keeps the groups whole, or if it has good reason to split them and does not mix them."""
    if found is None:
        return None
    groups, strength = found
    table = cross_table(groups, labels)
    whole, unmixed = (table.max(axis=axis).sum() >= RESPECTED * table.sum() for axis in (1, 0))
    nearest = nearest_centers(points, terms_of(points, groups).centers)[0]
    convex = (nearest == groups).sum() >= RESPECTED * table.sum()  # arcs of a ring have valleys between them too
    if whole or (unmixed and (score.sharpness >= SHARP or (convex and score.valley >= DEEP))):
        return None
    return Shape(len(table), strength)
