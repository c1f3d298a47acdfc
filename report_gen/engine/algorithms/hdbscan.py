"""HDBSCAN (Campello, Moulavi and Sander 2013): dense groups of any shape, and noise."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
from pydantic import Field

from report_gen.engine.algorithms.base import Algorithm, Arguments, Fit
from report_gen.engine.algorithms.models import FittedRows, Model
from report_gen.engine.arrays import Labels
from report_gen.engine.paths import Paths, usual_rank
from report_gen.engine.sample import Sample
from report_gen.parallel.runner import Runner

SETTINGS = ((3, 0.02), (10, 0.02), (5, 0.1))  # min_samples, and the smallest cluster's share of the rows
TIE = 0.05  # in path silhouette
KEPT_SHARE = 0.63  # of the rows, in a bootstrap sample


class HdbscanArguments(Arguments):
    """Density-based clustering, which finds its own K and noise."""

    min_cluster_size: Annotated[int, Field(ge=2)] | None = None
    """Default: 2% or 10% of the rows, and at least 5, by path silhouette."""
    min_samples: Annotated[int, Field(ge=1, le=1000)] | None = None
    """Default: 3, 5 or 10, by path silhouette."""


class Hdbscan(Algorithm):
    name = "hdbscan"
    votes = False  # its noise would agree with no other clustering
    follows_density = True
    accepts = HdbscanArguments
    takes_k = False

    def most_rows(self, columns: int) -> int:
        """Its time grows with the square of the rows."""
        return int(np.clip(320_000 // columns, 2_000, 20_000))

    def fit(self, sample: Sample, ks: Sequence[int], runner: Runner, starts: Sequence[Model] = ()) -> list[Fit]:
        """Of a few settings, the widest gaps; in a tie the smaller clusters allowed, then the least noise."""
        least = max(2, min(5, sample.population // 3))
        settings = dict.fromkeys(
            (
                self.arguments.get("min_samples", samples),
                self.arguments.get("min_cluster_size", max(least, int(share * sample.population))),
            )
            for samples, share in SETTINGS
        )
        ranks = sorted({usual_rank(sample), *(_rank(samples, sample) for samples, _ in settings)})
        graph = next(runner.map(Sample.nearest, ranks[-1:], sample))
        paths = dict(zip(ranks, runner.map(Paths.among, ranks, sample, graph), strict=True))
        fits = [_fit(sample, paths[_rank(samples, sample)], samples, size) for samples, size in settings]
        scores = [paths[usual_rank(sample)].silhouette(fit.labels) for fit in fits]
        tied = [fit for fit, score in zip(fits, scores, strict=True) if score >= max(scores) - TIE]
        return [min(tied, key=lambda fit: (fit.k < 2, fit.arguments["min_cluster_size"], np.sum(fit.labels < 0)))]

    def refit(self, sample: Sample, fits: Sequence[Fit]) -> list[Labels]:
        """With the same settings, scaled to the fewer rows."""
        labelings = []
        for fit in fits:
            samples = max(2, round(KEPT_SHARE * fit.arguments["min_samples"]))
            rank = _rank(samples, sample)
            paths = Paths.among(sample, sample.nearest(rank), rank)
            labelings.append(_fit(sample, paths, samples, fit.arguments["min_cluster_size"]).labels)
        return labelings


def _rank(min_samples: int, sample: Sample) -> int:
    """A row is the first of its own samples."""
    return min(min_samples, len(sample.rows)) - 1


def _fit(sample: Sample, paths: Paths, min_samples: int, size: int) -> Fit:
    min_samples = min(min_samples, len(sample.rows))
    labels = paths.dense_groups(max(2, round(size * len(sample.rows) / sample.population)))
    labels = sample.reunited(labels)
    model = FittedRows(labels, sample.points, sample.metric.is_absolute)
    return Fit(labels, model, {"min_cluster_size": size, "min_samples": min_samples}).numbered()
