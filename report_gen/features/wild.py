"""A few cells far outside their columns, which would each take a cluster. Small, distant groups are left alone."""

from collections.abc import Sequence

import numpy as np

from report_gen.engine.arrays import Floats, Ints

LEAST_ROWS = 20
TAIL = 0.05  # the bulk of a column lies between this quantile and its opposite
REACH = 1.0  # a cell is wild this many widths of the bulk outside it: 4.9 standard deviations, in a normal column
GROUP_ROWS = 3
TIGHT_IN_ONE, TIGHT_IN_SEVERAL = 0.025, 0.3  # a group's radius over its distance, by the columns that it is far in
_COMPARED_ROWS = 300


def bulk_of(ordered: Floats) -> tuple[float, float]:
    place = int(np.ceil(TAIL * len(ordered)))
    return ordered[place], ordered[-1 - place]


def tame_extremes(columns: Sequence[Floats], bulks: Floats) -> list[tuple[int | None, int | None]]:
    """For each column, the rows with the lowest and the highest value that is not wild, on the sides that have one."""
    found = []
    for j in range(len(columns)):
        low, high = (_last_tame(columns, bulks, j, side) for side in (-1, 1))
        found.append((low, high))
    return found


def _last_tame(columns: Sequence[Floats], bulks: Floats, j: int, side: int) -> int | None:
    width = bulks[j, 1] - bulks[j, 0]
    fence = bulks[j, int(side > 0)] * side + REACH * width
    if not width or (columns[j].max() if side > 0 else -columns[j].min()) <= fence:
        return None
    values = columns[j] * side
    wild = np.flatnonzero(values > fence)
    wild = wild[np.argsort(values[wild], kind="stable")]
    last = int(np.where(values > fence, -np.inf, values).argmax())
    gaps = np.flatnonzero(np.diff(values[wild], prepend=values[last]) > width / 2)
    apart = wild[gaps[0] :] if len(gaps) else wild[:0]  # the others are a tail
    if len(members := _group_members(columns, bulks, j, apart)):
        last = int(members[values[members].argmax()])
    return last if values[wild[-1]] > values[last] else None


def _group_members(columns: Sequence[Floats], bulks: Floats, j: int, rows: Ints) -> Ints:
    """Those of the far rows that lie together, if most do."""
    if len(rows) < GROUP_ROWS:
        return rows[:0]
    rows = rows[np.unique(np.linspace(0, len(rows) - 1, _COMPARED_ROWS).astype(int))]
    varied = np.flatnonzero(bulks[:, 1] > bulks[:, 0])
    cells = np.column_stack([(columns[i][rows] - bulks[i].mean()) / np.ptp(bulks[i]) for i in varied.tolist()])
    far_in_several = np.median((abs(cells) > REACH + 0.5).sum(axis=1)) > 1
    if not far_in_several and len(columns) > 1 and len(np.unique(columns[j][rows])) == 1:
        return np.empty(0, int)  # one value again and again is a code, such as −999
    radii = np.maximum(1, (TIGHT_IN_SEVERAL if far_in_several else TIGHT_IN_ONE) * abs(cells).max(axis=1))
    company = np.array(
        [(abs(cells - own).max(axis=1) <= radius).sum() for own, radius in zip(cells, radii, strict=True)]
    )
    members = rows[company >= GROUP_ROWS]
    return np.asarray(members) if len(members) >= 0.7 * len(rows) else np.empty(0, int)
