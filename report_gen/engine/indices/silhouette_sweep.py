"""Exact silhouettes (Rousseeuw 1987) for many labelings in one pass over the distances."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import ArrayLike

from report_gen.engine.arrays import (
    NOISE,
    Floats,
    Ints,
    Labels,
    as_matrix,
    binary_unit,
    middle,
    squared_lengths,
    unit_rows,
)
from report_gen.engine.kernels.kmeans import cluster_terms
from report_gen.engine.kernels.silhouette import TILE, distance_sums, table_sums
from report_gen.engine.metrics import METRICS, Metric
from report_gen.missing import is_noise
from report_gen.parallel.runner import Runner, local_threads

MIRRORED_SUMS = 40_000_000  # using each distance twice means holding every row's sums; this caps them at 320 MB
SUMS_PER_TASK = 4_000_000
ROWS_PER_CALL = 4_096
TASKS = 16


def silhouette_sweep(
    X: ArrayLike, labelings: Iterable[ArrayLike], metric: str = "euclidean", *, jobs: int | None = None
) -> Floats:
    """The exact silhouette of every point under every labeling: (m, n) labels give (m, n) values.

    Labels may be numbers or text. −1 and missing or masked labels mark noise, which gets NaN, as does
    every point of a labeling with fewer than two clusters. With `metric="precomputed"`, X is a square table of
    distances. Memory is linear in the rows, and the result does not depend on `jobs`.
    """
    if metric not in METRICS:
        raise ValueError(f"metric must be one of {', '.join(METRICS)}, not {metric!r}")
    points = _checked(as_matrix(X), METRICS[metric])
    codes = [_codes(labels, len(points)) for labels in labelings]
    if not codes:
        return np.empty((0, len(points)))
    with local_threads(jobs) as runner:
        return silhouettes(points, codes, METRICS[metric], runner)


def _checked(points: Floats, metric: Metric) -> Floats:
    if metric.is_table:
        if points.shape[0] != points.shape[1] or points.diagonal().any() or points.min() < 0:
            raise ValueError("a precomputed X must be square, with zeros on its diagonal and no negative distance")
        return points
    if metric.by_direction:
        if not points.any(axis=1).all():
            raise ValueError(f"row {points.any(axis=1).argmin()} of X is all zeros, so it has no cosine distance")
        return unit_rows(points)
    points = points - middle(points)
    if metric.averages_columns:
        points /= np.where(np.ptp(points, axis=0) > 0, np.ptp(points, axis=0), 1)
    points /= binary_unit(points)
    return points


def _codes(given: ArrayLike, count: int) -> Labels:
    labels = np.asarray(given)
    if not labels.ndim:
        raise ValueError("labelings must be a list of labelings; pass a single one as [labels]")
    if labels.shape != (count,):
        raise ValueError(f"each labeling needs one label for each of the {count} rows, not shape {labels.shape}")
    if labels.dtype.kind in "iuf":
        clustered = (labels != NOISE) & ~np.isnan(labels)
    else:
        labels = labels.astype(str)
        clustered = ~np.isin(labels, [label for label in np.unique(labels) if is_noise(label)])
    if np.ma.isMaskedArray(given):
        clustered &= ~np.ma.getmaskarray(given)
    codes = np.full(count, NOISE, dtype=np.int32)
    codes[clustered] = np.searchsorted(np.unique(labels[clustered]), labels[clustered])
    return codes


@dataclass(frozen=True)
class _Layout:
    """Rows sorted into runs that share every label, and the slots that their sums go to."""

    order: Labels  # rows, sorted
    runs: Labels  # the run of each sorted row
    run_of_row: Labels
    slots: Labels  # (runs, labelings); noise goes to a spare last slot
    bounds: Ints  # labeling j owns the slots from bounds[j] up to bounds[j + 1]
    sizes: Floats  # rows per slot

    @classmethod
    def of(cls, labelings: Sequence[Labels]) -> _Layout:
        counts = [int(labels.max()) + 1 for labels in labelings]
        key, span = np.zeros(len(labelings[0]), dtype=np.int64), 1
        for labels, k in zip(labelings, counts, strict=True):
            if span * (k + 1) >= 2**62:
                key, span = np.unique(key, return_inverse=True)[1], len(key)
            key, span = key * (k + 1) + labels + 1, span * (k + 1)
        order = np.argsort(key, kind="stable").astype(np.int32)
        opens = np.diff(key[order], prepend=-1) != 0
        runs = (np.cumsum(opens) - 1).astype(np.int32)
        run_of_row = np.empty_like(runs)
        run_of_row[order] = runs
        bounds, leaders = np.cumsum([0, *counts]), order[opens]
        slots = np.empty((len(leaders), len(labelings)), dtype=np.int32)
        sizes, run_sizes = np.zeros(bounds[-1] + 1), np.bincount(runs)
        for j, labels in enumerate(labelings):
            slots[:, j] = np.where(labels[leaders] == NOISE, bounds[-1], labels[leaders] + bounds[j])
            sizes += np.bincount(slots[:, j], run_sizes, len(sizes))
        return cls(order, runs, run_of_row, slots, bounds, sizes)

    def block(self, rows: slice) -> tuple[Labels, Labels, Ints]:
        """A stretch of sorted rows with its runs and slots renumbered from 0, and which slots those are."""
        runs = self.runs[rows]
        slots = self.slots[runs[0] : runs[-1] + 1]
        present = np.bincount(slots.ravel(), minlength=len(self.sizes)) > 0
        return runs - runs[0], (np.cumsum(present) - 1).astype(np.int32)[slots], np.flatnonzero(present)


def silhouettes(
    points: Floats, labelings: Sequence[Labels], metric: Metric, runner: Runner, queries: Ints | None = None
) -> Floats:
    """(labelings, queries) silhouettes, each query scored against all rows. Cosine needs rows of length one."""
    rows = np.arange(len(points), dtype=np.int32) if queries is None else queries.astype(np.int32)
    if metric.by_direction:
        return np.array(list(runner.map(_cosine_widths, labelings, points, rows)))
    layout = _Layout.of(labelings)
    most_slots = min(MIRRORED_SUMS // len(points), len(points))  # with more, adding costs more than measuring
    if queries is None and not metric.is_table and len(layout.sizes) <= most_slots:
        return _all_pairs(points, layout, metric, runner)
    if queries is not None and not metric.is_table and len(rows) * len(layout.sizes) <= SUMS_PER_TASK:
        stretches = np.array_split(np.arange(0, len(points), ROWS_PER_CALL), TASKS)  # so each row is fetched once
        sums = reduce(np.add, runner.map(_query_sums, stretches, points, layout, metric, rows))
        return _widths(sums, layout, layout.run_of_row[rows])
    step = TILE * int(np.clip(min(SUMS_PER_TASK / len(layout.sizes), len(rows) / TASKS) // TILE, 1, 16))
    pieces = [rows[start : start + step] for start in range(0, len(rows), step)]
    return np.hstack(list(runner.map(_query_widths, pieces, points, layout, metric)))


def _all_pairs(points: Floats, layout: _Layout, metric: Metric, runner: Runner) -> Floats:
    """Each pair of blocks is measured once, and serves both blocks."""
    step = TILE * int(np.clip(len(points) // (12 * TILE), 4, 32))
    blocks = [slice(start, start + step) for start in range(0, len(points), step)]
    sums = np.zeros((len(layout.sizes), len(points)))
    for parts in runner.map(_pair_sums, combinations_with_replacement(blocks, 2), points, layout, metric):
        for rows, slots, part in parts:
            sums[slots, rows] += part
    widths = np.empty((layout.slots.shape[1], len(points)))
    widths[:, layout.order] = _widths(sums, layout, layout.runs)
    return widths


def _pair_sums(
    points: Floats, layout: _Layout, metric: Metric, pair: tuple[slice, slice]
) -> list[tuple[slice, Ints, Floats]]:
    first, second = pair
    queries, others = points[layout.order[first]], points[layout.order[second]]
    (query_runs, query_slots, query_used), (runs, slots, used) = layout.block(first), layout.block(second)
    sums = np.zeros((len(used), len(queries)))
    mirrored = np.zeros((0 if first == second else len(query_used), len(others)))
    distance_sums(queries, others, runs, slots, metric.is_absolute, sums, query_runs, query_slots, mirrored)
    return [(first, used, sums), (second, query_used[: len(mirrored)], mirrored)]


def _query_widths(points: Floats, layout: _Layout, metric: Metric, rows: Labels) -> Floats:
    if metric.is_table:
        sums = np.zeros((len(layout.sizes), len(rows)))
        table_sums(points, rows, layout.run_of_row, layout.slots, sums)
    else:
        sums = _query_sums(points, layout, metric, rows, np.arange(0, len(points), ROWS_PER_CALL))
    return _widths(sums, layout, layout.run_of_row[rows])


def _query_sums(points: Floats, layout: _Layout, metric: Metric, rows: Labels, starts: Ints) -> Floats:
    """Of the distances from `rows` to the stretches of sorted rows at `starts`."""
    sums = np.zeros((len(layout.sizes), len(rows)))
    queries, slots, unmirrored = points[rows], layout.slots, np.zeros((0, 0))
    for start in starts:
        part = slice(start, start + ROWS_PER_CALL)
        others, runs = points.take(layout.order[part], axis=0), layout.runs[part]
        distance_sums(queries, others, runs, slots, metric.is_absolute, sums, runs, slots, unmirrored)
    return sums


def _widths(sums: Floats, layout: _Layout, runs: Labels) -> Floats:
    widths = np.empty((layout.slots.shape[1], len(runs)))
    for j, (low, high) in enumerate(zip(layout.bounds, layout.bounds[1:], strict=False)):
        own = layout.slots[runs, j] - low
        sizes = layout.sizes[low:high]
        widths[j] = widths_from_means(sums[low:high] / sizes[:, None], sizes, np.where(own < high - low, own, NOISE))
    return widths


def _cosine_widths(points: Floats, rows: Labels, labels: Labels) -> Floats:
    """Between unit vectors 1 − cos is half the squared distance, whose mean over a cluster needs only its centroid."""
    k = int(labels.max()) + 1
    centers, sizes, errors = cluster_terms(points, np.ones(len(points)), labels, k)
    spread = np.bincount(labels + 1, errors)[1:] / sizes
    queries = points if len(rows) == len(points) else points[rows]
    squared = (1 + squared_lengths(centers))[:, None] - 2 * (centers @ queries.T)
    for cluster, close in enumerate(squared < 1e-5):  # the product has lost too many digits there
        squared[cluster, close] = squared_lengths(queries[close] - centers[cluster])
    return widths_from_means((squared + spread[:, None]) / 2, sizes, labels[rows])


def widths_from_means(means: Floats, sizes: Floats, own: Ints) -> Floats:
    """Silhouettes from (clusters, queries) mean distances, in which a query's own mean still counts itself."""
    if len(sizes) < 2:
        return np.full(len(own), np.nan)
    queries, others = np.arange(len(own)), sizes[own] - 1
    a = means[own, queries] * sizes[own] / np.maximum(others, 1)
    means[own, queries] = np.inf
    b = means.min(axis=0)
    larger = np.maximum(a, b)
    widths = np.divide(b - a, larger, out=np.zeros(len(own)), where=(others > 0) & (larger > 0))
    return np.where(own == NOISE, np.nan, widths)
