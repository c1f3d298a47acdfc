"""Is there any structure? The data beside reference sets that have none, and the gap statistic from the same sets."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import astuple, dataclass

import numpy as np

from report_gen.engine.algorithms.kmeans_search import KMeansFit, grow
from report_gen.engine.arrays import Floats, distinct_rows, random_stream, sample_rows
from report_gen.engine.evidence.valleys import Score, deepest_divide, dither_for, sharpness, valley_depths
from report_gen.engine.kernels.kmeans import lloyd
from report_gen.parallel.runner import Runner

REFERENCE_SETS = 19
MOST_ROWS = 2_000
TESTED_K = 10
MARGIN = 1.25  # by which the data must beat the median reference set


@dataclass(frozen=True)
class Evidence:
    """What K-means finds in one set of points."""

    divide: float  # the deepest valley
    score: float  # the best score of any K


@dataclass(frozen=True)
class Gap:
    value: float
    error: float


@dataclass(frozen=True)
class Structure:
    data: Evidence
    typical: Evidence  # the median over the reference sets
    highest: Evidence
    rows: int
    gaps: Mapping[int, Gap]

    @property
    def found(self) -> bool:
        return self.data.divide > self.typical.divide + MARGIN or self.data.score > self.typical.score + MARGIN

    @property
    def beats_all(self) -> bool:
        return self.data.divide > self.highest.divide or self.data.score > self.highest.score

    def gap_pick(self, ks: Sequence[int]) -> int | None:
        """The smallest K whose gap is within one standard error of the next K's."""
        steps = ((k, self.gaps[k + 1]) for k in ks if k in self.gaps and k + 1 in self.gaps)
        return next((k for k, after in steps if self.gaps[k].value >= after.value - after.error), None)


def start_structure_test(
    points: Floats, most: int, seed: int, runner: Runner
) -> Callable[[Mapping[int, KMeansFit], Mapping[int, Score]], Structure]:
    """Start on the reference sets, which need no fit of the data. The function returned compares them with one.

    They are uniform in the box that the data's principal axes span (Tibshirani, Walther and Hastie 2001). Of all
    shapes with one mode, a flat one comes closest to having a valley, so skewed and heavy-tailed data fall short of it.
    """
    size = int(np.clip(60_000 // points.shape[1], MOST_ROWS // 4, MOST_ROWS))
    sample = points[sample_rows(len(points), size, random_stream(seed, "structure"))]
    centred = sample - sample.mean(axis=0)
    left, strength, _ = np.linalg.svd(centred, full_matrices=False)
    spans = np.ptp(left * strength, axis=0) if strength.any() else np.ones(1)
    streams = [random_stream(seed, "reference", number) for number in range(REFERENCE_SETS)]
    pending = runner.map(_reference, streams, len(sample), spans, most)

    def compare(fits: Mapping[int, KMeansFit], scores: Mapping[int, Score]) -> Structure:
        own = [fits[k] for k in sorted(fits)] if len(sample) == len(points) else _refitted(sample, fits)
        divide = _evidence(sample + dither_for(sample, seed), own).divide
        score = max((score.value for k, score in scores.items() if _counts(k, score, len(points))), default=0.0)
        references, curves = zip(*pending, strict=True)
        typical, highest = np.quantile([astuple(found) for found in references], [0.5, 1], axis=0).tolist()
        return Structure(
            Evidence(divide, score), Evidence(*typical), Evidence(*highest), len(sample), _gaps(own, curves)
        )

    return compare


def _refitted(sample: Floats, fits: Mapping[int, KMeansFit]) -> list[KMeansFit]:
    """The fits carried over to the sample, so that data and reference sets are of one size."""
    reached = range(1, distinct_rows(sample, max(fits)) + 1)
    return [KMeansFit(k, *lloyd(sample, np.ones(len(sample)), fits[k].centers, 1e-4)) for k in reached]


def _reference(rows: int, spans: Floats, most: int, rng: np.random.Generator) -> tuple[Evidence, list[float]]:
    points = rng.uniform(-0.5, 0.5, (rows, len(spans))) * spans
    fits = grow(points, np.ones(rows), most, 2 if rows > 300 else 4, rng)
    return _evidence(points, fits), [fit.sse for fit in fits]


def _evidence(points: Floats, fits: Sequence[KMeansFit]) -> Evidence:
    sse, divide, best = {fit.k: fit.sse for fit in fits}, 0.0, 0.0
    for fit in fits[1:TESTED_K]:
        depths = valley_depths(points, fit.labels, fit.centers)
        score = Score(sharpness(sse, fit.k), float(depths.min()))
        divide = max(divide, deepest_divide(depths))
        best = max(best, score.value * _counts(fit.k, score, len(points)) if score.value < np.inf else best)
    return Evidence(divide, best)


def _counts(k: int, score: Score, rows: int) -> bool:
    """An elbow from a lone outlier, or from clusters of a row or two, is no evidence."""
    return 3 * k <= rows and score.valley >= 1


def _gaps(fits: Sequence[KMeansFit], curves: Sequence[list[float]]) -> dict[int, Gap]:
    gaps = {}
    for fit in fits:
        if fit.sse > 0 and all(len(curve) >= fit.k and curve[fit.k - 1] > 0 for curve in curves):
            logs = np.log([curve[fit.k - 1] for curve in curves])
            gaps[fit.k] = Gap(float(logs.mean() - np.log(fit.sse)), float(logs.std() * np.sqrt(1 + 1 / len(logs))))
    return gaps
