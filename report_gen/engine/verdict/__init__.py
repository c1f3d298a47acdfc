"""The rule that turns the evidence into one recommendation."""

from collections.abc import Mapping

import numpy as np

from report_gen.engine.arrays import Floats
from report_gen.engine.evidence.paths import Paths
from report_gen.engine.evidence.shape import Shape, dense_groups, misfit
from report_gen.engine.evidence.valleys import SHARP, best_k
from report_gen.engine.indices import INDICES
from report_gen.engine.indices.agreement import cross_table
from report_gen.engine.results import Clustering, Contender, Dissent, Verdict
from report_gen.engine.sweep import Fitted
from report_gen.engine.verdict.comparison import compare, compare_given
from report_gen.engine.verdict.selection import best_split, choose_k, with_doubt

NESTED = 0.85
PREFERENCE = ("kmeans", "sklearn-kmeans", "ward", "gmm", "hdbscan")  # in a tie, the simpler model wins


def index_picks(curve: Mapping[int, Clustering], fitted: Fitted) -> dict[str, int | None]:
    """What each index would choose on its own."""
    first = next(iter(curve.values()))
    scores = fitted.scores.get(first.algorithm, {})
    picks: dict[str, int | None] = {}
    for index in INDICES:
        values = {k: found.values.get(index.key) for k, found in curve.items()}
        if all(value is None for value in values.values()):
            continue
        if index.best == "gap":
            picks[index.key] = fitted.structure.gap_pick(list(curve)) if fitted.structure else None
        elif index.best != "elbow":
            picks[index.key] = index.pick(values)
        elif scores:
            elbow = max(scores, key=lambda k: scores[k].sharpness)
            picks[index.key] = elbow if scores[elbow].sharpness >= SHARP and elbow in curve else None
    return picks


def judge(
    points: Floats,
    curves: Mapping[str, Mapping[int, Clustering]],
    picks: Mapping[str, Mapping[str, int | None]],
    fitted: Fitted,
    paths: Paths,
) -> tuple[Verdict, list[Contender], Shape | None]:
    shape, structured = None, True
    if fitted.structure:
        groups, k = dense_groups(paths), best_k(fitted.scores["kmeans"])
        shape = misfit(groups, points[paths.rows], fitted.kmeans[k][paths.rows], fitted.scores["kmeans"][k])
        structured = fitted.structure.found or groups is not None
    round_verdict, bests = None, []
    for name in sorted(curves, key=lambda name: PREFERENCE.index(name) if name in PREFERENCE else len(PREFERENCE)):
        curve = {k: found for k, found in curves[name].items() if k > 1}
        first = next(iter(curve.values()), None)
        if first and not first.given and name in fitted.scores:
            votes = [k for key, k in picks.get(name, {}).items() if key != "adjusted_rand"]
            own = choose_k(curve, fitted.scores[name], votes) if structured else best_split(curve)
            own = with_doubt(own, "faint") if fitted.structure and not fitted.structure.beats_all else own
            round_verdict = round_verdict or (with_doubt(own, "shape") if shape else own)
            bests.append(own.best)
        elif first:
            bests.append(min(curve.values(), key=lambda found: found.values.get("bic") or 0))
    path_scores = paths.scores([found.labels[paths.rows] for found in bests])
    contenders = [Contender(found, float(score)) for found, score in zip(bests, path_scores, strict=True)]
    if all(found.given for found in bests):
        return compare_given(contenders), contenders, None
    if not structured:
        return round_verdict or Verdict(bests[0], None, "none", "bic", ()), contenders, None
    return compare(round_verdict, contenders), contenders, shape


def dissent(best: Clustering, curve: Mapping[int, Clustering], picks: Mapping[str, int | None]) -> Dissent | None:
    """The first index that would choose another K."""
    for index in INDICES:
        k = picks.get(index.key)
        if index.votes and k is not None and k not in (1, best.k):
            table = cross_table(*(found.labels for found in sorted([best, curve[k]], key=lambda found: found.k)))
            pieces = np.bincount(table.argmax(axis=0))
            nested = table.max(axis=0).sum() >= NESTED * table.sum()
            return Dissent(index.key, curve[k], pieces[pieces > 1].tolist() if nested else [])
    return None
