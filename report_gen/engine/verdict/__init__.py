"""The verdict: a pure function from the evidence to one clustering, with the reasons for it.

1. Is there structure? If not, the best supported split into groups of useful size is all that can be offered.
2. Do some clusters stand apart? The finest clustering in which all do wins.
3. Otherwise the candidates vote, and the best supported wins (after Fritsch and Ickstadt 2009).
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from report_gen.engine.arrays import Floats
from report_gen.engine.results import Basis, Candidate, Evidence, Reason, Verdict
from report_gen.engine.verdict import thresholds as at
from report_gen.engine.verdict import vote
from report_gen.engine.verdict.doubts import doubts_about, has_outliers
from report_gen.engine.verdict.gaps import stands_apart


@dataclass(frozen=True)
class _Tally:
    evidence: Evidence
    weights: Floats
    support: Mapping[Candidate, float]

    @classmethod
    def of(cls, evidence: Evidence) -> Self:
        weights = vote.weights(evidence)
        support = dict(zip(evidence.candidates, (evidence.agreement @ weights).tolist(), strict=True))
        return cls(evidence, weights, support)

    def are_same(self, first: Candidate, second: Candidate) -> bool:
        return first.k == second.k and self.evidence.agreement_of(first, second) >= at.SAME

    def simplest_equal(self, chosen: Candidate, pool: Sequence[Candidate]) -> Candidate:
        """K-means stays the answer unless another algorithm finds other clusters."""
        simplest = next(candidate for candidate in pool if candidate.k == chosen.k)
        return simplest if self.are_same(simplest, chosen) else chosen

    def by_k(self, pool: Sequence[Candidate]) -> dict[int, Candidate]:
        """The best supported clustering of each K."""
        ks = sorted({candidate.k for candidate in pool})
        best = [max((each for each in pool if each.k == k), key=self.support.__getitem__) for k in ks]
        return {candidate.k: self.simplest_equal(candidate, pool) for candidate in best}

    def added(self, best: Candidate, other: Candidate) -> float:
        """How much support a second answer would add."""
        first, second = (self.evidence.agreement[self.evidence.candidates.index(each)] for each in (best, other))
        return float(np.maximum(second - first, 0) @ self.weights)


@dataclass(frozen=True)
class _Decision:
    best: Candidate
    basis: Basis
    reasons: list[Reason]
    ranking: list[Candidate]  # by the figure that decided, best first


def judge(evidence: Evidence) -> Verdict:
    tally = _Tally.of(evidence)
    allowed = evidence.eligible
    p_value = evidence.structure.p_value
    has_structure = p_value <= at.SIGNIFICANT
    first = Reason("structure" if has_structure else "no_structure", {"p_value": p_value, "level": at.SIGNIFICANT})
    is_fitted = not all(candidate.is_given for candidate in allowed)
    decision = _decide(tally, allowed) if has_structure or not is_fitted else _split(tally, allowed)
    best = decision.best
    others = [other for other in decision.ranking if other is not best and not tally.are_same(other, best)]
    verdict = Verdict(
        best=best,
        basis=decision.basis,
        reasons=(first, *decision.reasons),
        confidence="none",
        support=tally.support,
        by_k=tally.by_k(allowed) | {best.k: best},
        runners_up=tuple(others),
    )
    if not has_structure or _is_unsupported(best):
        return verdict
    if is_fitted:
        verdict = replace(verdict, views=tuple(_views(tally, verdict)))
        verdict = _with_unfitted_shape(verdict, tally) or _with_better_outside(verdict, tally)
    doubts = tuple(doubts_about(verdict, evidence))
    return replace(verdict, confidence="ambiguous" if doubts else "clear", doubts=doubts)


def with_stability(verdict: Verdict, jaccard: Floats, rows: int) -> Verdict:
    """Refits cost too much to make for every candidate, so they can only cast doubt on the winner."""
    if verdict.confidence == "none" or jaccard.min() >= at.TRUSTED or verdict.best.k * at.ROWS_PER_CLUSTER > rows:
        return verdict
    return replace(verdict, confidence="ambiguous", doubts=(*verdict.doubts, "unstable"))


def _decide(tally: _Tally, pool: Sequence[Candidate]) -> _Decision:
    voted = _voted(tally, pool)
    apart = [candidate for candidate in pool if stands_apart(candidate)]
    if not apart or voted.best.crossing <= at.THIN:  # or gaps decide, and the vote does not matter
        voted = _without_flaws(tally, voted)
    if not apart:
        return replace(voted, reasons=[Reason("not_apart", {"least": at.APART}), *voted.reasons])
    finest = max(apart, key=lambda candidate: (candidate.k, -candidate.noise, candidate.gap))
    figures = {"k": finest.k, "gap": finest.gap, "least": at.APART}
    rival = voted.best
    if rival.crossing <= at.THIN and rival.k >= finest.k and not (rival.k == finest.k and stands_apart(rival)):
        # Groups of groups: gaps part only the families, and the rows still thin out between their members.
        key = "thin_finer" if rival.k > finest.k else "thin_same"
        thin = Reason(key, figures | {"crossing": rival.crossing, "most": at.THIN})
        return replace(voted, reasons=[thin, *voted.reasons])
    equals = [each for each in apart if (each.k, each.noise) == (finest.k, finest.noise)]
    best = next(each for each in equals if each.gap >= finest.gap - at.TIE)  # the simplest that follows the gaps
    ranking = sorted(voted.ranking, key=lambda candidate: -candidate.gap)
    if voted.basis == "vote":
        ranking = [candidate for candidate in ranking if candidate.k != best.k]
    return _Decision(best, "gaps", [Reason("apart", figures | {"gap": best.gap})], ranking)


def _voted(tally: _Tally, pool: Sequence[Candidate]) -> _Decision:
    if all(candidate.is_given for candidate in pool):  # too few to hold a vote
        ranking = sorted(pool, key=lambda candidate: -(candidate.silhouette or 0))
        reason = Reason("silhouette", {"k": ranking[0].k, "silhouette": ranking[0].silhouette or 0, "count": len(pool)})
        return _Decision(ranking[0], "silhouette", [reason], ranking)
    ranking = sorted(tally.by_k(pool).values(), key=lambda candidate: -tally.support[candidate])
    best = ranking[0]
    figures = {"k": best.k, "support": tally.support[best], "count": int(np.count_nonzero(tally.weights))}
    return _Decision(best, "vote", [Reason("vote", figures)], ranking)


def _without_flaws(tally: _Tally, voted: _Decision) -> _Decision:
    """Silhouettes reward two things that make no cluster: setting a few outliers aside, and halving a plain group."""
    first = voted.best
    for place, other in enumerate(voted.ranking):
        if voted.basis != "vote" or tally.support[other] < at.FIRM * tally.support[first]:
            break
        if flaw := _flaw_of(first, other, tally.evidence):
            figures = {"k": other.k, "support": tally.support[other], "first": first.k}
            return _Decision(other, "vote", [Reason(flaw, figures)], voted.ranking[place:])
    return voted


def _flaw_of(first: Candidate, other: Candidate, evidence: Evidence) -> str | None:
    """One that the other clustering does not have."""
    is_same_but_coarser = other.k < first.k and evidence.agreement_of(first, other) >= at.SAME
    if is_same_but_coarser and has_outliers(first, evidence) and not has_outliers(other, evidence):
        return "strays"
    if first.crossing > at.THIN >= other.crossing and stands_apart(other, at.NARROW_GAP):
        return "cuts"
    return None


def _split(tally: _Tally, pool: Sequence[Candidate]) -> _Decision:
    """Someone who must split one population still needs a split."""
    best_of_k = list(tally.by_k(pool).values())
    useful = [candidate for candidate in best_of_k if candidate.shares.min() >= at.USEFUL_SHARE and not candidate.noise]
    voted = _voted(tally, useful or best_of_k)
    if not useful:
        return voted
    reason = Reason("split", {**voted.reasons[0].figures, "least": at.USEFUL_SHARE})
    return replace(voted, reasons=[reason])


def _is_unsupported(best: Candidate) -> bool:
    """A given clustering that follows none of the structure that there is."""
    return best.silhouette is not None and max(best.silhouette, best.path_silhouette) < at.USEFUL_SHARE


def _views(tally: _Tally, verdict: Verdict) -> Iterator[Candidate]:
    """A coarser and a finer clustering, where much of the vote agrees with them better than with the winner."""
    best = verdict.best
    # The vote also likes to cut a distinct cluster into pieces, which are no view of it.
    others = [other for other in verdict.by_k.values() if other.crossing <= best.crossing + at.THIN]
    for side in ([other for other in others if other.k < best.k], [other for other in others if other.k > best.k]):
        view = max(side, key=lambda other: tally.added(best, other), default=None)
        if view and tally.added(best, view) >= at.WORTH_A_VIEW:
            yield view


def _with_unfitted_shape(verdict: Verdict, tally: _Tally) -> Verdict | None:
    """Dense groups with wide gaps, which the winner cuts through and no listed algorithm finds."""
    if verdict.basis == "gaps" or verdict.best.crossing <= at.THIN:
        return None
    candidates = tally.evidence.candidates
    listed = {candidate.algorithm for candidate in tally.evidence.allowed}
    for shape in candidates:
        is_plain = shape.algorithm not in listed and shape.gap >= at.WIDE_GAP and stands_apart(shape)
        if is_plain and not any(tally.are_same(shape, each) for each in candidates if each.algorithm in listed):
            reason = Reason("shape", {"k": shape.k, "gap": shape.gap, "least": at.APART})
            return replace(verdict, shape=shape, views=(), reasons=(verdict.reasons[0], reason, verdict.reasons[-1]))
    return None


def _with_better_outside(verdict: Verdict, tally: _Tally) -> Verdict:
    """What would have won, had the config allowed every K."""
    evidence = tally.evidence
    listed = {candidate.algorithm for candidate in evidence.allowed}
    in_any_range = _decide(tally, [each for each in evidence.candidates if each.algorithm in listed]).best
    return verdict if in_any_range in evidence.allowed else replace(verdict, beyond=in_any_range.k)
