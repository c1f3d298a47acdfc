"""Mean silhouettes: exact where that is affordable, and otherwise from a stratified sample scored against all rows."""

from collections.abc import Sequence

import numpy as np

from report_gen.engine.arrays import Floats, Labels, compacted, random_stream
from report_gen.engine.metrics import Metric
from report_gen.engine.results import Scored

EXACT_WORK = 4e11  # rows² × (columns + 16): 111,000 rows of 16 columns
SAMPLE_ROWS = 2_000
LEAST_PER_STRATUM = 5


def is_affordable(points: Floats, metric: Metric) -> bool:
    return metric.is_linear_time or len(points) ** 2 * (points.shape[1] + 16) <= EXACT_WORK


def rows_to_score(points: Floats, metric: Metric, labelings: Sequence[Labels], exact: bool, seed: int) -> Scored:
    if exact or is_affordable(points, metric):
        return every_row(len(points))
    return stratified(labelings, seed)


def every_row(count: int) -> Scored:
    return Scored(np.arange(count), np.zeros(count, dtype=np.int32), np.ones(count))


def stratified(labelings: Sequence[Labels], seed: int, size: int = SAMPLE_ROWS) -> Scored:
    """A row's stratum is the smallest cluster that holds it in any labeling, so that small clusters are kept."""
    count, first_slot = len(labelings[0]), 0
    strata, smallest = np.zeros(count, dtype=np.int32), np.full(count, count + 1, dtype=np.int32)
    for labels in labelings:
        sizes = np.bincount(labels + 1).astype(np.int32)
        own = sizes[labels + 1]
        np.copyto(strata, labels + (first_slot + 1), where=own < smallest)
        np.minimum(smallest, own, out=smallest)
        first_slot += len(sizes)
    strata = compacted(strata)
    held, rng = np.bincount(strata), random_stream(seed, "strata")
    taken = np.minimum(held, np.maximum(LEAST_PER_STRATUM, np.round(size * held / count))).astype(int)
    members = np.split(np.argsort(strata, kind="stable"), np.cumsum(held)[:-1])
    rows = np.sort(np.concatenate([rng.choice(part, n, replace=False) for part, n in zip(members, taken, strict=True)]))
    return Scored(rows, strata[rows], (held / taken)[strata[rows]])
