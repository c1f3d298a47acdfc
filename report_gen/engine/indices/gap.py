"""The gap statistic (Tibshirani, Walther and Hastie 2001), with references uniform along the principal axes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from report_gen.engine.algorithms.base import Fit
from report_gen.engine.algorithms.kmeans_search import grow
from report_gen.engine.arrays import Floats, Labels, distinct_rows, random_stream, reduced, sample_rows
from report_gen.engine.kernels.kmeans import cluster_terms, lloyd
from report_gen.parallel.runner import Runner

REFERENCE_SETS = 19
FEWER_SETS, MANY_K = 6, 20  # the references then cost more than all else, and the gap decides nothing
MOST_ROWS = 2_000


@dataclass(frozen=True)
class Gap:
    value: float
    error: float


def gap_pick(gaps: Mapping[int, Gap], ks: Sequence[int]) -> int | None:
    """The smallest K whose gap is within one standard error of the next K's."""
    steps = ((k, gaps[k + 1]) for k in ks if k in gaps and k + 1 in gaps)
    return next((k for k, after in steps if gaps[k].value >= after.value - after.error), None)


def gap_curve(points: Floats, fits: Mapping[int, Fit], seed: int, runner: Runner, thrifty: bool) -> dict[int, Gap]:
    """`fits` are those of K-means, with the labels of all rows."""
    size = int(np.clip(60_000 // points.shape[1], MOST_ROWS // 4, MOST_ROWS))
    rows = sample_rows(len(points), size, random_stream(seed, "structure"))
    sample = reduced(points[rows])
    left, strength, _ = np.linalg.svd(sample - sample.mean(axis=0), full_matrices=False)
    spans = np.ptp(left * strength, axis=0) if strength.any() else np.ones(1)
    sets = FEWER_SETS if thrifty and max(fits) > MANY_K + 1 else REFERENCE_SETS
    streams = [random_stream(seed, "reference", number) for number in range(sets)]
    pending = runner.map(_reference, streams, len(sample), spans, max(fits))
    sse = {k: fit.values["sse"] for k, fit in fits.items()}
    if sample.shape != points.shape:  # data and references must be of one size
        most = distinct_rows(sample, max(fits))
        sse = {k: _refitted(sample, fit.labels[rows], k) for k, fit in fits.items() if k <= most}
    curves = list(pending)
    gaps = {}
    for k, own in sse.items():
        if own > 0 and all(len(curve) >= k and curve[k - 1] > 0 for curve in curves):
            logs = np.log([curve[k - 1] for curve in curves])
            gaps[k] = Gap(float(logs.mean() - np.log(own)), float(logs.std() * np.sqrt(1 + 1 / len(logs))))
    return gaps


def _refitted(points: Floats, labels: Labels, k: int) -> float:
    """The SSE that these clusters lead to. One that has no row here starts again from the middle."""
    centers = cluster_terms(points, np.ones(len(points)), labels, k)[0]
    return lloyd(points, np.where(np.isnan(centers), points.mean(axis=0), centers), 1e-4)[2]


def _reference(rows: int, spans: Floats, most: int, rng: np.random.Generator) -> list[float]:
    points = rng.uniform(-0.5, 0.5, (rows, len(spans))) * spans
    return [fit.sse for fit in grow(points, np.ones(rows), most, 2 if rows > 300 else 4, rng)]
