"""The rule that turns the evidence into one recommendation."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np

from report_gen.engine.arrays import Floats, cluster_sizes
from report_gen.engine.density import TIE, Paths
from report_gen.engine.indices import INDICES, adjusted_rand, cross_table
from report_gen.engine.results import Clustering, Confidence, Contender, Dissent, Verdict
from report_gen.engine.scores import DEEP, SHARP, Score, best_k
from report_gen.engine.shape import Shape, dense_groups, misfit
from report_gen.engine.sweep import Fitted

LEAD = 1.5  # a clear K scores this many times the next best
GAPS = 0.2  # the path silhouette below which clusters touch or overlap
WIDE_GAPS = 0.5
NOISY = 0.1
NESTED = 0.85
OVERTURN = 0.35  # the lead in path silhouette that outweighs the silhouette, among given clusterings
SAME = 0.95  # the adjusted Rand index at which two clusterings are one answer
DISSOLVED = 0.6  # Hennig's mark for a Jaccard index that shows no real cluster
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


def best_split(curve: Mapping[int, Clustering]) -> Verdict:
    """Without structure the scores are noise, so take the fewest clusters with about the best silhouette."""
    splits = [found for found in curve.values() if not outlier_clusters(found)] or list(curve.values())
    highest = max(map(merit, splits))
    best = next(found for found in splits if merit(found) >= highest - TIE / 2)
    others = sorted(
        (found for found in curve.values() if found is not best), key=lambda f: (f not in splits, -merit(f))
    )
    return Verdict(best, others[0] if others else None, "none", "silhouette", ())


def choose_k(curve: Mapping[int, Clustering], scores: Mapping[int, Score], picked: Collection[int | None]) -> Verdict:
    """One algorithm's best K. `scores` also covers K's outside the range; `picked` are the other indices' choices."""
    ranged = {k: scores[k] for k in curve if k in scores}
    k, overall = best_k(ranged), best_k(scores)
    beyond = overall if overall not in ranged and scores[overall].sharpness >= SHARP else None
    if beyond and beyond > max(ranged):
        k = max(ranged)
    others = [other for other in ranged if other != k]
    backed = set(picked) - {max(ranged)}  # an index that ends at the edge has only kept rising
    second = max(others, key=lambda other: scores[other].value * (1 + (other in backed)), default=None)
    rival = max(others, key=lambda other: scores[other].value, default=None)
    close = rival is not None and scores[k].value < LEAD * scores[rival].value
    doubts = {
        "beyond": beyond is not None,
        "no_elbow": scores[k].sharpness < SHARP,
        "no_valley": scores[k].valley < 1,
        "close": close,
        "outliers": bool(outlier_clusters(curve[k])),
    }
    second = rival if close and rival and scores[rival].sharpness >= SHARP else second
    found = tuple(doubt for doubt, holds in doubts.items() if holds)
    return Verdict(curve[k], curve[second] if second else None, _sure(not found), "score", found, beyond)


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


def outlier_clusters(clustering: Clustering) -> list[int]:
    """Clusters of a few rows that are also far smaller than the rest."""
    sizes = cluster_sizes(clustering.labels)
    few = (sizes <= max(5, sizes.sum() / 1000)) & (sizes <= sizes.mean() / 5)
    return [cluster for cluster in range(len(sizes)) if few[cluster]]


def with_doubt(verdict: Verdict, doubt: str) -> Verdict:
    confidence = "ambiguous" if verdict.confidence == "clear" else verdict.confidence
    return replace(verdict, confidence=confidence, doubts=(doubt, *verdict.doubts))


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
    return Verdict(winner.clustering, runner_up, _sure(not found), "bic" if by_bic else "gaps", found)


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
    confidence = "none" if unsupported else _sure(not found)
    runner_up = rival.clustering if rival else None
    return Verdict(best, runner_up, confidence, "silhouette" if winner is leader else "gaps", found)


def merit(clustering: Clustering) -> float:
    """The mean silhouette with noise counted as −1, so that discarding awkward rows cannot pay."""
    return (clustering.values["silhouette"] or 0) * (1 - clustering.noise) - clustering.noise


def _rival(winner: Contender, ranked: Sequence[Contender]) -> Contender | None:
    """The best contender that is a different answer."""
    best = winner.clustering
    for found in ranked:
        other = found.clustering
        if other.k != best.k or (adjusted_rand(other.labels, best.labels) or 0) < SAME:
            return found
    return None


def _sure(clear: bool) -> Confidence:
    return "clear" if clear else "ambiguous"
