"""K-means for every K, each fit grown from the one before."""

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from report_gen.engine.arrays import (
    COMPONENTS,
    Floats,
    Labels,
    as_matrix,
    binary_unit,
    compacted,
    distinct_rows,
    middle,
    random_stream,
    reduced,
    sample_rows,
    size_numbers,
)
from report_gen.engine.kernels.kmeans import cluster_terms, lloyd, nearest_centers
from report_gen.engine.kernels.search import MOST_EXTRA, board_of, grown_labels, hartigan
from report_gen.parallel.runner import Runner, local_threads

CHAINS = 2  # independent searches; each K takes the better
SEARCH_ROWS = 20_000
PILOT_ROWS = 1_000
PIECES = 32
CONVERGED_ROWS, CONVERGED_CELLS = (
    50_000,
    4_000_000,
)  # above these, iterations that gain under 0.001% of the SSE are not run


@dataclass(frozen=True)
class KMeansFit:
    """One K's clusters, numbered from 0 by falling size."""

    k: int
    labels: Labels
    centers: Floats
    sse: float


def kmeans_sweep(X: ArrayLike, ks: Iterable[int], seed: int = 0, *, jobs: int | None = None) -> list[KMeansFit]:
    """Fit K-means for each K in `ks`, and return the fits in that order.

    SSE never rises with K, and the result does not depend on `jobs`. A K above the number of distinct rows is skipped
    with a warning.
    """
    points, ks = as_matrix(X), list(ks)
    if not ks or not all(isinstance(k, Integral) and k >= 1 for k in ks):
        raise ValueError(f"ks must hold whole numbers of at least 1, not {ks}")
    origin = middle(points)
    points = points - origin
    unit = binary_unit(points)
    points /= unit
    most = distinct_rows(points, max(ks))
    if most < min(ks):
        raise ValueError(f"X has only {most} distinct rows, too few for K = {min(ks)}")
    if most < max(ks):
        warnings.warn(f"X has only {most} distinct rows, so every K above {most} is skipped", stacklevel=2)
    ks = [int(k) for k in ks if k <= most]
    with local_threads(jobs) as runner:
        fits = {k: fit for k, (fit, _) in fit_kmeans(points, ks, seed, runner).items()}
    return [replace(fits[k], centers=fits[k].centers * unit + origin, sse=fits[k].sse * unit * unit) for k in ks]


def fit_kmeans(points: Floats, ks: Sequence[int], seed: int, runner: Runner) -> dict[int, tuple[KMeansFit, Floats]]:
    """Fits for centred points with at least `max(ks)` distinct rows: search on a sample and in the leading
    components, then finish on all rows and columns.

    Each comes with the centres whose nearest rows are exactly its clusters.
    """
    if (
        turned := reduced(points, max(len(points), COMPONENTS))
    ) is not points:  # few rows span few dimensions, and nothing is lost
        turned_fits = fit_kmeans(turned, ks, seed, runner).values()
        lifted = [_in_all_columns(points, np.ones(len(points)), fit) for fit, _ in turned_fits]
        return {fit.k: (fit, fit.centers) for fit in lifted}
    ks = sorted(set(ks))
    sample, weights = _search_sample(points, ks[-1], seed)
    streams = [random_stream(seed, "kmeans", chain) for chain in range(CHAINS)]
    searched = reduced(sample, max(COMPONENTS, ks[-1]))
    searches = runner.map(grow, streams, searched, weights, ks[-1], search_trials(searched))
    chains: list[list[KMeansFit]] = []
    if len(sample) > 2 * PILOT_ROWS:  # and so gets few trials
        chains += runner.map(_merged_pieces, [random_stream(seed, "pieces")], searched, weights, ks[-1])
    chains += searches
    found = [min((chain[k - 1] for chain in chains if k <= len(chain)), key=lambda fit: fit.sse) for k in ks]
    if searched is not sample:
        found = list(runner.map(_in_all_columns, found, sample, weights))
    fits: dict[int, tuple[KMeansFit, Floats]] = {}
    previous = None
    for fit, seeds in runner.map(_finish, [fit.centers for fit in found], points):
        if previous and fit.sse > previous.sse:  # the sample misled; growing on all rows cannot
            fit, seeds = _finish(points, _widened(points, previous.centers, fit.k))
        fits[fit.k] = fit, seeds
        previous = fit
    return fits


