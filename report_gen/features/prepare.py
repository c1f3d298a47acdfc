"""A table to the matrix to cluster, with a record of what was left out."""

import hashlib
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import cached_property

import numpy as np

from report_gen.config.schema import DatasetOptions
from report_gen.engine.arrays import Floats, Ints
from report_gen.errors import InputError, Problem, did_you_mean, quoted, refusal
from report_gen.features.checks import check_directions, check_magnitude, check_settings, distance_matrix, possible_ks
from report_gen.features.classes import Classes, given_clusterings, known_classes
from report_gen.features.columns import Selection, on_rows, select_columns
from report_gen.features.oddities import code_columns, dwarfing_rows, sentinel_notes
from report_gen.features.scaling import Scaling, choose_scaling
from report_gen.features.summaries import summary_rows
from report_gen.reading.cells import TypedColumn, typed_columns
from report_gen.reading.sources import POINT_NAMES
from report_gen.reading.table import Column, Lines, Note, Table, folded


@dataclass(frozen=True)
class Prepared:
    """One dataset, ready for the engine. Rows are numbered from 1, as in the user's table."""

    name: str
    settings: DatasetOptions
    values: Floats  # in original units
    columns: list[str]
    scaling: Scaling
    ks: tuple[int, ...]
    rows: Ints  # the number of each row used
    table_rows: int
    dropped: dict[str, Ints]  # row numbers, by the catalogue's key for the reason
    lines: dict[str, int]  # what became of each line of the file
    dwarfing: Ints  # the numbers of rows that may be aggregates
    left_out: dict[str, str]
    notes: tuple[Note, ...]
    id_name: str | None
    ids: list[str] | None
    explain: list[int] | None  # positions in `values`
    given: dict[str, Classes]  # clusterings made elsewhere
    truth: Classes | None

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.values.astype("<f8", copy=False).data).hexdigest()


def prepare(table: Table, settings: DatasetOptions, name: str) -> Prepared:
    check_settings(settings)
    typed = typed_columns(table, settings.decimal, settings.missing_values)
    rows, dropped = _records(table, list(typed.values()), settings)
    selection = select_columns(table, typed, settings, rows)
    columns = [column.name for column in selection.features]
    values = _matrix([column.values for column in selection.features], rows, table.length)
    id_column = _id_column(table, selection, settings)
    all_ids = id_column.cells() if id_column else None
    notes = [*_line_notes(table.lines), *table.notes]
    if selection.hidden:
        notes.append(Note("hidden_columns", {"count": selection.hidden}))
    if settings.metric == "precomputed":  # its column names are the rows' identifiers, so they go no further
        values = distance_matrix(values, columns, rows, all_ids and [all_ids[row] for row in rows.tolist()])
        columns = []
    elif not settings.points:
        notes += _oddities({column.name: on_rows(column.values, rows) for column in selection.features})
    gaps = np.isnan(values)
    if gaps.any():
        complete = _rows_to_keep(gaps, columns, settings)
        dropped["missing"] = rows[~complete] + 1
        rows, values = rows[complete], values[complete]
        if filled := int(gaps[complete].sum()):
            values = np.where(gaps[complete], 0 if settings.missing == "zero" else np.nanmedian(values, axis=0), values)
            notes.append(Note(f"filled_{settings.missing}", {"count": filled}))
    check_magnitude(values, columns, rows)
    scaling = choose_scaling(values, settings)
    if settings.metric == "cosine":
        check_directions(scaling.apply(values), rows)
    given = given_clusterings([column.source for column in selection.named["labels"]], rows, settings)
    return Prepared(
        name=name,
        settings=settings,
        values=values,
        columns=columns,
        scaling=scaling,
        ks=possible_ks(values, settings, [len(classes.names) for classes in given.values()]),
        rows=rows + 1,
        table_rows=table.length,
        dropped={reason: numbers for reason, numbers in dropped.items() if len(numbers)},
        lines=_accounted(table, len(rows), sum(map(len, dropped.values()))),
        dwarfing=rows[dwarfing_rows(values[:, : len(columns)])] + 1,
        left_out=selection.left_out,
        notes=tuple(notes),
        id_name=id_column.name if id_column else None,
        ids=[all_ids[row] for row in rows.tolist()] if all_ids else None,
        explain=None if settings.explain is None else _explained(settings.explain, all_ids, rows, table.length),
        given=given,
        truth=next((known_classes(column.source, rows) for column in selection.named["truth"]), None),
    )


