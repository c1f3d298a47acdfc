"""K-means on the columns prepared in two other ways."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from report_gen.engine.algorithms.base import Algorithm, Fit
from report_gen.engine.algorithms.kmeans_search import grow
from report_gen.engine.algorithms.models import Model, Nearest
from report_gen.engine.arrays import Floats, Ints, random_stream, reduced
from report_gen.engine.kernels.kmeans import cluster_terms
from report_gen.engine.sample import Sample
from report_gen.parallel.runner import Runner

NORMAL_SHARE = 1 - 2 / np.pi  # of a normal column's variance that the best cut leaves (Engelman and Hartigan 1969)
MARGIN = 1.1  # over the root of the rows: about three times what chance moves that share by
FEW = 1 / 5  # of the columns; a larger share is not drowned
TRIALS = 5


class RangeKMeans(Algorithm):
    """Dividing by the range, and not by the spread, keeps the weight of a column whose spread comes from its groups
    (Milligan and Cooper 1988).
    """

    name = "range-kmeans"
    weighs_columns = True

    def most_rows(self, columns: int) -> int:
        return 10_000

    def fit(self, sample: Sample, ks: Sequence[int], runner: Runner, starts: Sequence[Model] = ()) -> list[Fit]:
        spans = np.ptp(sample.points, axis=0)
        weights = 1 / np.where(spans > 0, spans, np.inf)
        for block in sample.categories:
            weights[block] /= np.sqrt(2)  # a mismatch differs in two coordinates, and counts as one whole range
        return next(runner.map(_fit, [ks], sample, None, weights))


class SparseKMeans(Algorithm):
    """Keeps only the few columns that show groups one by one, where the many others would drown them.

    It is a screen of single columns, and not Witten and Tibshirani's method, which fits weights.
    """

    name = "sparse-kmeans"
    weighs_columns = True

    def most_rows(self, columns: int) -> int:
        return 10_000

    def fit(self, sample: Sample, ks: Sequence[int], runner: Runner, starts: Sequence[Model] = ()) -> list[Fit]:
        columns = _telling_columns(sample)
        return next(runner.map(_fit, [ks], sample, columns, None)) if len(columns) else []


def _telling_columns(sample: Sample) -> Ints:
    """Those that one cut divides better than it would a normal column, if they are few. Not flags or spikes."""
    ordered = np.sort(np.asfortranarray(sample.points - sample.points.mean(axis=0)), axis=0)
    count = len(ordered)
    left = np.arange(1, count)[:, None]
    between = (np.cumsum(ordered, axis=0)[:-1] ** 2 * count / (left * (count - left))).max(axis=0)
    total = (ordered**2).sum(axis=0)
    has_spike = (ordered[count // 10 + 1 :] == ordered[: -(count // 10 + 1)]).any(axis=0)
    telling = np.flatnonzero(~has_spike & (total - between < total * (NORMAL_SHARE - MARGIN / np.sqrt(count))))
    return telling if len(telling) <= FEW * len(total) else telling[:0]


def _fit(sample: Sample, columns: Ints | None, weights: Floats | None, ks: Sequence[int]) -> list[Fit]:
    view = Nearest(np.zeros(0, dtype=np.int32), sample.points[:0], columns=columns, weights=weights)
    points = view.seen(sample.points)
    chain = grow(reduced(points), np.ones(len(points)), max(ks), TRIALS, random_stream(sample.seed, "weighted"))
    arguments = {} if columns is None else {"columns": len(columns)}
    fits = []
    for found in (chain[k - 1] for k in ks if k <= len(chain)):
        centers = cluster_terms(points, np.ones(len(points)), found.labels, found.k)[0]
        model = replace(view, clusters=np.arange(found.k, dtype=np.int32), points=centers)
        fits.append(Fit(model.assign(sample.points), model, arguments).numbered())
    return [fit for fit in fits if fit.k == fit.model.k]
