"""A table to the matrix to cluster, with a record of what was left out."""

import hashlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from report_gen.config.schema import DatasetOptions
from report_gen.engine.algorithms import automatic
from report_gen.engine.algorithms.base import Algorithm
from report_gen.engine.arrays import Floats, Ints
from report_gen.engine.metrics import METRICS, Metric
from report_gen.errors import InputError, quoted, refusal
from report_gen.features import checks
from report_gen.features.answers import Recoded, recoded
from report_gen.features.categories import RARE, Categories, categories_of
from report_gen.features.classes import Classes, given_clusterings, known_classes
from report_gen.features.columns import Selection, on_rows, select_columns
from report_gen.features.encoding import Encoder
from report_gen.features.fitting import Fitted, fit_encoder
from report_gen.features.gaps import filled_from_nearest
from report_gen.features.oddities import code_columns, dwarfing_rows, repeated_key, sentinel_notes
from report_gen.features.rows import accounted, complete_rows, explained_rows, line_notes, record_rows
from report_gen.reading.cells import TypedColumn, typed_columns
from report_gen.reading.faults import check_numbers
from report_gen.reading.sources import POINT_NAMES
from report_gen.reading.table import Column, Note, Table, tidy

Columns = dict[str, Floats | Categories]


@dataclass(frozen=True)
class Prepared:
    """One dataset, ready for the engine. Rows are numbered from 1, as in the user's table."""

    name: str
    settings: DatasetOptions
    values: Floats  # numbers in their own units, and categories as the numbers of their levels
    columns: list[str]
    categories: dict[str, Categories]
    fills: dict[str, float]  # what stands for a gap in each column of numbers, if gaps are filled
    with_gaps: dict[str, Floats]  # the columns of numbers that had any, before a row was dropped or filled
    gaps: Ints | None  # how many were filled in each row
    recoding: Recoded
    weights: Floats | None
    repeated_key: str | None  # a column that shows the table to be a log
    array_width: int | None
    fitted: Fitted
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
    described: Columns  # profiled, and never clustered
    texts: list[str] | None  # of each row, to describe the clusters by
    renamed: dict[str, str]
    table: Table | None  # kept only to be handed back as a workbook

    @property
    def encoder(self) -> Encoder:
        return self.fitted.encoder

    @property
    def metric(self) -> Metric:
        return METRICS[self.settings.metric]

    @property
    def algorithms(self) -> list[Algorithm]:
        """Where the scale was our own guess, `auto` tries another too."""
        is_guess = self.fitted.reason in ("wide", "transformed", "mixed", "similar", "groups")
        if is_guess and not self.settings.column_weights and self.settings.fitted and not self.settings.algorithms:
            return automatic(self.metric, rescaled=True)
        return self.settings.fitted

    @property
    def is_public(self) -> bool:
        """Typed into the config, generated, or shipped with scikit-learn."""
        return bool(self.settings.points or self.settings.blobs or self.settings.builtin)

    def points(self, origin: Floats, encoder: Encoder | None = None) -> Floats:
        """The rows as the engine holds them, which may be `values` itself."""
        return self.metric.conditioned((encoder or self.encoder).apply(self.values), origin)

    def shown_as(self, column: str) -> str:
        return self.renamed.get(column, column)

    def may_show(self, position: int) -> bool:
        """Whether the row's values and id may be published."""
        return self.is_public or position in (self.explain or ())

    def row_id(self, position: int) -> str | None:
        return self.ids[position] if self.ids and self.may_show(position) else None

    def row_name(self, position: int) -> str:
        return self.row_id(position) or str(self.rows[position])

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.values.astype("<f8", copy=False).data).hexdigest()


@dataclass(frozen=True)
class Gathered:
    """The rows and columns in use, before anything is fitted to them."""

    table: Table
    selection: Selection
    rows: Ints  # positions in the table
    dropped: dict[str, Ints]
    columns: Columns
    fills: dict[str, float]
    notes: list[Note]
    with_gaps: dict[str, Floats]
    recoding: Recoded
    gaps: Ints | None = None


def prepare(table: Table, settings: DatasetOptions, name: str) -> Prepared:
    checks.check_settings(settings)
    found = gather(table, settings)
    if len(found.rows) < 2:
        raise InputError(f"clustering needs at least 2 rows of data, and the table has {len(found.rows)}.")
    columns = {} if METRICS[settings.metric].is_table else found.columns
    if columns:
        checks.check_magnitude({name: as_numbers(column) for name, column in columns.items()}, found.rows)
    are_vectors = all(column.source.part_of for column in found.selection.features)
    return assemble(found, fit_encoder(columns, settings, are_vectors), settings, name)


