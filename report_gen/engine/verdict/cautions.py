"""What should worry the reader besides the verdict's own doubts, and where the indices disagree with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from report_gen.engine.contest import SCREENED_K
from report_gen.engine.indices import INDICES
from report_gen.engine.indices.agreement import cross_table
from report_gen.engine.results import Analysis
from report_gen.engine.verdict import thresholds as at


@dataclass(frozen=True)
class Caution:
    key: str  # in the results and the catalogues
    values: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class TableFacts:
    """What the engine cannot see in the matrix."""

    columns: Sequence[str]
    codes: Sequence[str]  # columns of a few whole values that are clustered as quantities
    dwarfing: Sequence[int]  # row numbers
    incomplete: int  # rows that were dropped
    may_dominate: bool  # whether a column's variance is its weight in the distance


@dataclass(frozen=True)
class Dissent:
    """How the K that an index prefers relates to the recommended one."""

    index: str
    k: int
    splits: Sequence[int]  # the pieces that each split cluster of the coarser falls into; empty if they are not nested


def cautions(analysis: Analysis, facts: TableFacts) -> list[Caution]:
    return [
        *_about_the_range(analysis),
        *_about_the_seed(analysis),
        *_about_columns(analysis, facts),
        *about_rows(facts, analysis.evidence.rows),
        *_about_figures(analysis),
    ]


def _about_the_range(analysis: Analysis) -> Iterator[Caution]:
    verdict = analysis.verdict
    if verdict.confidence == "none" or verdict.beyond or verdict.best.algorithm in analysis.evidence.free:
        return
    if verdict.best.k == analysis.ks[-1] and not analysis.skipped:
        yield Caution("top", {"k": verdict.best.k})
    elif verdict.best.k == analysis.last_k(verdict.best.algorithm) == SCREENED_K:
        yield Caution("screened", {"k": verdict.best.k})
    elif verdict.best.k == analysis.ks[0] > 2:
        yield Caution("bottom", {"k": verdict.best.k})


def _about_the_seed(analysis: Analysis) -> Iterator[Caution]:
    verdict = analysis.verdict
    rerun = analysis.sensitivity.reruns.get("seed") if analysis.sensitivity else None
    if rerun and rerun.k != verdict.best.k and verdict.confidence != "none" and not verdict.beyond:
        yield Caution("seed", {"k": verdict.best.k, "other": rerun.k})


def _about_columns(analysis: Analysis, facts: TableFacts) -> Iterator[Caution]:
    shares = analysis.description.variance_share
    if len(shares) < 2:
        return
    if facts.may_dominate and shares.max() > at.DOMINANT_SHARE:
        yield Caution("dominant", {"column": facts.columns[int(shares.argmax())], "share": float(shares.max())})
    for name, explained in zip(facts.columns, analysis.description.profile.explained, strict=True):
        if name in facts.codes and explained > at.FOLLOWED_SHARE:
            yield Caution("code", {"column": name})
            return


def about_rows(facts: TableFacts, used: int) -> Iterator[Caution]:
    if facts.dwarfing:
        yield Caution("dwarfing", {"count": len(facts.dwarfing), "rows": list(facts.dwarfing)})
    share = facts.incomplete / (facts.incomplete + used)
    if share > at.MANY_DROPPED:
        yield Caution("dropped", {"count": facts.incomplete, "share": share})


def _about_figures(analysis: Analysis) -> Iterator[Caution]:
    described = analysis.description.clustering
    if described.noise and "noise" not in analysis.verdict.doubts:
        yield Caution("noise", {"share": described.noise})
    if not analysis.scored.is_whole:
        yield Caution("estimate", {"count": len(analysis.scored.rows)})


def dissent(analysis: Analysis) -> Dissent | None:
    """The first index that would choose another K."""
    best = analysis.measured(analysis.verdict.best)
    picks = analysis.picks.get(best.algorithm, {})
    for index in INDICES:
        k = picks.get(index.key)
        if index.votes and k is not None and k not in (1, best.k):
            other = next(found for found in analysis.clusterings if (found.algorithm, found.k) == (best.algorithm, k))
            coarser, finer = sorted([best, other], key=lambda found: found.k)
            table = cross_table(coarser.labels, finer.labels)
            pieces = np.bincount(table.argmax(axis=0))
            nested = table.max(axis=0).sum() >= at.NESTED * table.sum()
            return Dissent(index.key, k, pieces[pieces > 1].tolist() if nested else [])
    return None


def reproducibility(jaccard: np.ndarray) -> str:
    """Hennig's grades, by the least stable cluster."""
    if jaccard.min() >= at.STABLE:
        return "stable"
    if jaccard.min() >= at.TRUSTED:
        return "shifts"
    return "untrusted" if jaccard.min() > at.DISSOLVED else "dissolves"
