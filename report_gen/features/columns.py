"""Which columns are clustered, and why the others are not."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from report_gen.config.schema import DatasetOptions
from report_gen.engine.arrays import Floats, Ints
from report_gen.errors import InputError, Problem, quoted, refusal
from report_gen.features.identifiers import guessed_role, is_serial, named_role, names_rows
from report_gen.reading.cells import TypedColumn, as_flags
from report_gen.reading.faults import check_numbers
from report_gen.reading.table import Table

ROLES = ("exclude", "id", "labels", "truth", "columns")  # the settings that name columns


@dataclass(frozen=True)
class Selection:
    features: list[TypedColumn]
    left_out: dict[str, str]  # column name to the catalogue's key for the reason
    named: dict[str, list[TypedColumn]]  # by role
    hidden: int  # columns that a workbook hides, whose names are not published


def select_columns(table: Table, typed: Mapping[str, TypedColumn], settings: DatasetOptions, rows: Ints) -> Selection:
    named = _named_columns(table, typed, settings)
    reasons = {column.name: role for role in ROLES[:-1] for column in named[role]}
    asked = {column.name for columns in named.values() for column in columns}
    shown = [column for column in typed.values() if column.name in asked or _is_shown(column)]
    if named["columns"]:
        features = [as_flags(column) for column in named["columns"] if column.name not in reasons]
        reasons |= {column.name: "not_listed" for column in shown if column.name not in asked}
    else:
        reasons |= _unfit([column for column in shown if column.name not in reasons], shown, table, rows, settings)
        features = [column for column in shown if column.name not in reasons]
    left_out = {column.name: reasons[column.name] for column in shown if column.name in reasons}
    _check_features(table, features, rows, left_out)
    hidden = sum(column.source.hidden and column.name not in asked for column in typed.values())
    left_out = {name: reason for name, reason in left_out.items() if typed[name].source.holds != "class"}
    return Selection(features, left_out, named, hidden)


def _is_shown(column: TypedColumn) -> bool:
    """Not hidden, not a generator's classes, and not the empty column that a trailing delimiter makes."""
    source = column.source
    return not (source.hidden or source.holds == "class" or (source.unnamed and source.blank().all()))


def _named_columns(
    table: Table, typed: Mapping[str, TypedColumn], settings: DatasetOptions
) -> dict[str, list[TypedColumn]]:
    named: dict[str, list[TypedColumn]] = {role: [] for role in ROLES}
    problems = []
    for role in ROLES:
        given = getattr(settings, role) or []
        for place, name in enumerate([given] if isinstance(given, str) else given):
            try:
                column = typed[table.column(name).name]
            except InputError as error:
                problems.append(Problem(f"{role}: {error}", (role, place)))
                continue
            if any(column is other for other in named[role]):
                problems.append(Problem(f"{role}: {quoted(name)} is listed twice. Keep one.", (role, place)))
            named[role].append(column)
    if problems:
        raise InputError(*problems)
    return named


def _check_features(table: Table, features: list[TypedColumn], rows: Ints, left_out: dict[str, str]) -> None:
    problems: list[Problem] = []
    for column in features:
        try:
            check_numbers(table, column, rows)
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems[:10])
    if not features:
        found = [f"{quoted(name)} ({reason.replace('_', ' ')})" for name, reason in left_out.items()]
        raise refusal(
            "columns",
            f"no column of numbers is left to cluster. Left out: {', '.join(found[:12])}. Name some with `columns`, "
            "or set `delimiter` or `header` if the file was split wrongly.",
        )


def _unfit(
    columns: list[TypedColumn], shown: list[TypedColumn], table: Table, rows: Ints, settings: DatasetOptions
) -> dict[str, str]:
    certain: dict[str, str] = {column.name: column.kind for column in columns if column.kind != "number"}
    if settings.metric == "precomputed" and len(columns) - len(certain) == len(rows):
        return certain
    numbers = {column.name: on_rows(column.values, rows) for column in columns if column.kind == "number"}
    judged = rows[numbers_present(list(numbers.values()), len(rows))]
    guessed: dict[str, str] = {}
    for column in columns:
        if reason := _certain_reason(column, judged, column is shown[0], table, settings):
            certain[column.name] = reason
        elif not table.is_matrix and (role := guessed_role(column.source, numbers[column.name], column is shown[0])):
            guessed[column.name] = role
    left = [name for name in numbers if name not in certain and name not in guessed]
    serials = [name for name in left if not table.is_matrix and is_serial(name, numbers[name])]
    if 2 * len(serials) < len(left):  # where most columns look so, they are large measurements
        guessed |= dict.fromkeys(serials, "identifier")
    if len(certain) + len(guessed) == len(columns):
        return certain  # a guess never takes the last column: 1, 2, 3, ... on its own is the data
    return certain | guessed


def _certain_reason(column: TypedColumn, rows: Ints, first: bool, table: Table, settings: DatasetOptions) -> str | None:
    if column.kind != "number":
        return "identifier" if named_role(column.source, np.arange(3.0), first) == "identifier" else column.kind
    if len(strays := column.strays_in(rows)):
        texts = [column.source.cell(int(row)) for row in strays[:20]]
        return "identifier" if names_rows(column.source, first, texts) else None
    values = on_rows(column.values, rows)
    gaps = np.count_nonzero(np.isnan(values))
    if gaps == len(values) or (2 * gaps > len(values) and settings.missing != "zero"):
        return "mostly_empty"
    if gaps and settings.missing == "zero":
        values = np.nan_to_num(values)
    if not table.is_matrix and (role := named_role(column.source, values, first)):
        return role
    return "constant" if settings.metric != "cosine" and _is_constant(values) else None  # a constant changes angles


def numbers_present(columns: list[Floats], length: int) -> np.ndarray:
    """The rows with a number in some column. Rows with none say nothing about which columns are mostly empty."""
    present = np.zeros(length, dtype=bool)
    for values in columns:
        if not present.all():
            present |= ~np.isnan(values)
    return present if present.any() else ~present


def on_rows(values: Floats, rows: Ints) -> Floats:
    return values if len(rows) == len(values) else values[rows]


def _is_constant(values: Floats) -> bool:
    return not any(np.fmin.reduce(part) < np.fmax.reduce(part) for part in (values[:100], values))
