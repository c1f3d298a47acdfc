"""Rows that sum up other rows, as spreadsheets often have."""

import re

import numpy as np

from report_gen.engine.arrays import Floats, Ints
from report_gen.reading.cells import matches, read_numbers
from report_gen.reading.table import Table

_LAST = re.compile(r"(?i)((grand )?totals?|sum|summe|gesamt|average|mean|合计|总计|总和|平均值?)[:：]?")
_ANYWHERE = r"(?i)total|\bsum\b|summe|gesamt|合计|总计|小计|汇总"
_LABEL_COLUMNS = 3


def total_rows(table: Table, rows: Ints, decimal: str | None) -> Ints:
    """At the end, a label that no other row has is enough. Elsewhere most of the numbers must add up too."""
    labelled = [column for column in table.columns[:_LABEL_COLUMNS] if column.text is not None and not table.is_matrix]
    end = len(rows)
    while end > 3 and any(
        _LAST.fullmatch(label := column.cell(int(rows[end - 1]))) and column.cells().count(label) == 1
        for column in labelled
    ):
        end -= 1
    body, suspect = rows[:end], np.zeros(end, dtype=bool)
    for column in labelled:
        suspect |= matches(column.text, _ANYWHERE)[body] == 1
    if not 0 < suspect.sum() < end / 3:
        return rows[end:]
    readings = read_numbers(table, table.columns, decimal).values()
    columns = [np.nan_to_num(found.values[body], posinf=0, neginf=0) for found in readings]
    adding = np.sum([_adds_up(values, suspect) for values in columns], axis=0)
    filled = np.sum([values[suspect] != 0 for values in columns], axis=0)
    return np.concatenate([body[suspect][2 * adding > filled], rows[end:]])  # one column can add up by chance


def _adds_up(values: Floats, suspect: np.ndarray) -> np.ndarray:
    """Whether each suspect equals the sum of the stretch before it, of the stretch after it, or of all other rows."""
    stretches = np.bincount(np.cumsum(suspect), np.where(suspect, 0, values))
    own = values[suspect]
    sums = (stretches[:-1], stretches[1:], stretches.sum())
    return np.asarray((own != 0) & np.any([np.isclose(own, total, rtol=1e-4, atol=0) for total in sums], axis=0))
