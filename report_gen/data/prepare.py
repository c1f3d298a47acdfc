"""A table to the matrix to cluster, with a record of what was left out."""

import hashlib
import re
from dataclasses import dataclass

import numpy as np

from report_gen import limits
from report_gen.config.schema import DEFAULT_KS, Dataset
from report_gen.data.columns import Selection, select_columns
from report_gen.data.scaling import Scaling, choose_scaling
from report_gen.data.sources import POINT_NAMES
from report_gen.data.table import Column, Note, Table, folded
from report_gen.engine.arrays import Floats, Ints, distinct_rows
from report_gen.errors import InputError, Problem, did_you_mean, quoted, refusal

_TOTAL = re.compile(r"(?i)((grand )?totals?|sum|summe|gesamt|average|mean|合计|总计|总和|平均值?)[:：]?")


@dataclass(frozen=True)
class Prepared:
    """One dataset, ready for the engine. Rows are numbered from 1, as in the user's table."""

    name: str
    settings: Dataset
    values: Floats  # in original units
    columns: list[str]
    scaling: Scaling
    ks: tuple[int, ...]
    rows: Ints  # the number of each row used
    table_rows: int
    dropped: dict[str, Ints]  # row numbers, by the catalogue's key for the reason
    left_out: dict[str, str]
    notes: tuple[Note, ...]
    id_name: str | None
    ids: list[str] | None
    explain: list[int] | None  # positions in `values`

    def fingerprint(self) -> str:
        return hashlib.sha256(self.values.astype("<f8", copy=False).data).hexdigest()


def prepare(table: Table, settings: Dataset, name: str) -> Prepared:
    rows = table.filled_rows()
    dropped = {"empty": np.setdiff1d(np.arange(table.length), rows, assume_unique=True) + 1}
    if len(rows) > 3 and _is_total(table, rows):
        rows, dropped["total"] = rows[:-1], rows[-1:] + 1
    if len(rows) < 2:
        raise InputError(f"clustering needs at least 2 rows of data, and the table has {len(rows)}.")
    selection = select_columns(table, settings, rows)
    columns, values = list(selection.features), _matrix(list(selection.features.values()), rows, table.length)
    notes, gaps = list(table.notes), np.isnan(values)
    if gaps.any():
        complete = _rows_to_keep(gaps, columns, settings)
        rows, dropped["missing"], values = rows[complete], rows[~complete] + 1, values[complete]
        if filled := int(gaps[complete].sum()):
            values = np.where(gaps[complete], np.nanmedian(values, axis=0), values)
            notes.append(Note("filled", {"count": filled}))
    ks = _possible(values, columns, rows, settings)
    id_column = _id_column(table, selection, settings)
    all_ids = id_column.cells() if id_column else None
    return Prepared(
        name=name,
        settings=settings,
        values=values,
        columns=columns,
        scaling=choose_scaling(values, settings),
        ks=ks,
        rows=rows + 1,
        table_rows=table.length,
        dropped={reason: numbers for reason, numbers in dropped.items() if len(numbers)},
        left_out=selection.left_out,
        notes=tuple(notes),
        id_name=id_column.name if id_column else None,
        ids=[all_ids[row] for row in rows.tolist()] if all_ids else None,
        explain=None if settings.explain is None else _explained(settings.explain, all_ids, rows, table.length),
    )


def _matrix(columns: list[Floats], rows: Ints, length: int) -> Floats:
    values = np.empty((len(rows), len(columns)))
    for start in range(0, len(rows), 4096):  # a stretch at a time, so that the strided writes stay in cache
        part = slice(start, start + 4096)
        for j, column in enumerate(columns):
            values[part, j] = column[part] if len(rows) == length else column[rows[part]]
    return values


def _is_total(table: Table, rows: Ints) -> bool:
    """Whether the last row sums up the others, as spreadsheets often end."""
    return any(
        _TOTAL.fullmatch(column.cell(int(rows[-1]))) and column.cell(int(rows[-1])) not in column.cells()[: rows[-1]]
        for column in table.columns[:3]
        if not table.is_matrix
    )


