"""Would the answer hold up under resampling, another seed or another scaling?"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from report_gen.engine.algorithms import Method, start_fits
from report_gen.engine.algorithms.kmeans_search import grow, search_trials
from report_gen.engine.arrays import (
    Floats,
    Ints,
    Labels,
    cluster_sizes,
    distinct_rows,
    middle,
    random_stream,
    sample_rows,
)
from report_gen.engine.evidence.valleys import best_k, dither_for, score_chain
from report_gen.engine.indices.agreement import adjusted_rand, cross_table
from report_gen.engine.indices.estimate import stratified
from report_gen.engine.metrics import Metric
from report_gen.engine.results import Clustering, Question
from report_gen.parallel.runner import Inline, Runner

RESAMPLES = 20
KEPT_SHARE = 0.63  # of the rows, in a bootstrap sample
MOST_ROWS = 2_000
DISSOLVED = 0.6  # Hennig's mark for a Jaccard index that shows no real cluster


@dataclass(frozen=True)
class Stability:
    """Hennig's (2007) mean Jaccard index between each cluster and its best match in a bootstrap refit."""

    jaccard: Floats
    rows: int
    resamples: int = RESAMPLES


@dataclass(frozen=True)
class Rerun:
    k: int
    agreement: float | None  # adjusted Rand index with the first run's clusters, at the first run's K


@dataclass(frozen=True)
class Sensitivity:
    """What the K-means rule says on a rerun."""

    k: int
    seed: Rerun
    scaling: Rerun | None
    rows: int


def _sample_size(points: Floats, k: int) -> int:
    return max(int(np.clip(100_000 // points.shape[1], MOST_ROWS // 4, MOST_ROWS)), 40 * k)


def start_stability(points: Floats, found: Clustering, question: Question, runner: Runner) -> Callable[[], Stability]:
    size = _sample_size(points, found.k)
    rows = np.arange(len(points)) if len(points) <= size else stratified([found.labels], question.seed, size).rows
    given = next((method.arguments for method in question.methods if method.name == found.algorithm), {})
    arguments = {**given, **found.arguments}
    if "min_cluster_size" in arguments:
        # As the others are held to their K, HDBSCAN is held to clusters of about the size that it found.
        arguments["min_cluster_size"] = max(2, round(KEPT_SHARE * cluster_sizes(found.labels[rows]).min() / 2))
        arguments["min_samples"] = max(2, round(KEPT_SHARE * arguments["min_samples"]))
    method = Method(found.algorithm, arguments)
    shared = points[rows], found.labels[rows], method, question.metric, question.seed
    pending = runner.map(_resampled, range(RESAMPLES), *shared)

    def finish() -> Stability:
        matches = np.array(list(pending))
        return Stability(np.nansum(matches, axis=0) / np.maximum((~np.isnan(matches)).sum(axis=0), 1), len(rows))

    return finish


def _resampled(points: Floats, labels: Labels, method: Method, metric: Metric, seed: int, number: int) -> Floats:
    """Rows drawn twice count once, as in Hennig's clusterboot: copies would pass for dense spots."""
    rng, k = random_stream(seed, "bootstrap", number), int(labels.max()) + 1
    rows = np.unique(rng.integers(len(points), size=len(points)))
    again = np.zeros(len(rows), dtype=np.int32)
    if method.name == "kmeans":
        again = grow(points[rows], np.ones(len(rows)), k, 4, rng)[-1].labels
    elif len(rows) > 2:
        reachable = distinct_rows(points[rows], k)
        fits = next(start_fits(method, points[rows], [reachable], metric, seed + number, Inline()))
        again = fits[0].labels if fits else again
    shared = cross_table(labels[rows], again)
    sizes = np.bincount(labels[rows] + 1, minlength=k + 1)[1:]
    union = sizes[: len(shared), None] + np.bincount(again + 1)[1:] - shared
    jaccard = np.zeros(k)
    jaccard[: len(shared)] = (shared / np.maximum(union, 1)).max(axis=1, initial=0)
    return np.where(sizes > 0, jaccard, np.nan)


def start_sensitivity(
    points: Floats, question: Question, ks: Sequence[int], runner: Runner
) -> Callable[[Clustering], Sensitivity]:
    rows = sample_rows(len(points), 2 * _sample_size(points, max(ks)), random_stream(question.seed, "rerun"))
    variants = [points[rows]]
    if points.shape[1] > 1 and not question.metric.by_direction:
        raw = question.values[rows] - middle(question.values)
        spread = raw.std(axis=0)
        variants.append(raw / np.where(spread > 0, spread, 1) if question.points is question.values else raw)
    pending = runner.map(_rerun, variants, ks, question.seed + 1)

    def finish(found: Clustering) -> Sensitivity:
        reruns = [
            Rerun(k, adjusted_rand(labelings[found.k - 1], found.labels[rows]) if found.k <= len(labelings) else None)
            for k, labelings in pending
        ]
        return Sensitivity(found.k, reruns[0], reruns[1] if len(reruns) > 1 else None, len(rows))

    return finish


def _rerun(ks: Sequence[int], seed: int, points: Floats) -> tuple[int, list[Ints]]:
    fits = grow(
        points, np.ones(len(points)), max(ks) + 1, max(5, search_trials(points) // 3), random_stream(seed, "rerun")
    )
    scores = score_chain(points + dither_for(points, seed), fits, ks)
    return best_k(scores) if scores else len(fits), [fit.labels for fit in fits]
