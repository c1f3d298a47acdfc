"""Spectral clustering on the graph of nearest neighbours (Ng, Jordan and Weiss 2001)."""

from collections.abc import Sequence
from typing import Any

import numpy as np
lazy from scipy.linalg import qr

from report_gen.engine.algorithms.base import Algorithm, Fit
from report_gen.engine.algorithms.models import FittedRows, Model
from report_gen.engine.arrays import Floats, Labels, compacted, random_stream, unit_rows
from report_gen.engine.kernels.kmeans import lloyd
from report_gen.engine.sample import Sample
from report_gen.parallel.runner import Runner

SPARE_VECTORS = 6
ROUNDS, DEGREE = 12, 24


class Spectral(Algorithm):
    name = "spectral"
    follows_density = True

    def most_rows(self, columns: int) -> int:
        return int(np.clip(160_000 // columns, 2_000, 10_000))

    def fit(self, sample: Sample, ks: Sequence[int], runner: Runner, starts: Sequence[Model] = ()) -> list[Fit]:
        return next(runner.map(_fit, [ks], sample))


def _fit(sample: Sample, ks: Sequence[int]) -> list[Fit]:
    rng = random_stream(sample.seed, "spectral")
    vectors = _smoothest(sample.walk[0], min(max(ks), len(sample.rows)), rng)
    fits = []
    for k in ks:
        labels = sample.reunited(_clusters(np.ascontiguousarray(vectors[:, :k])))
        model = FittedRows(labels, sample.points, sample.metric.is_absolute)
        fits.append(Fit(labels, model).numbered())
    return [fit for fit, k in zip(fits, ks, strict=True) if fit.k == k]


def _clusters(vectors: Floats) -> Labels:
    """K-means on the rows' directions, from the rows that a pivoted QR picks (Damle, Minden and Ying 2019)."""
    directions = unit_rows(vectors).round(9)
    pivots = qr(vectors.T, mode="r", pivoting=True)[1][: vectors.shape[1]]
    return compacted(lloyd(directions, directions[pivots], 0.0)[0])


def _smoothest(walk: Any, count: int, rng: np.random.Generator) -> Floats:
    """The vectors of the Laplacian's smallest eigenvalues, by Chebyshev-filtered subspace iteration.

    A graph in pieces repeats the eigenvalue 0, and ARPACK then misses some of its vectors.
    """
    vectors = rng.normal(size=(walk.shape[0], min(count + SPARE_VECTORS, walk.shape[0])))
    for _ in range(ROUNDS):
        basis = np.linalg.qr(vectors)[0]
        moved = walk @ basis
        values, rotation = np.linalg.eigh(basis.T @ moved)
        vectors = basis @ rotation
        if abs(moved @ rotation - vectors * values)[:, -count:].max() < 1e-5:
            break
        half = max((values[0] + 1) / 2, 0.5)  # all eigenvalues from −1 up to the lowest one held are damped
        degree = int(np.clip(18 / np.arccosh(max(2 / half - 1, 1 + 1e-9)), 2, DEGREE))
        before, filtered = vectors, (walk @ vectors + (1 - half) * vectors) / half
        for _ in range(degree):
            before, filtered = filtered, 2 * (walk @ filtered + (1 - half) * filtered) / half - before
        vectors = filtered
    return np.asarray((basis @ rotation)[:, ::-1][:, :count])
