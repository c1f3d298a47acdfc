"""One dataset from question to answer."""

from collections.abc import Callable, Sequence
from functools import cache

from report_gen.engine.arrays import distinct_rows, random_stream, sample_rows
from report_gen.engine.describe.profiles import profile
from report_gen.engine.describe.projection import project, split_levels
from report_gen.engine.describe.worked import telling_rows, work_out
from report_gen.engine.evidence.paths import Paths
from report_gen.engine.evidence.stability import DISSOLVED, start_sensitivity, start_stability
from report_gen.engine.indices.agreement import adjusted_rand, cross_table
from report_gen.engine.results import Analysis, Clustering, Question
from report_gen.engine.sweep import fit_all, measure_all
from report_gen.engine.verdict import dissent, index_picks, judge
from report_gen.engine.verdict.selection import with_doubt
from report_gen.parallel.runner import Runner

HORIZON = 15  # K-means always looks this far, to notice a range that stops short
PATH_ROWS = 2_000


def analyse(question: Question, runner: Runner, progress: Callable[[str], None] = lambda step: None) -> Analysis:
    points = question.metric.conditioned(question.points, question.metric.origin(question.points))
    most = distinct_rows(points, max(question.ks[-1], HORIZON) + 1) if question.methods else 0
    ks = [k for k in question.ks if k <= min(most, len(points) - 1)]
    several = len(question.methods) + len(question.given) > 1
    path_rows = sample_rows(len(points), PATH_ROWS * (1 + several), random_stream(question.seed, "paths"))

    progress("clustering")
    pending_paths = runner.map(Paths.among, [question.metric], points, path_rows, question.seed)
    paths = cache(lambda: next(pending_paths))
    fitted = fit_all(question, points, ks, most, paths, runner)
    rerun_ks = [k for k in ks if k > 1 and 2 * k <= len(points)]
    has_kmeans = "kmeans" in fitted.fits and bool(rerun_ks)
    finish_sensitivity = start_sensitivity(points, question, rerun_ks, runner) if has_kmeans else None

    progress("silhouettes")
    clusterings, scored = measure_all(question, points, fitted, runner)
    curves = {name: {found.k: found for found in clusterings if found.algorithm == name} for name in fitted.fits}
    picks = {name: index_picks(curve, fitted) for name, curve in curves.items() if len(curve) > 1}
    verdict, contenders, shape = judge(points, curves, picks, fitted, paths())

    progress("checking stability")
    detailed = _detailed(question.choose, verdict.best, clusterings)
    checked = [found for found in dict.fromkeys([verdict.best, detailed]) if not found.given]
    finish_stability = {found: start_stability(points, found, question, runner) for found in checked}
    beside = verdict.runner_up if detailed is verdict.best else verdict.best
    asked = dict.fromkeys(question.explain or [], "asked")
    if question.explain is None:
        asked = telling_rows(scored.rows, detailed.widths, detailed.labels)
    worked = list(runner.map(work_out, asked.items(), points, detailed.labels, question.metric))
    groups = [(point.own, point.others[0]) for point in worked]
    needed = [*asked, *(row for pair in groups for group in pair if group for row, _ in group.first)]
    projection = project(question, points, [found.labels for found in (detailed, beside) if found], needed)
    described = profile(question, points, detailed, scored)
    stability = {found: finish() for found, finish in finish_stability.items()}
    if (
        verdict.best in stability
        and stability[verdict.best].jaccard.min() < DISSOLVED
        and len(points) >= 5 * verdict.best.k
    ):
        verdict = with_doubt(verdict, "unstable")
    kmeans_best = next((found.clustering for found in contenders if found.clustering.algorithm == "kmeans"), None)
    sensitivity = finish_sensitivity(kmeans_best) if finish_sensitivity and kmeans_best is verdict.best else None

    sampled = {method.name: method.fitted_rows(*points.shape) for method in question.methods}
    return Analysis(
        clusterings=clusterings,
        skipped=[k for k in question.ks if k not in ks] if question.methods else [],
        picks=picks,
        contenders=contenders,
        agreement=[[adjusted_rand(a.clustering.labels, b.clustering.labels) for b in contenders] for a in contenders],
        verdict=verdict,
        dissent=dissent(verdict.best, curves[verdict.best.algorithm], picks.get(verdict.best.algorithm, {})),
        structure=fitted.structure,
        shape=shape,
        sensitivity=sensitivity,
        fitted_rows={name: rows for name, rows in sampled.items() if rows < len(points)},
        path_rows=len(path_rows),
        scored=scored,
        detailed=detailed,
        beside=beside,
        overlap=cross_table(beside.labels, detailed.labels) if beside else None,
        stability=stability.get(detailed),
        profile=described,
        projection=projection,
        levels=split_levels(clusterings, detailed),
        worked=worked,
    )


def _detailed(k: int | None, best: Clustering, clusterings: Sequence[Clustering]) -> Clustering:
    matches = [found for found in clusterings if found.k == k]
    return next((found for found in matches if found.algorithm == best.algorithm), matches[0] if matches else best)
