"""How far two labelings of the same rows agree."""

from collections.abc import Sequence

import numpy as np

from report_gen.engine.arrays import Floats, Ints
from report_gen.engine.indices.base import Index
from report_gen.engine.kernels.evidence import pairs_together

NESTED = 0.9
ADJUSTED_RAND = Index("adjusted_rand", "high", r"ARI = \frac{R − E(R)}{max R − E(R)}", needs_centroids=False)


def cross_table(first: Ints, second: Ints) -> Ints:
    """Counts of rows by their two labels, without the rows that are noise in either."""
    rows = int(first.max()) + 2
    columns = int(second.max()) + 2
    cells = (first.astype(np.int64) + 1) * columns + second + 1
    return np.bincount(cells, minlength=rows * columns).reshape(rows, columns)[1:, 1:]


def adjusted_rand(first: Ints, second: Ints) -> float | None:
    """Hubert and Arabie 1985, over the rows that both labelings place."""
    is_placed = (first >= 0) & (second >= 0)
    if np.count_nonzero(is_placed) < 2:
        return None
    return float(agreements([first[is_placed], second[is_placed]])[0, 1])


def agreements(labelings: Sequence[Ints]) -> Floats:
    """The adjusted Rand index of every two, with noise as one more cluster."""
    labels = np.array(labelings, dtype=np.int32) + 1
    together = pairs_together(labels, int(labels.max()) + 1)
    own = together.diagonal()
    expected = np.outer(own, own) / (labels.shape[1] * (labels.shape[1] - 1) / 2)
    room = (own + own[:, None]) / 2 - expected
    return np.asarray(np.divide(together - expected, room, out=np.ones(room.shape), where=room > 0))


def nesting(coarser: Ints, finer: Ints) -> Ints | None:
    """The coarser cluster that holds each finer one, or None if over a tenth of the rows lie elsewhere."""
    table = cross_table(coarser, finer)
    return np.asarray(table.argmax(axis=0)) if table.max(axis=0).sum() >= NESTED * table.sum() else None