def _records(table: Table, columns: list[TypedColumn], settings: DatasetOptions) -> tuple[Ints, dict[str, Ints]]:
    """The positions of the rows that are neither empty nor summaries, and the numbers of those that are."""
    rows = table.filled_rows()
    dropped = {"empty": np.setdiff1d(np.arange(table.length), rows, assume_unique=True) + 1}
    if not table.is_matrix and settings.metric != "precomputed" and len(totals := summary_rows(columns, rows)):
        dropped["total"] = totals + 1
        rows = np.setdiff1d(rows, totals)
    if len(rows) < 2:
        raise InputError(f"clustering needs at least 2 rows of data, and the table has {len(rows)}.")
    return rows, dropped


def _line_notes(lines: Lines | None) -> Iterator[Note]:
    if lines is None:
        return
    if lines.title:
        yield Note("title_lines", {"count": lines.title})
    if lines.header != 1:
        yield Note("header_lines" if lines.header else "no_header", {"count": lines.header})
    if lines.note:
        yield Note("footnotes", {"count": lines.note})


def _oddities(columns: dict[str, Floats]) -> Iterator[Note]:
    yield from sentinel_notes(columns)
    if codes := code_columns(columns):
        yield Note("codes", {"count": len(codes), "names": codes})


def _accounted(table: Table, used: int, dropped: int) -> dict[str, int]:
    """Every line of the file is exactly one thing."""
    counts = asdict(table.lines or Lines(table.length)) | {"used": used, "dropped": dropped}
    if sum(counts.values()) != 2 * counts["total"]:
        found = ", ".join(f"{count:,} {kind}" for kind, count in counts.items())
        raise InputError(f"the lines of the file do not add up ({found}). Check its quotes, or save it again as CSV.")
    return counts


def _matrix(columns: list[Floats], rows: Ints, length: int) -> Floats:
    values = np.empty((len(rows), len(columns)))
    for start in range(0, len(rows), 4096):  # a stretch at a time, so that the strided writes stay in cache
        part = slice(start, start + 4096)
        for j, column in enumerate(columns):
            values[part, j] = column[part] if len(rows) == length else column[rows[part]]
    return values


def _rows_to_keep(gaps: np.ndarray, columns: list[str], settings: DatasetOptions) -> np.ndarray:
    if settings.missing == "zero":
        return np.ones(len(gaps), dtype=bool)
    if gaps.all(axis=0).any():
        raise refusal("columns", f"column {quoted(columns[gaps.all(axis=0).argmax()])} is empty. Leave it out.")
    complete = ~np.asarray(gaps.all(axis=1) if settings.missing == "median" else gaps.any(axis=1))
    if complete.sum() < 2 or (2 * complete.sum() <= len(gaps) and settings.missing is None):
        counts = gaps.sum(axis=0)
        worst = ", ".join(
            f"{quoted(columns[j])} ({counts[j]})" for j in np.argsort(-counts, kind="stable")[:4] if counts[j]
        )
        raise refusal(
            "missing",
            f"only {complete.sum()} of {len(gaps)} rows are complete. Set `missing: median` or `zero` to fill them, "
            f"`exclude` the columns with the most gaps ({worst}), or set `missing: drop` to accept the loss.",
        )
    return complete


def _id_column(table: Table, selection: Selection, settings: DatasetOptions) -> Column | None:
    if selection.named["id"]:
        return selection.named["id"][0].source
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
