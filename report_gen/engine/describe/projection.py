"""A plane to draw rows in."""

from collections.abc import Sequence

import numpy as np

from report_gen.engine.arrays import COMPONENTS, Floats, Labels, principal_axes, random_stream
from report_gen.engine.indices.estimate import stratified
from report_gen.engine.metrics import squared_distances
from report_gen.engine.question import Question
from report_gen.engine.results import Clustering, Projection
from report_gen.engine.sample import Sample

DRAWN_ROWS = 3_000
DRAWN_TABLE_ROWS = 600
MANY_CLUSTERS, MANY_COLUMNS = 5, 50
HIDDEN = 0.5  # of the spread between clusters; if the first two components show less, other axes are drawn


def project(question: Question, points: Floats, found: Clustering, needed: Sequence[int]) -> Projection:
    size = DRAWN_TABLE_ROWS if question.metric.is_table else DRAWN_ROWS
    rows = np.arange(len(points))
    if len(rows) > size:
        rows = np.union1d(stratified([found.labels], question.seed, size).rows, np.array(needed, dtype=int))
    if question.metric.is_table or points.shape[1] > 2 or question.categories:
        coordinates = Sample.whole(points, question.metric, question.seed).take(rows).plain
        centred = coordinates - coordinates.mean(axis=0)
        axes = principal_axes(centred, COMPONENTS)
        xy, shares = _plane(centred, axes[:, :2], found.labels[rows])
        kind = "coordinates" if question.metric.is_table else "components"
        is_crowded = found.k >= MANY_CLUSTERS and points.shape[1] >= MANY_COLUMNS and not question.metric.is_table
        components = centred @ axes if is_crowded else None
        return Projection(rows, xy, kind if shares else "contrasts", shares, components)
    own = question.columns.values if question.metric.by_direction else question.points
    if points.shape[1] == 2:
        return Projection(rows, own[rows], "columns")
    return Projection(
        rows, np.column_stack([own[rows], random_stream(question.seed, "jitter").random(len(rows))]), "line"
    )


def _plane(centred: Floats, axes: Floats, labels: Labels) -> tuple[Floats, tuple[float, ...]]:
    """The first two principal components and their shares of the variance, unless they hide the clusters."""
    means = np.array([centred[labels == cluster].mean(axis=0) for cluster in np.unique(labels[labels >= 0])])
    hidden = False
    if len(means) > 1:
        contrasts = principal_axes(means, 2)
        if contrasts.shape[1] < 2:
            contrasts = np.column_stack([contrasts, principal_axes(centred - centred @ contrasts @ contrasts.T, 1)])
        hidden = _hides(means, axes, contrasts)
        axes = contrasts if hidden else axes
    xy = np.pad(centred @ axes, ((0, 0), (0, 2 - axes.shape[1])))
    return xy, () if hidden else tuple((xy**2).sum(axis=0) / (centred**2).sum())


def _hides(means: Floats, axes: Floats, contrasts: Floats) -> bool:
    """Whether `axes` miss most of the spread between clusters, or lay two on each other that `contrasts` part."""
    if ((means @ axes) ** 2).sum() < HIDDEN * (means**2).sum():
        return True
    return _least_shown(means, axes) < HIDDEN * min(HIDDEN, _least_shown(means, contrasts))


def _least_shown(means: Floats, axes: Floats) -> float:
    """The smallest share of the squared distance between two means that lies in the plane."""
    apart = squared_distances(means, means)
    is_pair = apart > 1e-9 * apart.max()
    return float((squared_distances(means @ axes, means @ axes)[is_pair] / apart[is_pair]).min(initial=1))
