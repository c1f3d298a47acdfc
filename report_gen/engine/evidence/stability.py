"""Would it come back? Hennig's (2007) mean Jaccard index between each cluster and its best match in a refit."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from report_gen.engine.algorithms.base import Algorithm, Fit
from report_gen.engine.arrays import Floats, Labels, random_stream, reduced
from report_gen.engine.indices.agreement import cross_table
from report_gen.engine.indices.estimate import LEAST_PER_STRATUM, stratified
from report_gen.engine.sample import Sample
from report_gen.parallel.runner import Runner

RESAMPLES = 20
MOST_ROWS = 1_000
ROWS_PER_CLUSTER = 40


def stability(
    whole: Sample, shared: Sample, algorithm: Algorithm, fits: Sequence[Fit], runner: Runner, thrifty: bool
) -> list[Floats]:
    """For each fit, by cluster. `fits` have the labels of all rows. `thrifty` refits a wide table in its components."""
    resamples = RESAMPLES
    size = max(MOST_ROWS, ROWS_PER_CLUSTER * max(fit.k for fit in fits))
    if algorithm.follows_density:  # thinning the rows opens gaps of its own
        size = len(shared.rows)
        resamples //= 2
    rows = shared.rows[:size]
    smallest = min(np.bincount(fit.labels[rows] + 1, minlength=fit.k + 1)[1:].min() for fit in fits)
    if size < len(whole.rows) and (size > len(rows) or smallest < LEAST_PER_STRATUM):
        rows = stratified([fit.labels for fit in fits], whole.seed, size).rows
    fits = [replace(fit, labels=fit.labels[rows]) for fit in fits]
    sample = whole.take(rows)
    if thrifty and sample.metric.has_centroids and not algorithm.weighs_columns:
        sample = replace(sample, points=reduced(sample.points))
    by_fit = map(np.array, zip(*runner.map(_resampled, range(resamples), sample, algorithm, fits), strict=True))
    return [np.nansum(jaccards, axis=0) / np.maximum((~np.isnan(jaccards)).sum(axis=0), 1) for jaccards in by_fit]


def _resampled(sample: Sample, algorithm: Algorithm, fits: Sequence[Fit], number: int) -> list[Floats]:
    """Rows drawn twice count once, as in Hennig's clusterboot: copies would pass for dense spots."""
    count = len(sample.rows)
    rows = np.unique(random_stream(sample.seed, "bootstrap", number).integers(count, size=count))
    again = [np.zeros(len(rows), dtype=np.int32)] * len(fits)
    if len(rows) > 2:
        again = algorithm.refit(replace(sample.take(rows), seed=sample.seed + number + 1), fits)
    return [_jaccard(fit.labels[rows], labels, fit.k) for fit, labels in zip(fits, again, strict=True)]


def _jaccard(labels: Labels, again: Labels, k: int) -> Floats:
    """NaN for a cluster that has no row here."""
    both = cross_table(labels, again)
    sizes = np.bincount(labels + 1, minlength=k + 1)[1:]
    either = sizes[: len(both), None] + np.bincount(again + 1)[1:] - both
    jaccard = np.zeros(k)
    jaccard[: len(both)] = (both / np.maximum(either, 1)).max(axis=1, initial=0)
    return np.where(sizes > 0, jaccard, np.nan)
