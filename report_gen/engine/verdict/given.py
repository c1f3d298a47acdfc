"""The best among clusterings made elsewhere, which face the same test for structure as our own."""

from collections.abc import Sequence

from report_gen.engine.results import Candidate, Evidence
from report_gen.engine.verdict import thresholds as at
from report_gen.engine.verdict.rules import Pick


def merit(evidence: Evidence, found: Candidate) -> float:
    """The mean silhouette with noise counted as −1, so that discarding awkward rows cannot pay."""
    return evidence.silhouettes.get(found, 0) * (1 - found.noise) - found.noise


def pick_given(evidence: Evidence, pool: Sequence[Candidate]) -> Pick:
    """The silhouette decides, unless another clustering follows gaps that its pick cuts across."""
    leader = max(pool, key=lambda found: merit(evidence, found))
    gapped = max(pool, key=lambda found: found.path_silhouette)
    if gapped.path_silhouette >= max(leader.path_silhouette, 0) + at.OVERTURN:
        return Pick(gapped, "gaps")
    return Pick(leader, "silhouette")


def is_unsupported(evidence: Evidence, found: Candidate) -> bool:
    return max(evidence.silhouettes.get(found, 0), found.path_silhouette) < at.TIE