def _rows_to_keep(gaps: np.ndarray, columns: list[str], settings: Dataset) -> np.ndarray:
    if gaps.all(axis=0).any():
        raise refusal("columns", f"column {quoted(columns[gaps.all(axis=0).argmax()])} is empty. Leave it out.")
    complete: np.ndarray = ~(gaps.all(axis=1) if settings.missing == "median" else gaps.any(axis=1))
    if complete.sum() < 2 or (2 * complete.sum() <= len(gaps) and settings.missing is None):
        counts = gaps.sum(axis=0)
        worst = ", ".join(f"{quoted(columns[j])} ({counts[j]})" for j in np.argsort(-counts, kind="stable")[:4] if counts[j])
        raise refusal(
            "missing",
            f"only {complete.sum()} of {len(gaps)} rows are complete. Set `missing: median` to fill the gaps, `exclude` "
            f"the columns with the most gaps ({worst}), or set `missing: drop` to accept the loss.",
        )
    return complete


def _possible(values: Floats, columns: list[str], rows: Ints, settings: Dataset) -> tuple[int, ...]:
    """The K's to try, once it is clear that the data can be clustered at all."""
    if max(values.max(), -values.min()) > limits.MAGNITUDE:
        row, column = np.argwhere(abs(values) > limits.MAGNITUDE)[0]
        raise refusal(
            "columns",
            f"row {rows[row] + 1}, column {quoted(columns[column])}: {values[row, column]:g} is beyond the limit of "
            f"{limits.MAGNITUDE:g}. Correct the cell, or use larger units.",
        )
    ks = settings.k or DEFAULT_KS
    if settings.choose:
        ks = tuple(sorted({*ks, settings.choose.k}))
    distinct, least = distinct_rows(values, ks[-1]), min(k for k in ks if k > 1)
    if distinct == 1:
        raise refusal("columns", "all rows are the same in the columns used, so there is nothing to cluster.")
    if np.ptp(values[:1000], axis=0).max() < 1 / limits.MAGNITUDE and np.ptp(values, axis=0).max() < 1 / limits.MAGNITUDE:
        raise refusal("columns", f"rows differ by less than the limit of {1 / limits.MAGNITUDE:g}. Use smaller units.")
    most = min(distinct, len(values) - 1)
    for key, k in (("k", least), ("choose", settings.choose.k if settings.choose else 0)):
        if k > most:
            raise refusal(
                key,
                f"K = {k} cannot be judged: that needs {k} distinct rows and {k + 1} in all, and the table has "
                f"{distinct} and {len(values)}. Lower `{key}`, or add rows.",
            )
    if len(values) * len(ks) > limits.LABELS:
        raise refusal("k", f"rows times K's is above the limit of {limits.LABELS:,}. Try fewer K's.")
    return ks


def _id_column(table: Table, selection: Selection, settings: Dataset) -> Column | None:
    if selection.named["id"]:
        return selection.named["id"][0]
    return table.column(POINT_NAMES) if settings.points else None


def _explained(names: list[str], ids: list[str] | None, rows: Ints, length: int) -> list[int]:
    """Positions of the rows that `explain` names: by id where there is one that fits, or else by row number."""
    positions, problems = [], []
    for place, name in enumerate(names):
        found = [row for row, given in enumerate(ids or []) if given == name.strip()]
        found = found or [row for row, given in enumerate(ids or []) if folded(given) == folded(name)]
        if not found and name.isdecimal() and 1 <= int(name) <= length:
            found = [int(name) - 1]
        if len(found) == 1 and found[0] in rows:
            positions.append(int(np.searchsorted(rows, found[0])))
            continue
        if len(found) > 1:
            message = f"is the id of rows {found[0] + 1} and {found[1] + 1}. Give a row number, or a unique `id`."
        elif found:
            message = "is a row that was left out as incomplete. Choose another."
        else:
            advice = did_you_mean(name, ids[:5000]) if ids else "To use names, set `id`."
            message = f"is not an id or a row number from 1 to {length}. {advice}"
        problems.append(Problem(f"explain: {quoted(name)} {message}", ("explain", place)))
    if problems:
        raise InputError(*problems)
    return list(dict.fromkeys(positions))
