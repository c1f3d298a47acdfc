"""One dataset from question to answer: fit, measure, judge, and describe."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from report_gen.engine.algorithms.base import Fit
from report_gen.engine.algorithms.kmeans import KMeans
from report_gen.engine.algorithms.models import Model, Nearest
from report_gen.engine.arrays import Floats, Labels, distinct_rows
from report_gen.engine.contest import Contest, hold_contest
from report_gen.engine.describe import describe, weigh_options
from report_gen.engine.evidence.stability import start_stability
from report_gen.engine.evidence.structure import start_structure_test
from report_gen.engine.indices.estimate import rows_to_score
from report_gen.engine.indices.gap import Gap, start_gaps
from report_gen.engine.measuring import index_picks, measure, on_all_rows, with_gap
from report_gen.engine.question import Question
from report_gen.engine.reach import distant_elbow
from report_gen.engine.results import Analysis, Candidate, Clustering, Evidence, Structure, Verdict
from report_gen.engine.sample import Sample, shared_size
from report_gen.engine.sensitivity import start_sensitivity
from report_gen.engine.verdict import judge
from report_gen.parallel.runner import Runner

MOST_OPTIONS = 9  # K's whose stability is measured, around the one that matters
ROOM = 2  # K's past the best, for the curves to turn in
WIDEST_DEFAULT = 150
WHOLE_CURVE_ROWS = 200_000  # above this, a screened algorithm's other K's are not carried to all rows

Progress = Callable[[str], None]


@dataclass(frozen=True)
class Answer:
    analysis: Analysis
    origin: Floats  # what was subtracted from every row
    model: Model | None  # of the clustering that is described


def analyse(question: Question, runner: Runner, progress: Progress = lambda step: None) -> Answer:
    origin = question.metric.origin(question.points)
    points = question.metric.conditioned(question.points, origin)
    whole = Sample.whole(points, question.metric, question.seed, question.categories)
    shared = whole.draw(shared_size(points.shape[1]))
    progress("clustering")
    contest, structure, ks = _fit(question, whole, shared, origin, runner)
    progress("checking stability")
    work = _Work(question, contest, runner)
    gaps = work.start_gaps()
    evidence, verdict = work.judged(contest.evidence(structure))
    sensitivity = start_sensitivity(question, contest, verdict, runner)
    progress("silhouettes")
    detailed = _detailed(question, contest, verdict)
    evidence = work.with_stability(evidence, detailed)
    clusterings = work.measured(verdict, detailed, gaps())
    progress("describing")
    measured = {found.candidate: found for found in clusterings}
    other = verdict.runner_up if detailed is verdict.best else verdict.best
    beside = measured.get(other) if other else None
    analysis = Analysis(
        ks=ks,
        clusterings=clusterings,
        skipped=[k for k in ks if k not in contest.ks] if question.algorithms else [],
        picks=_picks(clusterings, contest, work.gaps),
        evidence=evidence,
        verdict=verdict,
        sensitivity=sensitivity(),
        fitted_rows={name: len(run.sample.rows) for name, run in contest.runs.items() if run.is_partial},
        shared_rows=len(shared.rows),
        scored=work.scored,
        options=weigh_options(question, shared.rows, clusterings, evidence.stability, detailed),
        description=describe(question, points, clusterings, measured[detailed], beside, work.scored, runner),
    )
    return Answer(analysis, origin, work.fits[detailed].model if detailed in work.fits else None)


def _fit(
    question: Question, whole: Sample, shared: Sample, origin: Floats, runner: Runner
) -> tuple[Contest, Structure, Sequence[int]]:
    """A default range is widened while the evidence points at or past its end."""
    pending_elbow = runner.map(distant_elbow, [question.ks[-1]] if question.may_widen else [], shared)
    finish_structure = start_structure_test(shared, runner)
    ks = question.ks
    if elbow := next(pending_elbow, None):
        ks = range(1, elbow + ROOM + 1)
    structure = None
    while True:
        most = min(distinct_rows(whole.points, ks[-1]), len(whole.rows) - 1)
        possible = [k for k in ks if k <= most]
        contest = hold_contest(
            whole, shared, question.algorithms, possible, runner, question.screened, question.given, origin
        )
        structure = structure or finish_structure()
        if not question.may_widen or most < ks[-1] or ks[-1] >= WIDEST_DEFAULT:
            return contest, structure, ks
        verdict = judge(contest.evidence(structure))
        reached = verdict.beyond or verdict.best.k
        if verdict.confidence == "none" or reached < ks[-1] or verdict.best.algorithm not in contest.runs:
            return contest, structure, ks
        ks = range(1, max(reached + ROOM, ks[-1] + 5) + 1)


def _detailed(question: Question, contest: Contest, verdict: Verdict) -> Candidate:
    """The author's choice, or else the recommendation."""
    matches = [found for found in contest.candidates if found.k == question.choose]
    if question.choose_algorithm:
        matches = [found for found in matches if found.algorithm == question.choose_algorithm] or matches
    elif not question.screened:
        matches = [found for found in matches if found.algorithm == verdict.best.algorithm] or matches
    return matches[0] if matches else verdict.best


