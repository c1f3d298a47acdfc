"""One algorithm's best K, and the doubts about it."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from report_gen.engine.arrays import cluster_sizes
from report_gen.engine.evidence.paths import TIE
from report_gen.engine.evidence.valleys import SHARP, Score, best_k
from report_gen.engine.results import Clustering, Confidence, Verdict

LEAD = 1.5  # a clear K scores this many times the next best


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
    return Verdict(curve[k], curve[second] if second else None, confidence_of(found), "score", found, beyond)


def outlier_clusters(clustering: Clustering) -> list[int]:
    """Clusters of a few rows that are also far smaller than the rest."""
    sizes = cluster_sizes(clustering.labels)
    few = (sizes <= max(5, sizes.sum() / 1000)) & (sizes <= sizes.mean() / 5)
    return [cluster for cluster in range(len(sizes)) if few[cluster]]


def with_doubt(verdict: Verdict, doubt: str) -> Verdict:
    confidence = "ambiguous" if verdict.confidence == "clear" else verdict.confidence
    return replace(verdict, confidence=confidence, doubts=(doubt, *verdict.doubts))


def merit(clustering: Clustering) -> float:
    """The mean silhouette with noise counted as −1, so that discarding awkward rows cannot pay."""
    return (clustering.values["silhouette"] or 0) * (1 - clustering.noise) - clustering.noise


def confidence_of(doubts: Collection[str]) -> Confidence:
    return "ambiguous" if doubts else "clear"
