"""Whether the rows thin out between clusters."""

import numpy as np

from report_gen.engine.arrays import Floats, Labels, compacted
from report_gen.engine.kernels.kmeans import cluster_terms
from report_gen.engine.kernels.valleys import pair_valleys
from report_gen.engine.metrics import squared_distances


def valleys(points: Floats, labels: Labels) -> Floats:
    """`pair_valleys` for the clusters that have rows here."""
    order = np.argsort(labels, kind="stable")[np.count_nonzero(labels < 0) :]
    points, labels = np.ascontiguousarray(points[order]), compacted(labels[order])
    if not len(labels) or labels[-1] < 1:
        return np.zeros((1, 1))
    centers, sizes, errors = cluster_terms(points, np.ones(len(points)), labels, int(labels[-1]) + 1)
    along = (points - centers[labels]) @ centers.T
    # A row pulls its own centroid towards it, which in many dimensions would dig a valley by itself.
    along += (errors / np.maximum(sizes - 1, 1)[labels] - along[np.arange(len(points)), labels])[:, None]
    centers -= centers.mean(axis=0)
    return pair_valleys(along, np.cumsum([0, *sizes]).astype(np.int32), squared_distances(centers, centers))


def deepest_divide(depths: Floats) -> float:
    """The deepest valley that parts the clusters into two sides, taken where it is shallowest."""
    reach = depths[0].copy()
    deepest = 0.0
    left = np.arange(len(depths)) > 0
    while left.any():
        nearest = np.flatnonzero(left)[reach[left].argmin()]
        deepest = max(deepest, reach[nearest])
        left[nearest] = False
        reach = np.minimum(reach, depths[nearest])
    return float(deepest)
