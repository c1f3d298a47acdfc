"""How far two labelings of the same rows agree."""

import numpy as np

from report_gen.engine.arrays import Ints
from report_gen.engine.indices.base import Index

ADJUSTED_RAND = Index(
    "adjusted_rand", "high", r"ARI = \frac{R − E(R)}{max R − E(R)}", needs_centroids=False, votes=False
)


def cross_table(first: Ints, second: Ints) -> Ints:
    """Counts of rows by their two labels, without the rows that are noise in either."""
    rows = int(first.max()) + 2
    columns = int(second.max()) + 2
    cells = (first.astype(np.int64) + 1) * columns + second + 1
    return np.bincount(cells, minlength=rows * columns).reshape(rows, columns)[1:, 1:]


def adjusted_rand(first: Ints, second: Ints) -> float | None:
    """Hubert and Arabie 1985, over the rows that both labelings place."""
    table = cross_table(first, second).astype(np.float64)
    both, rows, columns, total = (
        float((counts * (counts - 1)).sum()) for counts in (table, table.sum(1), table.sum(0), table.sum())
    )
    if not total:
        return None
    expected = rows * columns / total
    room = (rows + columns) / 2 - expected
    return (both - expected) / room if room else 1.0
