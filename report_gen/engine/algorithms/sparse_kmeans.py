"""K-means on the few columns that show groups, where the many others would drown them."""

from collections.abc import Sequence

import numpy as np

from report_gen.engine.algorithms.base import Algorithm, Fit, highest_score
from report_gen.engine.algorithms.kmeans_search import fit_kmeans
from report_gen.engine.algorithms.models import Model, Nearest
from report_gen.engine.arrays import Floats, Ints
from report_gen.engine.results import Candidate
from report_gen.engine.sample import Sample
from report_gen.parallel.runner import Inline, Runner

NORMAL_SHARE = 1 - 2 / np.pi  # of a normal column's variance that the best cut leaves (Engelman and Hartigan 1969)
MARGIN = 1.1  # over the root of the rows: about three times what chance moves that share by
FEW = 1 / 3  # of the columns


class SparseKMeans(Algorithm):
    name = "sparse-kmeans"
    family = "round"
    elbow = "own"

    def most_rows(self, columns: int) -> int:
        return 10_000

    def fit(self, sample: Sample, ks: Sequence[int], runner: Runner, starts: Sequence[Model] = ()) -> list[Fit]:
        return next(runner.map(_fit, [ks], sample, _telling_columns(sample)))

    def select(self, curve: Sequence[Candidate]) -> Candidate:
        return highest_score(curve)

    def view(self, sample: Sample, fit: Fit) -> Floats:
        return sample.smooth[:, getattr(fit.model, "columns", None)]


def _telling_columns(sample: Sample) -> Ints:
    """Those that one cut divides better than it would a normal column, if they are few. Not flags or spikes."""
    ordered = np.sort(sample.points - sample.points.mean(axis=0), axis=0)
    count = len(ordered)
    left = np.arange(1, count)[:, None]
    between = (np.cumsum(ordered, axis=0)[:-1] ** 2 * count / (left * (count - left))).max(axis=0)
    total = (ordered**2).sum(axis=0)
    has_spike = (ordered[count // 10 + 1 :] == ordered[: -(count // 10 + 1)]).any(axis=0)
    telling = np.flatnonzero(~has_spike & (total - between < total * (NORMAL_SHARE - MARGIN / np.sqrt(count))))
    return telling if len(telling) <= FEW * len(total) else telling[:0]


def _fit(sample: Sample, columns: Ints, ks: Sequence[int]) -> list[Fit]:
    if not len(columns):
        return []
    points = np.ascontiguousarray(sample.points[:, columns])
    ks = [k for k in ks if k <= len(np.unique(points, axis=0))]
    found = fit_kmeans(points, ks, sample.seed, Inline(), trials=5).values() if ks else ()
    arguments = {"columns": len(columns)}
    return [Fit(fit.labels, Nearest.of_centers(seeds, columns=columns), arguments) for fit, seeds in found]
