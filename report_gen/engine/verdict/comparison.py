"""The best among several algorithms, or among clusterings made elsewhere."""

from collections.abc import Sequence

from report_gen.engine.evidence.paths import TIE
from report_gen.engine.evidence.valleys import DEEP
from report_gen.engine.indices.agreement import adjusted_rand
from report_gen.engine.results import Contender, Verdict
from report_gen.engine.verdict.selection import confidence_of, merit, outlier_clusters

GAPS = 0.2  # the path silhouette below which clusters touch or overlap
WIDE_GAPS = 0.5
NOISY = 0.1
OVERTURN = 0.35  # the lead in path silhouette that outweighs the silhouette, among given clusterings
SAME = 0.95  # the adjusted Rand index at which two clusterings are one answer


def compare(round_verdict: Verdict | None, contenders: Sequence[Contender]) -> Verdict:
    """Among algorithms, clear round clusters stand, and otherwise the widest gaps win.

    A tie goes to the finer clustering if gaps are wide, to a mixture if there are none, or else to the simpler model.
    """
    if round_verdict and (round_verdict.confidence == "clear" or len(contenders) == 1):
        return round_verdict
    # Leaving out every awkward row makes narrow gaps anywhere.
    sound = [found for found in contenders if found.path_silhouette >= GAPS or found.clustering.noise <= 2 * NOISY]
    widest = max(found.path_silhouette for found in sound or contenders)
    tied = [found for found in sound or contenders if found.path_silhouette >= widest - TIE]
    mixture = next((found for found in tied if found.clustering.values.get("bic") is not None), None)
    if widest >= WIDE_GAPS:  # merging clusters drops their narrowest gap, which flatters the score
        winner = max(tied, key=lambda found: found.clustering.k)
    else:
        winner = mixture if mixture and widest < GAPS else tied[0]
    if round_verdict and winner.clustering is round_verdict.best:
        return round_verdict
    rival = _rival(winner, sorted(contenders, key=lambda found: -found.path_silhouette))
    doubts = {
        "narrow_gaps": winner.path_silhouette < WIDE_GAPS,
        "close": bool(rival and rival.path_silhouette > winner.path_silhouette - TIE),
        "noise": winner.clustering.noise > NOISY,
        "outliers": bool(outlier_clusters(winner.clustering)),
    }
    found = tuple(doubt for doubt, holds in doubts.items() if holds)
    runner_up = rival.clustering if rival else None
    by_bic = winner is mixture and (widest < GAPS or len(contenders) == 1)
    return Verdict(winner.clustering, runner_up, confidence_of(found), "bic" if by_bic else "gaps", found)


def compare_given(contenders: Sequence[Contender]) -> Verdict:
    """Among given clusterings the silhouette decides, unless another follows gaps that its pick cuts across."""
    ranked = sorted(contenders, key=lambda found: -merit(found.clustering))
    leader, gapped = ranked[0], max(ranked, key=lambda found: found.path_silhouette)
    winner = gapped if gapped.path_silhouette >= max(leader.path_silhouette, 0) + OVERTURN else leader
    rival, best = _rival(winner, ranked), winner.clustering
    valley = best.score.valley if best.score else 0
    doubts = {
        "weak": winner.path_silhouette < WIDE_GAPS and (merit(best) < 0.5 or valley < 1.5 * DEEP),
        "close": bool(winner is leader and rival and merit(rival.clustering) > merit(best) - TIE),
        "noise": best.noise > NOISY,
        "outliers": bool(outlier_clusters(best)),
    }
    found = tuple(doubt for doubt, holds in doubts.items() if holds)
    unsupported = max(best.values["silhouette"] or 0, winner.path_silhouette) < TIE
    confidence = "none" if unsupported else confidence_of(found)
    runner_up = rival.clustering if rival else None
    return Verdict(best, runner_up, confidence, "silhouette" if winner is leader else "gaps", found)


def _rival(winner: Contender, ranked: Sequence[Contender]) -> Contender | None:
    """The best contender that is a different answer."""
    best = winner.clustering
    for found in ranked:
        other = found.clustering
        if other.k != best.k or (adjusted_rand(other.labels, best.labels) or 0) < SAME:
            return found
    return None
