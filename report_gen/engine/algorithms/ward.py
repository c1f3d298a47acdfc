"""Ward's method (1963): one tree of merges, cut at every K."""

from collections.abc import Sequence

import numpy as np

from report_gen.engine.algorithms.base import Algorithm, Fit, highest_score
from report_gen.engine.algorithms.models import Model, Nearest
from report_gen.engine.arrays import Floats, principal_axes
from report_gen.engine.results import Candidate
from report_gen.engine.sample import Sample
from report_gen.parallel.runner import Runner


class Ward(Algorithm):
    name = "ward"
    family = "round"
    elbow = "own"

    def most_rows(self, columns: int) -> int:
        """Its memory grows with the square of the rows."""
        return int(np.clip(400_000 // columns, 2_000, 6_000))

    def fit(self, sample: Sample, ks: Sequence[int], runner: Runner, starts: Sequence[Model] = ()) -> list[Fit]:
        return next(runner.map(_cuts, [ks], sample.points))

    def select(self, curve: Sequence[Candidate]) -> Candidate:
        return highest_score(curve)


def _cuts(points: Floats, ks: Sequence[int]) -> list[Fit]:
    from scipy.cluster.hierarchy import fcluster, ward

    wide = points.shape[1] > len(points)
    tree = ward(points @ principal_axes(points, len(points)) if wide else points)
    tree[:, 2] = np.arange(len(tree))  # cut by the order of merges, so that tied heights still give every K
    cuts = ((fcluster(tree, k, "maxclust") - 1).astype(np.int32) for k in ks)
    return [Fit(labels, Nearest(labels, points)).numbered() for labels in cuts]
