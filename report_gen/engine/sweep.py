"""Fit every algorithm at every K, and measure all the clusterings together."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from report_gen.engine.algorithms import Fit, best_by_paths, start_fits
from report_gen.engine.algorithms.kmeans_search import fit_kmeans
from report_gen.engine.arrays import Floats, Labels, random_stream, sample_rows
from report_gen.engine.evidence.paths import Paths
from report_gen.engine.evidence.structure import Structure, start_structure_test
from report_gen.engine.evidence.valleys import Score, dither_for, sharpness, weakest_valley
from report_gen.engine.indices import INDICES
from report_gen.engine.indices.agreement import adjusted_rand
from report_gen.engine.indices.base import terms_of
from report_gen.engine.indices.estimate import Sample, every_row, is_affordable, stratified
from report_gen.engine.indices.silhouette_sweep import silhouettes
from report_gen.engine.results import Clustering, Question
from report_gen.parallel.runner import Runner

VALLEY_ROWS = 10_000


@dataclass(frozen=True)
class Fitted:
    fits: Mapping[str, Sequence[Fit]]  # by algorithm, within the range
    scores: Mapping[str, Mapping[int, Score]]  # by algorithm, also for the K's around the range
    structure: Structure | None
    kmeans: Mapping[int, Labels]


def fit_all(
    question: Question, points: Floats, ks: Sequence[int], most: int, paths: Callable[[], Paths], runner: Runner
) -> Fitted:
    """Our K-means runs for K = 1 to `most` whatever the algorithms, since the test for structure rests on it."""
    fits: dict[str, Sequence[Fit]] = {}
    scores: dict[str, Mapping[int, Score]] = {}
    structure, kmeans = None, {}
    given = {name: [Fit(labels)] for name, labels in question.given.items()}
    if question.methods:
        every_k = range(1, most + 1)
        own = fit_kmeans(points, every_k, question.seed, runner)
        compare = start_structure_test(points, max(ks[-1] + 1, 11), question.seed, runner)
        pending = {
            method.name: start_fits(
                method,
                question.points if method.name == "sklearn-kmeans" and not question.metric.by_direction else points,
                every_k if method.name == "ward" else ks,
                question.metric,
                question.seed,
                runner,
            )
            for method in question.methods
            if method.name != "kmeans"
        }
        kmeans = {k: fit.labels for k, fit in own.items()}
        scores["kmeans"] = _scores(question, points, kmeans, {k: fit.sse for k, fit in own.items()}, ks, runner)
        scores["sklearn-kmeans"] = scores["kmeans"]  # its poorer optima would put false elbows in the curve
        structure = compare(own, scores["kmeans"])
        for method in question.methods:
            if method.name == "kmeans":
                fits["kmeans"] = [Fit(kmeans[k]) for k in ks]
                continue
            found = [fit for part in pending[method.name] for fit in part]
            if method.name == "ward":
                cuts = {fit.k: fit.labels for fit in found}
                sse = [terms.within.sum() for terms in runner.map(terms_of, cuts.values(), points)]
                scores["ward"] = _scores(question, points, cuts, dict(zip(cuts, sse, strict=True)), ks, runner)
            fits[method.name] = [best_by_paths(found, paths())] if method.name == "hdbscan" else _in_range(found, ks)
        if not any(fit.k > 1 for found in (*fits.values(), *given.values()) for fit in found):
            fits["kmeans"] = [Fit(kmeans[k]) for k in ks]  # someone who must split still needs a split
    if not question.metric.is_table:
        for name, (fit,) in given.items():
            scores[name] = {fit.k: Score(1.0, _valleys(question, points, [fit.labels], runner)[0])}
    return Fitted(fits | given, scores, structure, kmeans)


def _in_range(fits: Sequence[Fit], ks: Sequence[int]) -> list[Fit]:
    by_k = {fit.k: fit for fit in reversed(fits)}
    return [by_k[k] for k in ks if k in by_k]


def _scores(
    question: Question,
    points: Floats,
    labelings: Mapping[int, Labels],
    sse: Mapping[int, float],
    ks: Sequence[int],
    runner: Runner,
) -> dict[int, Score]:
    """The last K has no successor to measure its elbow by, and K's near the row count have no meaning."""
    scored = [k for k in labelings if k > 1 and (k in ks or (3 * k <= len(points) and (k + 1 in sse or not sse[k])))]
    valleys = _valleys(question, points, [labelings[k] for k in scored], runner)
    return {
        k: Score(sharpness(sse, k) if 2 * k <= len(points) or not sse[k] else 0.0, valley)
        for k, valley in zip(scored, valleys, strict=True)
    }


def _valleys(question: Question, points: Floats, labelings: Sequence[Labels], runner: Runner) -> list[float]:
    size = int(np.clip(1_000_000 // points.shape[1], VALLEY_ROWS // 5, VALLEY_ROWS))
    rows = sample_rows(len(points), size, random_stream(question.seed, "valleys"))
    sample = points[rows]
    sample += dither_for(sample, question.seed)
    return list(runner.map(weakest_valley, [labels[rows] for labels in labelings], sample))


def measure_all(question: Question, points: Floats, fitted: Fitted, runner: Runner) -> tuple[list[Clustering], Sample]:
    named = [(name, fit) for name, fits in fitted.fits.items() for fit in fits]
    labelings = [fit.labels for _, fit in named]
    exact = question.exact or is_affordable(points, question.metric)
    scored = every_row(len(points)) if exact else stratified(labelings, question.seed)
    has_centroids = question.metric.has_centroids
    all_terms = runner.map(terms_of, labelings, points) if has_centroids else (None for _ in named)
    all_widths = silhouettes(points, labelings, question.metric, runner, None if exact else scored.rows)
    clusterings = []
    for (name, fit), terms, widths in zip(named, all_terms, all_widths, strict=True):
        values = {index.key: index.compute(terms) if terms else None for index in INDICES if index.compute}
        values["silhouette"], margin = scored.mean(widths) if fit.k < (fit.labels >= 0).sum() else (None, None)
        errors = {} if margin is None else {"silhouette": margin}
        if name == "kmeans" and has_centroids and fitted.structure:
            values["gap"] = None
            if gap := fitted.structure.gaps.get(fit.k):
                values["gap"], errors["gap"] = gap.value, gap.error
        if terms and fit.inertia is not None:
            values["sse"] = fit.inertia
        if fit.bic is not None:
            values["bic"] = fit.bic
        if question.truth is not None:
            # Noise counts as one more class here, or discarding rows would raise the agreement.
            values["adjusted_rand"] = adjusted_rand(fit.labels + 1, question.truth)
        noise, score = float(np.mean(fit.labels < 0)), fitted.scores.get(name, {}).get(fit.k)
        given = name in question.given
        clusterings.append(
            Clustering(name, fit.k, fit.labels, given, terms, values, errors, widths, noise, score, fit.arguments)
        )
    return clusterings, scored
