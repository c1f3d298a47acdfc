"""How good a case there is for each K: a sharp elbow, and a valley at every boundary."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf, log

import numpy as np

from report_gen.engine.algorithms.kmeans_search import KMeansFit
from report_gen.engine.arrays import Floats, Labels, compacted, random_stream
from report_gen.engine.indices.base import terms_of

SHARP = 2.0  # an elbow: the fall before K is at least twice the fall after it
DEEP = 2.0  # a valley: two standard errors
_BINS, _WINDOW = 16, 4  # per distance between two centroids


@dataclass(frozen=True)
class Score:
    sharpness: float
    valley: float  # at the weakest boundary, in standard errors

    @property
    def value(self) -> float:
        return self.sharpness * min(max(self.valley, 1 / DEEP), DEEP)


def sharpness(sse: Mapping[int, float], k: int) -> float:
    """How much more steeply SSE falls into K than out of it, on logarithmic axes.

    Without clusters SSE follows a power of K, which gives 1. Only K − 1, K and K + 1 count, so the range does not.
    """
    if sse[k] == 0:
        return inf
    if not sse.get(k + 1):
        return 1.0
    before = log(sse[k - 1] / sse[k]) / log(k / (k - 1))
    after = log(sse[k] / sse[k + 1]) / log((k + 1) / k)
    return max(before, 0) / max(after, 1e-9)


def valley_depths(points: Floats, labels: Labels, centers: Floats) -> Floats:
    """For each pair of clusters, how far the density dips between them, in standard errors of a count.

    Their points are projected on the line through the centroids, and counted in a window a quarter of that distance
    wide. The depth is the most that a window falls short of the fullest one on either side of it.
    """
    k, width = len(centers), _BINS + 2 * _WINDOW
    residuals = points - centers[labels]
    along = residuals @ centers.T
    along -= along[np.arange(len(points)), labels][:, None]
    # A point pulls its own centroid towards it, which in many dimensions would dig a valley by itself.
    along += (np.einsum("ij,ij->i", residuals, residuals) / np.maximum(np.bincount(labels) - 1, 1)[labels])[:, None]
    apart = np.array([((centers - center) ** 2).sum(axis=1) for center in centers])
    along *= (_BINS / np.where(apart > 0, apart, inf))[labels]
    bins = np.clip(along + (_WINDOW + 1), 0, width + 1).astype(np.int64)  # the outer two catch all beyond
    bins += (labels[:, None] * k + np.arange(k)) * (width + 2)
    counts = np.bincount(bins.ravel(), minlength=k * k * (width + 2)).reshape(k, k, -1)[:, :, 1:-1]
    running = np.cumsum(counts + counts.transpose(1, 0, 2)[:, :, ::-1], axis=2)
    windows = running[:, :, _WINDOW - 1 :].copy()
    windows[:, :, 1:] -= running[:, :, :-_WINDOW]
    level = np.sqrt(2 * (windows + 0.375))  # Anscombe: the difference of two such levels has a variance of 1
    rims = np.minimum(np.maximum.accumulate(level, 2), np.maximum.accumulate(level[:, :, ::-1], 2)[:, :, ::-1])
    depths: Floats = (rims - level).max(axis=2)
    np.fill_diagonal(depths, inf)
    return depths


def weakest_valley(points: Floats, labels: Labels) -> float:
    points, labels = points[labels >= 0], compacted(labels[labels >= 0])
    if not len(labels) or labels.max() < 1:
        return 0.0
    return float(valley_depths(points, labels, terms_of(points, labels).centers).min())


def deepest_divide(depths: Floats) -> float:
    """The deepest valley that parts the clusters into two sides, taken where it is shallowest."""
    reach, deepest = depths[0].copy(), 0.0
    left = np.arange(len(depths)) > 0
    while left.any():
        nearest = np.flatnonzero(left)[reach[left].argmin()]
        deepest, left[nearest] = max(deepest, reach[nearest]), False
        reach = np.minimum(reach, depths[nearest])
    return float(deepest)


def dither_for(points: Floats, seed: int) -> Floats:
    """Noise that spreads counts and ratings over their rounding step, whose gaps would pass for valleys."""
    steps = np.diff(np.sort(points, axis=0), axis=0)
    levels = (steps > 0).sum(axis=0) + 1
    step = np.where((levels >= 3) & (levels <= len(points) / 5), np.where(steps > 0, steps, inf).min(axis=0), 0)
    return np.asarray(step * random_stream(seed, "dither").uniform(-0.5, 0.5, points.shape))


def score_chain(points: Floats, fits: Sequence[KMeansFit], ks: Sequence[int]) -> dict[int, Score]:
    """Scores for those of `ks` that the fits for K = 1, 2, ... reach."""
    sse = {fit.k: fit.sse for fit in fits}
    return {k: Score(sharpness(sse, k), weakest_valley(points, fits[k - 1].labels)) for k in ks if k in sse}


def best_k(scores: Mapping[int, Score]) -> int:
    return max(scores, key=lambda k: scores[k].value)
