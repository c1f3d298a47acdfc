"""K-medoids (Kaufman and Rousseeuw 1990): each cluster is the rows nearest to one real row, under any distance."""

from collections.abc import Sequence

import numpy as np

from report_gen.engine.algorithms.base import EVERY_ROW, Algorithm, Fit, highest_score
from report_gen.engine.algorithms.kmeans_search import grow
from report_gen.engine.algorithms.models import Model, Nearest, NearestInTable
from report_gen.engine.arrays import Floats, Ints, Labels, random_stream, sample_rows
from report_gen.engine.kernels.medoids import swap_medoids
from report_gen.engine.metrics import Metric, squared_distances
from report_gen.engine.results import Candidate
from report_gen.engine.sample import Sample
from report_gen.parallel.runner import Runner

SWAPPED_ROWS = 2_000  # the medoids are found on these, and then improved on all rows
SMALL_TABLE = 500  # up to here, and on a sample, swaps start from several places
RESTARTS = 3
CONTENDERS = 100  # of a cluster's rows, for its medoid
JUDGES = 20_000  # of a cluster's rows, which the contenders are measured against
ROUNDS = 5
CENTRAL_K, CENTRAL_ROWS = 15, 8


class KMedoids(Algorithm):
    name = "kmedoids"
    family = "round"
    takes_table = True
    elbow = "own"

    def most_rows(self, columns: int) -> int:
        return EVERY_ROW

    def fit(self, sample: Sample, ks: Sequence[int], runner: Runner, starts: Sequence[Model] = ()) -> list[Fit]:
        rows = sample_rows(len(sample.rows), max(SWAPPED_ROWS, 4 * max(ks)), random_stream(sample.seed, "medoids"))
        chain = next(runner.map(_swapped, [max(ks)], sample.points, sample.metric, rows, sample.seed))
        wanted = [chain[k - 1] for k in ks if k <= len(chain)]
        fits = runner.map(_finished, wanted, sample.points, sample.metric, len(rows) < len(sample.rows))
        return [fit for fit, medoids in zip(fits, wanted, strict=True) if fit.k == len(medoids)]

    def select(self, curve: Sequence[Candidate]) -> Candidate:
        return highest_score(curve)


def _swapped(points: Floats, metric: Metric, rows: Ints, seed: int, most: int) -> list[Ints]:
    """The medoids for K = 1 to `most`, each K grown from the one before by the row that helps most."""
    rng = random_stream(seed, "swaps")
    if len(rows) < len(points) and not metric.is_table:
        rows = np.union1d(rows, _central_rows(points, rows, most, rng))
    table = metric.table(points, rows)
    medoids = np.array([table.sum(axis=1).argmin()], dtype=np.int32)
    chain = [rows[medoids]]
    restarts = RESTARTS if len(rows) <= SMALL_TABLE or len(rows) < len(points) else 0
    while len(medoids) < most and (nearest := table[medoids].min(axis=0)).any():
        tried = sample_rows(len(rows), SMALL_TABLE, rng)
        added = tried[np.minimum(table[tried], nearest).sum(axis=1).argmin()]
        starts = [np.append(medoids, added).astype(np.int32)]
        for _ in range(restarts if len(medoids) < CENTRAL_K else 0):
            starts.append(rng.choice(len(rows), len(medoids) + 1, replace=False).astype(np.int32))
        for start in starts:
            swap_medoids(table, start)
        medoids = min(starts, key=lambda start: table[start].min(axis=0).sum())
        chain.append(rows[medoids])
    return chain


def _central_rows(points: Floats, rows: Ints, most: int, rng: np.random.Generator) -> Ints:
    """Those nearest to K-means centres. A sample lacks the few rows between groups, which make good medoids."""
    fits = grow(points[rows], np.ones(len(rows)), min(most, CENTRAL_K), 4, rng)
    stride = len(points) // JUDGES + 1
    distances = squared_distances(np.vstack([fit.centers for fit in fits]), points[::stride])
    return np.asarray(np.argpartition(distances, CENTRAL_ROWS, axis=1)[:, :CENTRAL_ROWS] * stride).ravel()


def _finished(points: Floats, metric: Metric, improve: bool, medoids: Ints) -> Fit:
    model = _model(points, metric, medoids)
    labels = model.assign(points)
    for _ in range(ROUNDS if improve else 0):
        better = np.array([_medoid(points, metric, labels, cluster, row) for cluster, row in enumerate(medoids)])
        if (better == medoids).all():
            break
        medoids = better
        model = _model(points, metric, medoids)
        labels = model.assign(points)
    return Fit(labels, model).numbered()


def _model(points: Floats, metric: Metric, medoids: Ints) -> Model:
    if metric.is_table:
        return NearestInTable(np.arange(len(medoids), dtype=np.int32), medoids)
    return Nearest.of_centers(points[medoids], metric.is_absolute)


def _medoid(points: Floats, metric: Metric, labels: Labels, cluster: int, current: int) -> int:
    """The best of the members that lie nearest to the cluster's middle."""
    members = np.flatnonzero(labels == cluster)
    if not len(members):
        return current
    judges = members[:: len(members) // JUDGES + 1]
    if metric.is_table:
        remoteness = points[np.ix_(members, judges[:: len(judges) // 200 + 1])].sum(axis=1)
    elif metric.is_absolute:
        remoteness = abs(points[members] - np.median(points[judges], axis=0)).sum(axis=1)
    else:
        remoteness = ((points[members] - points[judges].mean(axis=0)) ** 2).sum(axis=1)
    contenders = np.append(current, members[np.argsort(remoteness, kind="stable")[:CONTENDERS]])
    return int(contenders[metric.table(points, contenders, judges).sum(axis=1).argmin()])
