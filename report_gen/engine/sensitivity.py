"""What the deciding rule says with another seed, or with the columns prepared another way."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from report_gen.engine.algorithms.base import Algorithm
from report_gen.engine.arrays import Labels, distinct_rows
from report_gen.engine.contest import Contest, hold_contest
from report_gen.engine.evidence.stability import start_stability
from report_gen.engine.indices.agreement import adjusted_rand
from report_gen.engine.question import Question
from report_gen.engine.results import Rerun, Sensitivity, Structure, Verdict
from report_gen.engine.sample import Sample
from report_gen.engine.verdict import judge
from report_gen.parallel.runner import Inline, Runner

MOST_ROWS = 1_000
ROWS_PER_CLUSTER = 40
FURTHER_K = 4  # past the recommended one
RESAMPLES = 10


def start_sensitivity(
    question: Question, contest: Contest, verdict: Verdict, runner: Runner
) -> Callable[[], Sensitivity | None]:
    if verdict.best.algorithm not in contest.runs or verdict.decider.algorithm not in contest.runs:
        return lambda: None
    size = min(max(MOST_ROWS, ROWS_PER_CLUSTER * verdict.best.k), len(contest.shared.rows))
    part = contest.shared.take(np.arange(size))
    variants = {"seed": replace(part, seed=part.seed + 1)}
    for name, prepared in question.variants.items():
        points = prepared(part.rows)
        variants[name] = replace(part, points=part.metric.conditioned(points, part.metric.origin(points)))
    names = dict.fromkeys([next(iter(contest.runs)), verdict.best.algorithm, verdict.decider.algorithm])
    algorithms = [contest.runs[name].algorithm for name in names]
    ks = [k for k in contest.ks if k <= max(verdict.best.k + FURTHER_K, 6)] or contest.ks[:1]
    must_split = verdict.confidence == "none"
    own = verdict.best.algorithm, verdict.best.k, verdict.best.labels[:size]
    pending = runner.map(_rerun, variants.values(), algorithms, ks, must_split, own)

    def finish() -> Sensitivity | None:
        reruns = {name: found for name, found in zip(variants, pending, strict=True) if found}
        return Sensitivity(verdict.best.k, reruns, size) if reruns else None

    return finish


def _rerun(
    algorithms: Sequence[Algorithm], ks: Sequence[int], must_split: bool, own: tuple[str, int, Labels], part: Sample
) -> Rerun | None:
    sample = Sample.whole(part.points, part.metric, part.seed, part.categories)
    ks = [k for k in ks if 1 < k <= min(distinct_rows(sample.points, ks[-1]), len(sample.rows) - 1)]
    if not ks:
        return None
    contest = hold_contest(sample, sample, algorithms, ks, Inline(), screened=False, horizon=0)
    evidence = contest.evidence(None)
    if must_split:
        run = next(iter(contest.runs.values()))
        fits = [fit for fit in run.fits if fit.k in ks]
        jaccards = start_stability(sample, sample, run.algorithm, fits, Inline(), RESAMPLES)() if fits else {}
        stability = {contest.candidate(run.algorithm.name, k): found for k, found in jaccards.items()}
        evidence = replace(evidence, structure=Structure(1.0, [], 0, 0), stability=stability)
    best = judge(evidence).best
    name, k, labels = own
    same_k = (
        [best] if best.k == k else [found for found in contest.candidates if (found.algorithm, found.k) == (name, k)]
    )
    return Rerun(best.k, adjusted_rand(same_k[0].labels, labels) if same_k else None)
