"""The verdict: a pure function from the evidence to one recommendation, with its doubts."""

from collections.abc import Sequence
from dataclasses import replace

from report_gen.engine.results import Candidate, Evidence, Verdict
from report_gen.engine.verdict import rules
from report_gen.engine.verdict import thresholds as at
from report_gen.engine.verdict.doubts import close_rival, doubts_about, next_best
from report_gen.engine.verdict.given import is_unsupported, pick_given
from report_gen.engine.verdict.rules import Pick


def judge(evidence: Evidence) -> Verdict:
    pool = [found for found in evidence.candidates if found.k > 1]
    allowed = [found for found in pool if found.k in evidence.ks or found.algorithm in evidence.free]
    found_structure = evidence.structure is None or evidence.structure.p_value <= at.SIGNIFICANT
    if all(found.family == "given" for found in allowed):
        held = pick_given(evidence, allowed)
        verdict = _recommended(evidence, allowed, held)
        supported = found_structure and not is_unsupported(evidence, held.best)
        return verdict if supported else replace(verdict, confidence="none", doubts=())
    if not found_structure:
        best, *others = rules.most_reproducible(evidence, [found for found in allowed if found.family != "given"])
        return Verdict(best, best, others[0] if others else None, "none", "stability", ())
    overall = rules.pick(evidence, pool)
    if overall.best in allowed:
        return _with_shape(evidence, allowed, overall)
    return _outside_the_range(evidence, allowed, overall)


def _recommended(evidence: Evidence, pool: Sequence[Candidate], held: Pick) -> Verdict:
    best = rules.simplest_equal(held.best, pool)
    rival = close_rival(evidence, pool, held)
    doubts = tuple(doubts_about(evidence, held, best))
    if rival:
        doubts = ("close", *doubts)
    runner_up = rival or next_best(evidence, pool, held)
    if runner_up:
        runner_up = rules.simplest_equal(runner_up, pool)
    return Verdict(best, held.best, runner_up, "ambiguous" if doubts else "clear", held.basis, doubts)


def _with_shape(evidence: Evidence, pool: Sequence[Candidate], held: Pick) -> Verdict:
    """If no algorithm for shapes was listed, say so when one would have won outright."""
    verdict = _recommended(evidence, pool, held)
    dense = evidence.dense_groups
    if dense is None or dense.path_silhouette < at.WIDE_GAPS or not rules.by_gaps(evidence, [dense], held):
        return verdict
    if rules.are_same(dense, held.best) or any(rules.are_same(dense, found) for found in pool):
        return verdict  # round clusters fit these groups, at another K
    return replace(verdict, confidence="ambiguous", doubts=("shape", *verdict.doubts), shape=dense)


def _outside_the_range(evidence: Evidence, allowed: Sequence[Candidate], overall: Pick) -> Verdict:
    """With too few clusters allowed, the most that are come closest."""
    held = rules.pick(evidence, allowed)
    curve = rules.leading_curve(allowed)
    if curve and overall.best.k > curve[-1].k and overall.basis in ("score", "valleys"):
        held = Pick(curve[-1], "score")
    verdict = _recommended(evidence, allowed, held)
    return replace(verdict, confidence="ambiguous", doubts=("beyond", *verdict.doubts), beyond=overall.best.k)
