"""Why a recommendation is not clear, and which other clustering comes next."""

from collections.abc import Iterator, Sequence

import numpy as np

from report_gen.engine.arrays import Ints
from report_gen.engine.results import Candidate, Evidence
from report_gen.engine.verdict import rules
from report_gen.engine.verdict import thresholds as at
from report_gen.engine.verdict.given import merit
from report_gen.engine.verdict.rules import Pick


def outlier_clusters(sizes: Ints) -> list[int]:
    """Clusters of a few rows that are also far smaller than the rest."""
    few = (sizes <= max(5, sizes.sum() / 1000)) & (sizes <= sizes.mean() / 5)
    return [int(cluster) for cluster in np.flatnonzero(few)]


def close_rival(evidence: Evidence, pool: Sequence[Candidate], held: Pick) -> Candidate | None:
    """Another answer that has about as good a case."""
    best = held.best
    others = [found for found in pool if found.k != best.k]
    if held.basis == "silhouette":
        others = [found for found in pool if not rules.are_same(found, best)]
        return _first([found for found in others if merit(evidence, found) > merit(evidence, best) - at.TIE])
    if held.basis == "gaps":
        return None
    curve = [found for found in rules.leading_curve(pool) if found in others and rules.has_elbow(found, evidence.rows)]
    if held.basis == "score":
        curve = [found for found in curve if at.LEAD * found.score > best.score]
    if curve:
        return max(curve, key=lambda found: found.score)
    if held.basis == "modularity" and not stands_apart(held):
        rival = next_best(evidence, pool, held)
        is_close = rival and rules.modularity(rival) > rules.modularity(best) - at.MODULARITY_TIE
        return rival if rival and is_close and rules.is_eligible(evidence, rival, "modularity") else None
    return _finer_mixture(evidence, others, held)


def _finer_mixture(evidence: Evidence, others: Sequence[Candidate], held: Pick) -> Candidate | None:
    """With an elbow, a finer mixture must win on modularity to be a rival. Without one, on BIC."""
    finer = [found for found in rules.supported_mixtures(evidence) if found in others and found.k > held.best.k]
    if held.basis != "score" or not finer:
        return _first(finer)
    rival = max(rules.overlap_pool(evidence, evidence.candidates), key=rules.modularity)
    return rival if rival in finer else None


def next_best(evidence: Evidence, pool: Sequence[Candidate], held: Pick) -> Candidate | None:
    """By the figure that decided."""
    if held.basis == "silhouette":
        others = [found for found in pool if not rules.are_same(found, held.best)]
        return max(others, key=lambda found: merit(evidence, found), default=None)
    if held.basis == "gaps":
        others = [found for found in evidence.own_picks if found in pool and not rules.are_same(found, held.best)]
        return max(others, key=lambda found: found.path_silhouette, default=None)
    others = [found for found in pool if found.algorithm == held.best.algorithm and found.k != held.best.k]
    if held.basis == "bic":
        return min(others, key=lambda found: found.values["bic"], default=None)
    if held.basis == "score":
        return max(others, key=lambda found: found.score, default=None)
    eligible = [found for found in others if rules.is_eligible(evidence, found, held.basis)]
    return max(eligible or others, key=rules.modularity, default=None)


def doubts_about(evidence: Evidence, held: Pick, best: Candidate) -> Iterator[str]:
    """`held` is what the rules chose, and `best` the simplest clustering that equals it."""
    if evidence.structure and evidence.structure.p_value > at.STRONG:
        yield "faint"
    if not stands_apart(held):
        yield "narrow_gaps" if held.basis == "gaps" else "overlap"
    elif not is_confirmed(evidence, held, best):
        yield "unconfirmed"
    if best.noise > at.NOISY:
        yield "noise"
    if outlier_clusters(np.round(best.shares * evidence.rows).astype(int)):
        yield "outliers"
    if best in evidence.stability and evidence.stability[best].min() < at.TRUSTED and evidence.rows >= 5 * best.k:
        yield "unstable"


def stands_apart(held: Pick) -> bool:
    if held.basis == "gaps":
        return held.best.path_silhouette >= at.WIDE_GAPS
    return held.basis == "score" or rules.is_parted(held.best) or held.best.path_silhouette >= at.WIDE_GAPS


def is_confirmed(evidence: Evidence, held: Pick, best: Candidate) -> bool:
    """In many columns, parts of one group are often parted too. So the leading curve must bend at the same count."""
    if evidence.columns <= at.FEW_COLUMNS or held.basis not in ("score", "modularity", "valleys"):
        return True
    curve = rules.leading_curve(evidence.candidates)
    return any(found.k == best.k and rules.has_elbow(found, evidence.rows) for found in curve)


def _first(found: Sequence[Candidate]) -> Candidate | None:
    return found[0] if found else None
