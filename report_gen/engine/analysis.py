"""One dataset from question to answer: sample, candidates, evidence, verdict, all rows, description."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from report_gen.engine import grid
from report_gen.engine.algorithms import ALGORITHMS
from report_gen.engine.algorithms.models import Model
from report_gen.engine.arrays import Floats, distinct_rows
from report_gen.engine.candidates import Field, fitted_candidates, given_candidates
from report_gen.engine.describe import describe
from report_gen.engine.evidence.merits import Judges
from report_gen.engine.evidence.separation import Gaps
from report_gen.engine.evidence.structure import start_structure_test
from report_gen.engine.finishing import finish
from report_gen.engine.indices.agreement import agreements
from report_gen.engine.question import Question
from report_gen.engine.results import Analysis, Candidate, Evidence, Structure, Verdict
from report_gen.engine.sample import Sample, shared_size
from report_gen.engine.verdict import judge, with_stability
from report_gen.parallel.runner import Runner

ROOM = 2  # K's past the best, for the curves to turn in

type Progress = Callable[[str], None]


@dataclass(frozen=True)
class Answer:
    analysis: Analysis
    origin: Floats  # what was subtracted from every row
    model: Model | None  # of the clustering that is described


def analyse(question: Question, runner: Runner, progress: Progress = lambda step: None) -> Answer:
    progress("clustering")
    field, evidence, verdict = decide(question, runner)
    chosen = _chosen(question, evidence, verdict)
    ks = question.ks
    if not question.has_range and question.algorithms:
        ks = range(1, max(ks[-1], verdict.best.k + ROOM) + 1)
    progress("silhouettes and stability")
    finished = finish(field, evidence, verdict, chosen, ks, runner)
    by_candidate = {clustering.candidate: clustering for clustering in finished.clusterings}
    if (jaccard := by_candidate[verdict.best].jaccard) is not None:
        verdict = with_stability(verdict, jaccard, evidence.rows)
    progress("describing")
    described = by_candidate[chosen]
    by_k = {**verdict.by_k, chosen.k: chosen}
    options = [each for each in finished.clusterings if each.jaccard is not None and by_k[each.k] is each.candidate]
    options.sort(key=lambda option: option.k)
    most = min(distinct_rows(field.whole.points, ks[-1]), evidence.rows - 1)
    analysis = Analysis(
        ks=ks,
        clusterings=finished.clusterings,
        skipped=[k for k in ks if k > most] if question.algorithms else [],
        picks=finished.picks,
        evidence=evidence,
        verdict=verdict,
        fitted_rows=finished.fitted_rows,
        shared_rows=len(field.shared.rows),
        scored=finished.scored,
        description=describe(question, field.whole.points, described, options, finished.scored, runner),
    )
    return Answer(analysis, field.origin, described.model)


def decide(question: Question, runner: Runner) -> tuple[Field, Evidence, Verdict]:
    """The grid is widened while the winner is at its end, and then filled in around the winner."""
    origin = question.metric.origin(question.points)
    points = question.metric.conditioned(question.points, origin)
    whole = Sample.whole(points, question.metric, question.seed, question.categories)
    shared = whole.draw(shared_size(points.shape[1]))
    finish_structure = start_structure_test(shared, runner)
    field = Field(question, whole, shared, origin, Judges.of(shared), Gaps.of(shared))
    candidates = given_candidates(field)
    if not question.algorithms:
        evidence = _evidence(field, candidates, (), finish_structure())
        return field, evidence, judge(evidence)
    ks = question.ks if question.has_range else _default_ks(field, grid.USUAL_TOP)
    candidates += fitted_candidates(field, ks, (), (), runner)
    evidence = _evidence(field, candidates, ks, finish_structure())
    verdict = judge(evidence)
    wider = _default_ks(field, grid.WIDEST_TOP)
    if not question.has_range and verdict.confidence != "none" and ks[-1] in grid.around(verdict.best.k + ROOM):
        ks = wider
        candidates += fitted_candidates(field, ks, (), candidates, runner)
        evidence = _evidence(field, candidates, ks, evidence.structure)
        verdict = judge(evidence)
    if nearby := [k for k in grid.around(verdict.best.k) if k in ks and k not in grid.GRID]:
        candidates += fitted_candidates(field, ks, nearby, candidates, runner)
        evidence = _evidence(field, candidates, ks, evidence.structure)
        verdict = judge(evidence)
    return field, evidence, verdict


def _default_ks(field: Field, top: int) -> Sequence[int]:
    return range(1, max(field.question.ks[-1], min(top, len(field.shared.rows) // 5)) + 1)


def _evidence(field: Field, every: Sequence[Candidate], ks: Sequence[int], structure: Structure) -> Evidence:
    """Simplest algorithm first, and given clusterings last."""
    order = {name: place for place, name in enumerate([*ALGORITHMS, *field.question.given])}
    candidates = sorted((each for each in every if each.k > 1), key=lambda each: (order[each.algorithm], each.k))
    listed = {algorithm.name for algorithm in field.question.algorithms}
    free = {*field.question.given}  # of the range
    if not field.question.is_automatic:
        free |= {algorithm.name for algorithm in field.question.algorithms if not algorithm.takes_k}
    allowed = [each for each in candidates if each.algorithm in free or (each.algorithm in listed and each.k in ks)]
    # If none of those listed splits the rows, someone who must split still needs a split.
    allowed = allowed or [each for each in candidates if each.algorithm == field.lead.name and each.k in ks]
    agreement = agreements([candidate.labels for candidate in candidates])
    unsplit = [each for each in every if each.k <= 1]
    return Evidence(field.whole.population, candidates, frozenset(allowed), agreement, structure, unsplit)


def _chosen(question: Question, evidence: Evidence, verdict: Verdict) -> Candidate:
    """The author's choice, or else the recommendation."""
    for candidate in evidence.candidates:
        if (candidate.algorithm, candidate.k) == (question.choose_algorithm, question.choose):
            return candidate
    return verdict.by_k.get(question.choose or 0, verdict.best)
