"""Clusters for mixtures to start from. Each chain has one clustering for every K from 1."""

import numpy as np

from report_gen.engine.algorithms.kmeans_search import grow
from report_gen.engine.arrays import Floats, Labels, principal_axes, random_stream

SIDE_BY_SIDE = 4  # the most groups that a start along one component looks for
MOST_MERGED = 20


def kmeans_chain(points: Floats, blur: Floats, seed: int, most: int, view: int) -> list[Labels]:
    """On the rows as they are, whitened, or along the second or third component alone.

    The later views find groups that lie side by side along a common trend.
    """
    if view == 1:
        points = points @ np.linalg.inv(np.linalg.cholesky(points.T @ points / len(points) + blur)).T
    elif view > 1:
        points = np.ascontiguousarray(points @ principal_axes(points, view)[:, -1:])
        most = min(most, SIDE_BY_SIDE)
    rng = random_stream(seed, "mixture", view)
    return [fit.labels for fit in grow(points, np.ones(len(points)), most, 4, rng)]


def merged_chain(points: Floats, blur: Floats, finest: Labels) -> list[Labels]:
    """Join the two clusters that one Gaussian covers at the least loss, until one is left (Fraley 1998).

    A full covariance can cover groups that lie in a line, which K-means would not join.
    """
    lifted = np.column_stack([np.ones(len(points)), points])
    moments = np.array([lifted[finest == cluster].T @ lifted[finest == cluster] for cluster in range(finest.max() + 1)])
    chain = [finest]
    while len(moments) > 1:
        first, second = np.triu_indices(len(moments), 1)
        own = _cost(moments, blur)
        pair = np.argmin(_cost(moments[first] + moments[second], blur) - own[first] - own[second])
        kept, joined = first[pair], second[pair]
        moments[kept] += moments[joined]
        moments = np.delete(moments, joined, axis=0)
        chain.append(np.where(chain[-1] == joined, kept, chain[-1] - (chain[-1] > joined)).astype(np.int32))
    return chain[::-1]


def _cost(moments: Floats, blur: Floats) -> Floats:
    """Each cluster's part of the negative log likelihood, but for a constant."""
    sizes = moments[:, 0, 0]
    means = moments[:, 0, 1:] / sizes[:, None]
    covariances = moments[:, 1:, 1:] / sizes[:, None, None] - means[:, :, None] * means[:, None, :] + blur
    return np.asarray(sizes * (np.linalg.slogdet(covariances)[1] / 2 - np.log(sizes)))