def _picks(
    clusterings: Sequence[Clustering], contest: Contest, gaps: Mapping[int, Gap]
) -> dict[str, dict[str, int | None]]:
    picks = {}
    for name in dict.fromkeys(found.algorithm for found in clusterings):
        curve = [found for found in clusterings if found.algorithm == name]
        if len(curve) > 1:
            picks[name] = index_picks(curve, contest.curve(name), gaps)
    return picks


@dataclass
class _Work:
    """Only the clusterings that the report shows are carried to all rows, and each of them once."""

    question: Question
    contest: Contest
    runner: Runner
    fits: dict[Candidate, Fit] = field(default_factory=dict)
    gaps: Mapping[int, Gap] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.points = self.contest.whole.points
        listed = list(self.contest.runs)[:1] if self.question.screened else self.contest.runs
        self.shown = [found for name in (*listed, *self.question.given) for found in self.contest.in_range(name)]
        question = self.question
        labelings = list(self.labels(self.shown).values())
        self.scored = rows_to_score(self.points, question.metric, labelings, question.exact, question.seed)

    def labels(self, candidates: Sequence[Candidate]) -> dict[Candidate, Labels]:
        for name, run in self.contest.runs.items():
            wanted = [found for found in candidates if found.algorithm == name and found not in self.fits]
            fits = [next(fit for fit in run.fits if fit.k == found.k) for found in wanted]
            self.fits |= zip(wanted, on_all_rows(run, fits, self.points, self.runner), strict=True)
        given = self.question.given
        return {
            found: self.fits[found].labels if found in self.fits else given[found.algorithm] for found in candidates
        }

    def start_gaps(self) -> Callable[[], Mapping[int, Gap]]:
        run = self.contest.runs.get(KMeans.name)
        if run is None or not self.question.metric.has_centroids:
            return dict
        most = max(self.contest.ks[-1] + 1, 11)
        fits = {f.k: (f.model.points, f.values["sse"]) for f in run.fits[:most] if isinstance(f.model, Nearest)}
        return start_gaps(self.points, fits, self.question.seed, self.runner, self.question.screened)

    def judged(self, evidence: Evidence) -> tuple[Evidence, Verdict]:
        """Stability is measured for the algorithm that leads without it, and can then cast doubt or choose a split."""
        given = [found for found in self.shown if found.family == "given"]
        if given and not self.contest.runs:
            measured = measure(self.question, self.points, self.labels(given), self.scored, self.runner)
            evidence = replace(evidence, silhouettes={f.candidate: f.values["silhouette"] or 0 for f in measured})
        evidence = self.with_stability(evidence, judge(evidence).best)
        return evidence, judge(evidence)

    def with_stability(self, evidence: Evidence, around: Candidate) -> Evidence:
        if around in evidence.stability or around.algorithm not in self.contest.runs:
            return evidence
        options = [found for found in self._neighbours(around) if found not in evidence.stability]
        self.labels(options)
        contest = self.contest
        algorithm = contest.runs[around.algorithm].algorithm
        fits = [self.fits[found] for found in options]
        jaccards = start_stability(contest.whole, contest.shared, algorithm, fits, self.runner)()
        return replace(evidence, stability={**evidence.stability, **{found: jaccards[found.k] for found in options}})

    def _neighbours(self, around: Candidate) -> list[Candidate]:
        if around not in self.shown and len(self.points) > WHOLE_CURVE_ROWS:
            return [around]
        curve = [found for found in self.contest.in_range(around.algorithm) if found.k > 1]
        return sorted(sorted(curve, key=lambda found: abs(found.k - around.k))[:MOST_OPTIONS], key=lambda f: f.k)

    def measured(self, verdict: Verdict, detailed: Candidate, gaps: Mapping[int, Gap]) -> list[Clustering]:
        self.gaps = gaps
        wanted = {*self.shown, *self.fits, verdict.best, verdict.runner_up, detailed}
        labels = self.labels([found for found in self.contest.candidates if found in wanted])
        clusterings = measure(self.question, self.points, labels, self.scored, self.runner)
        has_gap = self.question.metric.has_centroids
        return [with_gap(found, gaps) if has_gap and found.algorithm == KMeans.name else found for found in clusterings]