def as_numbers(column: Floats | Categories) -> Floats:
    return column.codes.astype(float) if isinstance(column, Categories) else column


def gather(table: Table, settings: DatasetOptions) -> Gathered:
    typed = typed_columns(table, settings.decimal, settings.missing_values)
    rows, dropped = record_rows(table, list(typed.values()), settings)
    if not len(rows):
        raise InputError("the table has no rows of data.")
    typed, recoding = recoded(table, typed, settings)
    selection = select_columns(table, typed, settings, rows)
    numbers = {column.name: on_rows(column.values, rows) for column in selection.numbers}
    notes = [*line_notes(table.lines), *table.notes, *selection.notes, *recoding.said(numbers)]
    if METRICS[settings.metric].is_table:
        return Gathered(table, selection, rows, dropped, dict(numbers), {}, notes, {}, recoding)
    if not settings.points and not selection.features[0].source.part_of:
        notes += sentinel_notes(numbers)
    if codes := code_columns(numbers):
        notes.append(Note("codes", {"count": len(codes), "names": codes}))
    with_gaps = columns_with_gaps(numbers)
    complete = complete_rows(numbers, len(rows), settings.missing, len(selection.categories))
    if not complete.all():
        dropped["missing"] = rows[~complete] + 1
        rows = rows[complete]
        numbers = {name: values[complete] for name, values in numbers.items()}
    categories = {c.name: _categories(c, rows, settings) for c in selection.features if c.name not in numbers}
    fills = _fills(numbers, settings.missing)
    gaps = gaps_by_row(numbers) if with_gaps else None
    numbers, filling = filled(numbers, fills, settings.missing)
    if gaps is not None and not fills:
        numbers = filled_from_nearest(numbers, [column.codes for column in categories.values()])
        filling = [Note("filled_nearest", {"count": int(np.count_nonzero(gaps))})]
    both: Columns = {**numbers, **categories}
    columns = {column.name: both[column.name] for column in selection.features}
    return Gathered(table, selection, rows, dropped, columns, fills, notes + filling, with_gaps, recoding, gaps)


def gaps_by_row(numbers: Mapping[str, Floats]) -> Ints | None:
    gaps: Ints = np.sum([np.isnan(values) for values in numbers.values()], axis=0)
    return gaps if gaps.any() else None


def assemble(found: Gathered, fitted: Fitted, settings: DatasetOptions, name: str) -> Prepared:
    table, rows, named = found.table, found.rows, found.selection.named
    id_column = _id_column(table, found.selection, settings)
    all_ids = id_column.cells() if id_column else None
    ids = [all_ids[row] for row in rows.tolist()] if all_ids else None
    values, columns = _checked_matrix(found, fitted, ids, METRICS[settings.metric])
    given = given_clusterings([column.source for column in named["labels"]], rows, settings)
    categories = {name: column for name, column in found.columns.items() if isinstance(column, Categories)}
    numbers = [column for name in columns if not isinstance(column := found.columns[name], Categories)]
    return Prepared(
        name=name,
        settings=settings,
        values=values,
        columns=columns,
        categories=categories,
        fills=found.fills,
        with_gaps=found.with_gaps,
        gaps=found.gaps,
        recoding=found.recoding,
        weights=next((_weights(table, column, rows) for column in named["weights"]), None),
        repeated_key=repeated_key(table, found.selection.left_out, rows),
        array_width=array_width(table),
        fitted=fitted,
        ks=checks.possible_ks(values, fitted.encoder, settings, [len(classes.names) for classes in given.values()]),
        rows=rows + 1,
        table_rows=table.length,
        dropped={reason: lost for reason, lost in found.dropped.items() if len(lost)},
        lines=accounted(table, len(rows), sum(map(len, found.dropped.values()))),
        dwarfing=rows[dwarfing_rows(numbers)] + 1,
        left_out=found.selection.left_out,
        notes=tuple(found.notes),
        id_name=id_column.name if id_column else None,
        ids=ids,
        explain=None if settings.explain is None else explained_rows(settings.explain, all_ids, rows, table.length),
        given=given,
        truth=next((known_classes(column.source, rows) for column in named["truth"]), None),
        described={column.name: _described(table, column, rows, named["categorical"]) for column in named["describe"]},
        texts=next((_cells(column.source, rows) for column in named["text"]), None),
        renamed=_renamed(table, settings),
        table=table,
    )


