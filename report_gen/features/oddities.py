"""Rows and values that are used as they stand, but that the user should look at."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from report_gen.engine.arrays import Floats, Ints
from report_gen.features.categories import distinct_cells
from report_gen.features.identifiers import names_people
from report_gen.reading.table import Note, Table, plain

CODE_LEVELS = 12
DWARFING_SHARE = 0.05  # of a column's total, held by one row
DWARFING_RATIO = 10  # to the column's median
LONGEST_WITH_AGGREGATES = 50_000  # rows; longer tables are exports of records
KEYED_ROWS, LEAST_KEYS = 200_000, 10
ITEM_LEVELS, LEAST_ITEMS = range(4, 12), 6
_HEAD = 2_000


def dwarfing_rows(columns: Sequence[Floats]) -> Ints:
    """Rows that hold much of the total in most columns, as World does among countries."""
    if not columns or len(columns[0]) > LONGEST_WITH_AGGREGATES:
        return np.zeros(0, dtype=int)
    votes = np.zeros(len(columns[0]), dtype=np.int32)
    for values in columns:
        if values.min() >= 0 and values.max() > DWARFING_SHARE * values.sum():
            votes += values >= max(DWARFING_SHARE * values.sum(), DWARFING_RATIO * np.median(values[values > 0]))
    return np.flatnonzero(2 * votes > len(columns))


def code_columns(columns: Mapping[str, Floats]) -> list[str]:
    """Columns of a few whole values, in a table where most columns are not."""
    codes = [name for name, values in columns.items() if is_code(values)]
    return codes if 2 * len(codes) < len(columns) else []


def is_code(values: Floats) -> bool:
    most = min(CODE_LEVELS, len(values) / 10)
    if (values[:200] % 1 > 0).any() or len(np.unique(values[:200])) > most + 1:
        return False
    levels = np.unique(values[~np.isnan(values)])
    return 1 < len(levels) <= most and bool((levels == levels.round()).all())


def sentinel_notes(columns: Mapping[str, Floats]) -> Iterator[Note]:
    """A run of nines, or −1 and the like, far outside the rest of its column, is usually a code for "no answer"."""
    for name, values in columns.items():
        sample = values[:: len(values) // (10 * _HEAD) + 1]
        for code in dict.fromkeys([np.fmin.reduce(sample), np.fmax.reduce(sample)]):
            if _looks_like_a_code(code) and _stands_apart(code, sample):
                yield Note("sentinel", {"name": name, "code": plain(float(code)), "count": int((values == code).sum())})


def _looks_like_a_code(value: float) -> bool:
    digits = plain(abs(float(value))).replace(".", "")
    repeated = len(digits) > 1 and len(set(digits[:-1])) == 1 and digits[0] in "789" and digits[-1] in "789"
    return repeated or value in (-1, -7, -8, -9)


def _stands_apart(code: float, values: Floats) -> bool:
    rest = values[(values != code) & ~np.isnan(values)]
    if len(rest) < 5:
        return False
    return bool(code < 0 <= rest.min() or abs(rest - code).min() > np.ptp(rest) > 0)


def repeated_key(table: Table, left_out: Mapping[str, str], rows: Ints) -> str | None:
    """A customer or the like with two rows or more on average."""
    for column in table.columns:
        if (
            column.name in left_out
            and left_out[column.name] not in ("describe", "constant")
            and names_people(column.name)
        ):
            cells, position = distinct_cells(column, rows[:KEYED_ROWS])
            counts = np.bincount(position, minlength=len(cells))[[bool(cell) for cell in cells]]
            if LEAST_KEYS <= np.count_nonzero(counts) <= counts.sum() / 2:
                return column.name
    return None


def straight_lines(columns: Sequence[Floats]) -> np.ndarray | None:
    """The rows with one answer to all the items of a survey."""
    items = [values for values in columns if len(np.unique(values[:_HEAD])) in ITEM_LEVELS]
    return np.asarray(np.ptp(items, axis=0) == 0) if len(items) >= max(LEAST_ITEMS, len(columns) / 2) else None