def search_trials(points: Floats) -> int:
    """Small data has the roughest landscape of optima, and can afford the most search."""
    return int(np.clip(5e5 / (len(points) * (points.shape[1] + 24)), 5, 60))


def grow(points: Floats, weights: Floats, most: int, trials: int, rng: np.random.Generator) -> list[KMeansFit]:
    """Fits for K = 1 to `most`, in no fixed numbering. The fit at one K does not depend on `most`."""
    distinct = distinct_rows(points, most + MOST_EXTRA)
    ks = np.arange(1, min(most, distinct) + 1)
    tapered = np.maximum(
        min(trials, 3), trials * 100 // np.maximum(ks, 10) ** 2
    )  # each trial costs more, and matters less
    labelings = grown_labels(board_of(points, weights, len(ks)), tapered.astype(np.int32), distinct, rng)
    return [_fit_of(points, weights, labels, k) for k, labels in enumerate(labelings, 1)]


def _fit_of(points: Floats, weights: Floats, labels: Labels, k: int) -> KMeansFit:
    centers, _, errors = cluster_terms(points, weights, labels, k)
    return KMeansFit(k, labels, centers, float(weights @ errors))


def _in_all_columns(points: Floats, weights: Floats, fit: KMeansFit) -> KMeansFit:
    return _fit_of(points, weights, fit.labels, fit.k)


def _widened(points: Floats, centers: Floats, k: int) -> Floats:
    """With the worst-served rows as further centres."""
    while len(centers) < k:
        centers = np.vstack([centers, points[nearest_centers(points, centers)[1].argmax()]])
    return centers


def _merged_pieces(points: Floats, weights: Floats, most: int, rng: np.random.Generator) -> list[KMeansFit]:
    """Fits from clustering a few dozen pieces of the data in place of its rows.

    Below the true K, the SSE hangs on which groups share a centre. Pieces are so few that many trials cost little.
    """
    pilot = points[sample_rows(len(points), PILOT_ROWS, rng)]
    rough = grow(pilot, np.ones(len(pilot)), PIECES, 2, rng)[-1].centers
    labels = compacted(nearest_centers(points, rough)[0])
    centers, mass, errors = cluster_terms(points, weights, labels, int(labels.max()) + 1)
    within = float(weights @ errors)
    return [
        replace(fit, labels=fit.labels[labels], sse=fit.sse + within) for fit in grow(centers, mass, most, 100, rng)
    ]


def _search_sample(points: Floats, most: int, seed: int) -> tuple[Floats, Floats]:
    """A weighted sample that favours rows far from a rough clustering, so that small distant clusters are in it."""
    size = np.clip(3_000_000 // points.shape[1], SEARCH_ROWS // 5, SEARCH_ROWS)
    if len(points) > 1.5 * size:
        rng = random_stream(seed, "search sample")
        pilot = points[sample_rows(len(points), PILOT_ROWS, rng)]
        errors = nearest_centers(points, grow(pilot, np.ones(len(pilot)), 16, 1, rng)[-1].centers)[1]
        chance = np.minimum(1, size * (0.7 / len(points) + 0.3 * errors / (errors.sum() or 1)))
        taken = rng.random(len(points)) < chance
        if distinct_rows(points[taken], most) == most:
            return points[taken], 1 / chance[taken]
    return points, np.ones(len(points))


def _finish(points: Floats, start: Floats) -> tuple[KMeansFit, Floats]:
    """Centres from the search, run to the end on all rows."""
    weights, k = np.ones(len(points)), len(start)
    is_large = len(points) > CONVERGED_ROWS or points.size > CONVERGED_CELLS
    labels, centers, sse, seeds = lloyd(points, start, 1e-5 if is_large else 0.0)
    if not is_large and len(points) <= 500 * k:
        board = board_of(points, weights, k, labels)
        hartigan(board, centers)
        labels = board.clusters.labels
        polished = _fit_of(points, weights, labels, k)
        centers, sse, seeds = polished.centers, polished.sse, polished.centers
    numbers = size_numbers(labels, k)
    order = np.argsort(numbers[:-1])
    return KMeansFit(k, numbers[labels], centers[order], sse), seeds[order]