def columns_with_gaps(numbers: Mapping[str, Floats]) -> dict[str, Floats]:
    return {name: values for name, values in numbers.items() if np.isnan(values).any()}


def array_width(table: Table) -> int | None:
    """Without the ids and classes that were given beside it."""
    own = [column for place, column in enumerate(table.columns, 1) if column.name == f"x{place}"]
    return len(own) if table.is_matrix else None


def filled(
    numbers: dict[str, Floats], fills: Mapping[str, float], missing: str | None
) -> tuple[dict[str, Floats], list[Note]]:
    count = sum(int(np.isnan(numbers[name]).sum()) for name in fills)
    if not count:
        return numbers, []
    whole = {name: np.where(np.isnan(values), fills[name], values) for name, values in numbers.items()}
    return whole, [Note(f"filled_{missing}", {"count": count})]


def _fills(numbers: Mapping[str, Floats], missing: str | None) -> dict[str, float]:
    if missing == "median":
        return {name: float(np.nanmedian(values)) for name, values in numbers.items()}
    return dict.fromkeys(numbers, 0.0) if missing == "zero" else {}


def _categories(column: TypedColumn, rows: Ints, settings: DatasetOptions) -> Categories:
    rare = 0 if METRICS[settings.metric].averages_columns else RARE  # matching gives a rare level no undue weight
    if (found := categories_of(column.source, rows, rare)) is None:
        message = f"column {quoted(column.name)} is free text or names: few of its rows share a value. Leave it out."
        raise refusal("categorical", message)
    return found


def _described(table: Table, column: TypedColumn, rows: Ints, categorical: list[TypedColumn]) -> Floats | Categories:
    if column.kind == "number" and not any(column is other for other in categorical):
        check_numbers(table, column, rows)
        values = column.values[rows]
        if len(np.unique(values[~np.isnan(values)])) > 2:
            return values
    if (found := categories_of(column.source, rows)) is None:
        message = f"describe: {quoted(column.name)} is free text, names or dates, which have no profile. Remove it."
        raise refusal("describe", message)
    return found


def _cells(column: Column, rows: Ints) -> list[str]:
    cells = column.cells()
    return [cells[row] for row in rows.tolist()]


def _weights(table: Table, column: TypedColumn, rows: Ints) -> Floats:
    check_numbers(table, column, rows)
    weights = column.values[rows]
    if not (is_usable := weights >= 0).all() or not weights.any():
        place = table.place(int(rows[is_usable.argmin()]), column.source)
        raise refusal("weights", f"{place}: a weight must be a number of 0 or more, and not all 0. Correct the cell.")
    return np.asarray(weights / weights.mean())


def _checked_matrix(found: Gathered, fitted: Fitted, ids: list[str] | None, metric: Metric) -> tuple[Floats, list[str]]:
    columns = [as_numbers(column) for column in found.columns.values()]
    values = np.empty((len(found.rows), len(columns)))
    for start in range(0, len(values), 4096):  # a stretch at a time, so that the strided writes stay in cache
        for j, column in enumerate(columns):
            values[start : start + 4096, j] = column[start : start + 4096]
    names = list(found.columns)
    if metric.is_table:  # its column names are the rows' identifiers, so they go no further
        values = checks.distance_matrix(values, names, found.rows, ids)
        checks.check_magnitude({str(j): column for j, column in enumerate(values, 1)}, found.rows)
        return values, []
    if metric.by_direction:
        checks.check_directions(fitted.encoder.apply(values), found.rows)
    return values, names


def _id_column(table: Table, selection: Selection, settings: DatasetOptions) -> Column | None:
    if selection.named["id"]:
        return selection.named["id"][0].source
    return table.column(POINT_NAMES) if settings.points else None


def _renamed(table: Table, settings: DatasetOptions) -> dict[str, str]:
    try:
        given = {table.column(name).name: tidy(shown) for name, shown in settings.rename.items()}
    except InputError as error:
        raise refusal("rename", f"rename: {error}") from None
    labels = Counter(column.label for column in table.columns)
    return {column.name: column.label for column in table.columns if column.label and labels[column.label] == 1} | given
