"""Which clustering? Four rules in turn, each of which may overrule the one before."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from report_gen.engine.indices.agreement import adjusted_rand, cross_table
from report_gen.engine.results import Basis, Candidate, Evidence
from report_gen.engine.verdict import thresholds as at


@dataclass(frozen=True)
class Pick:
    best: Candidate
    basis: Basis


def modularity(found: Candidate) -> float:
    """Newman and Girvan 2004, with Reichardt and Bornholdt's (2006) resolution."""
    return found.inside - resolution(found) * found.chance


def resolution(found: Candidate) -> float:
    return at.RESOLUTION if found.family == "mixture" else at.ROUND_RESOLUTION


def is_parted(found: Candidate) -> bool:
    return found.valley >= at.PARTED_VALLEY and found.level <= at.PARTED_LEVEL


def has_elbow(found: Candidate, rows: int) -> bool:
    needed = at.SMALL_VALLEY if found.shares.min() * rows < at.SMALL_CLUSTER else at.VALLEY
    return (found.sharpness or 0) >= at.SHARP and found.valley >= needed


def are_same(first: Candidate, second: Candidate) -> bool:
    return first.k == second.k and (adjusted_rand(first.labels, second.labels) or 0) >= at.SAME


def refines(finer: Candidate, coarser: Candidate) -> bool:
    table = cross_table(finer.labels, coarser.labels)
    return bool(table.max(axis=1, initial=0).sum() >= at.NESTED * table.sum())


def supported_mixtures(evidence: Evidence) -> list[Candidate]:
    """Those whose BIC is lower than with any fewer components, so that every one of them earns its place."""
    supported, lowest = [], np.inf
    for found in evidence.candidates:
        if found.family == "mixture" and found.values["bic"] < lowest:
            supported.append(found)
            lowest = found.values["bic"]
    return supported


def leading_curve(pool: Sequence[Candidate]) -> list[Candidate]:
    """That of the simplest algorithm for round clusters."""
    curve = [found for found in pool if found.family == "round"]
    return [found for found in curve if found.algorithm == curve[0].algorithm]


def overlap_pool(evidence: Evidence, pool: Sequence[Candidate]) -> list[Candidate]:
    """The mixtures that could be the answer; failing those, the round clusterings."""
    mixtures = [found for found in supported_mixtures(evidence) if found in pool]
    useful = [found for found in mixtures if found.shares.min() >= at.USEFUL_SHARE]
    if useful:
        return [found for found in useful if found.level <= at.FLAT_LEVEL] or useful[:1]
    curve = leading_curve(pool)
    return [found for found in curve if found.shares.min() >= at.USEFUL_SHARE] or curve


def by_modularity(evidence: Evidence, pool: Sequence[Candidate]) -> Pick | None:
    """Groups may overlap: take the mixture that best keeps neighbours together, for its number of clusters."""
    if not any(found.family == "round" for found in pool):
        own = [found for found in evidence.own_picks if found in pool and found.family == "mixture"]
        return Pick(own[0], "bic") if own else None
    return Pick(max(overlap_pool(evidence, pool), key=modularity), "modularity")


def by_elbow(evidence: Evidence, pool: Sequence[Candidate], held: Pick | None) -> Pick | None:
    """A sharp elbow with a valley at every boundary. Where many columns may hide the groups from the leading
    algorithm, and nothing is parted yet, another algorithm's elbow counts too.
    """
    curves = [leading_curve(pool)]
    if held and not is_parted(held.best) and evidence.columns > at.FEW_COLUMNS:
        curves.append([found for found in pool if found.family == "round"])
    for curve in curves:
        if elbows := [found for found in curve if has_elbow(found, evidence.rows)]:
            return Pick(max(elbows, key=lambda found: found.score), "score")
    return None


def by_valleys(evidence: Evidence, pool: Sequence[Candidate], held: Pick) -> Pick | None:
    """Clusters that are all parted from each other are real, however small. So the finest such clustering stands."""
    finer = [found for found in _sound(evidence, pool) if found.k > held.best.k and is_parted(found)]
    return Pick(max(finer, key=lambda found: found.k), "valleys") if finer else None


def _sound(evidence: Evidence, pool: Sequence[Candidate]) -> list[Candidate]:
    """An arbitrary cut can dip by chance, so the algorithm's own measure must speak for the clustering too."""
    sound = [found for found in supported_mixtures(evidence) if found in pool]
    sound += [found for found in pool if (found.sharpness or 0) >= at.BENT]
    if evidence.columns <= at.FEW_COLUMNS:
        sound += [found for found in _shapes(pool) if found.noise <= at.NOISY and found.path_silhouette >= at.WIDE_GAPS]
    return sound


def by_gaps(evidence: Evidence, pool: Sequence[Candidate], held: Pick | None) -> Pick | None:
    """Rings, spirals and chains: groups with gaps between them, where round clusters cut across or run together."""
    if held is None:
        own = [found for found in evidence.own_picks if found in pool] or pool
        return Pick(_widest(own), "gaps")
    shapes = _parted_shapes(evidence, pool)
    if not shapes:
        return None
    found = _widest(shapes)
    if found.path_silhouette < held.best.path_silhouette + at.TIE:
        return None
    if _stands(evidence, held) and (found.path_silhouette < at.WIDE_GAPS or refines(held.best, found)):
        return None
    return Pick(found, "gaps")


def _parted_shapes(evidence: Evidence, pool: Sequence[Candidate]) -> list[Candidate]:
    """A narrow gap proves nothing off the plane, or from a method that can cut any cloud."""
    wide = [found for found in _shapes(pool) if found.path_silhouette >= at.WIDE_GAPS]
    if wide or evidence.columns > at.PLANE:
        return wide
    return [found for found in _shapes(pool) if found.family == "dense" and found.path_silhouette >= at.NARROW_GAPS]


def _stands(evidence: Evidence, held: Pick) -> bool:
    if held.basis == "score":
        return True
    return is_parted(held.best) and (evidence.columns > at.FEW_COLUMNS or held.best.valley >= at.DEEP_VALLEY)


def _shapes(pool: Sequence[Candidate]) -> list[Candidate]:
    return [
        found
        for found in pool
        if found.family in ("shapes", "dense", "given")
        and found.noise < at.MOSTLY_NOISE
        and found.shares.sum() - found.shares.max() >= at.MINORITY
    ]


def _widest(pool: Sequence[Candidate]) -> Candidate:
    """Merging clusters drops their narrowest gap, which flatters the score, so a tie goes to the finer."""
    widest = max(found.path_silhouette for found in pool)
    slack = at.TIE if widest >= at.WIDE_GAPS else 0
    tied = [found for found in pool if found.path_silhouette >= widest - slack]
    return max(tied, key=lambda found: (found.k, -found.noise))


def pick(evidence: Evidence, pool: Sequence[Candidate]) -> Pick:
    held = by_modularity(evidence, pool)
    held = by_elbow(evidence, pool, held) or held
    if held:
        held = by_valleys(evidence, pool, held) or held
    found = by_gaps(evidence, pool, held) or held
    assert found is not None
    return found


def is_eligible(evidence: Evidence, found: Candidate, basis: Basis) -> bool:
    """Whether a clustering meets the conditions of a rule, apart from having the best figure."""
    if basis == "score":
        return has_elbow(found, evidence.rows)
    if basis == "modularity":
        return found in overlap_pool(evidence, [each for each in evidence.candidates if each.k > 1])
    if basis == "valleys":
        return is_parted(found) and found in _sound(evidence, evidence.candidates)
    if basis == "gaps":
        return found in _shapes(evidence.candidates)
    return basis != "stability" or bool(found.shares.min() >= at.SPLIT_SHARE)


def simplest_equal(found: Candidate, pool: Sequence[Candidate]) -> Candidate:
    """K-means stays the answer unless another algorithm finds other clusters."""
    return next((other for other in leading_curve(pool) if are_same(other, found)), found)


def most_reproducible(evidence: Evidence, pool: Sequence[Candidate]) -> list[Candidate]:
    """Splits of one population, best first: groups of useful size, then the mean Jaccard index, then fewer groups."""
    measured = [found for found in pool if found in evidence.stability] or list(pool)
    ranked: list[Candidate] = []
    for least in (at.SPLIT_SHARE, at.USEFUL_SHARE, 0):
        left = [found for found in measured if found.shares.min() >= least and found not in ranked]
        while left:
            means = [float(np.mean(evidence.stability.get(found, 0))) for found in left]
            ranked.append(left.pop(next(n for n, mean in enumerate(means) if mean >= max(means) - at.STABILITY_TIE)))
    return ranked
