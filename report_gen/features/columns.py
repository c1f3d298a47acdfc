"""Which columns are clustered, and why the others are not."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from report_gen.config.schema import DatasetOptions
from report_gen.engine.arrays import Floats, Ints, Metric
from report_gen.errors import InputError, Problem, quoted, refusal
from report_gen.features.identifiers import guess_role, is_named_identifier
from report_gen.reading.cells import Reading, as_flags, check_numbers, read_numbers
from report_gen.reading.table import Column, Table

ROLES = ("exclude", "id", "labels", "truth", "columns")  # the settings that name columns


@dataclass(frozen=True)
class Selection:
    features: dict[str, Floats]
    left_out: dict[str, str]  # column name to the catalogue's key for the reason
    named: dict[str, list[Column]]  # by role


def select_columns(table: Table, settings: DatasetOptions, rows: Ints) -> Selection:
    named = _named_columns(table, settings)
    reasons = {column.name: role for role in ROLES[:-1] for column in named[role]}
    wanted = [column for column in named["columns"] or table.columns if column.name not in reasons]
    wanted = (
        list(map(as_flags, wanted)) if named["columns"] else [column for column in wanted if column.holds != "class"]
    )
    readings = read_numbers(table, wanted, settings.decimal)
    if named["columns"]:
        reasons = {column.name: "not_listed" for column in table.columns if column.name not in readings} | reasons
    else:
        reasons |= _unfit(table, wanted, readings, rows, settings.metric)
    features = [column for column in wanted if column.name not in reasons]
    problems: list[Problem] = []
    for column in features:
        try:
            check_numbers(table, column, readings[column.name])
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems[:10])
    if not features:
        found = ", ".join(f"{quoted(name)} ({reason.replace('_', ' ')})" for name, reason in list(reasons.items())[:12])
        raise refusal(
            "columns",
            f"no column of numbers is left to cluster. Left out: {found}. Name some with `columns`, or set `delimiter` "
            "or `header` if the file was split wrongly.",
        )
    left_out = {
        column.name: reasons[column.name]
        for column in table.columns
        if column.name in reasons and column.holds != "class" and not _is_padding(table, column)
    }
    return Selection({column.name: readings[column.name].values for column in features}, left_out, named)


def _named_columns(table: Table, settings: DatasetOptions) -> dict[str, list[Column]]:
    named: dict[str, list[Column]] = {role: [] for role in ROLES}
    problems = []
    for role in ROLES:
        given = getattr(settings, role) or []
        for place, name in enumerate([given] if isinstance(given, str) else given):
            try:
                column = table.column(name)
            except InputError as error:
                problems.append(Problem(f"{role}: {error}", (role, place)))
                continue
            if any(column is other for other in named[role]):
                problems.append(Problem(f"{role}: {quoted(name)} is listed twice. Keep one.", (role, place)))
            named[role].append(column)
    if problems:
        raise InputError(*problems)
    return named


def _is_padding(table: Table, column: Column) -> bool:
    """An empty column without a name, such as a trailing delimiter makes."""
    return column.unnamed and bool(column.blank().all())


def _is_constant(values: Floats) -> bool:
    return not any(np.fmin.reduce(part) < np.fmax.reduce(part) for part in (values[:100], values))


def _unfit(
    table: Table, columns: Iterable[Column], readings: dict[str, Reading], rows: Ints, metric: Metric
) -> dict[str, str]:
    if metric == "precomputed" and sum(reading.kind == "number" for reading in readings.values()) == len(rows):
        return {name: reading.kind for name, reading in readings.items() if reading.kind != "number"}
    certain: dict[str, str] = {}
    guessed: dict[str, str] = {}
    first = next((column for column in table.columns if not _is_padding(table, column)), None)
    for column in columns:
        reading = readings[column.name]
        values = reading.values if len(rows) == table.length else reading.values[rows]
        if not table.is_matrix and is_named_identifier(column) and reading.stray is not None:
            certain[column.name] = "identifier"
        elif reading.kind != "number":
            certain[column.name] = reading.kind
        elif reading.stray is not None:
            continue
        elif 2 * np.isnan(values).sum() > len(values):
            certain[column.name] = "mostly_empty"
        elif metric != "cosine" and _is_constant(values):  # a constant changes angles
            certain[column.name] = "constant"
        elif not table.is_matrix and (role := guess_role(column, values, column is first)):
            (certain if is_named_identifier(column) else guessed)[column.name] = role
    # A guess never takes the last column: 1, 2, 3, ... on its own is the data.
    return certain if len(certain) + len(guessed) == len(readings) else certain | guessed
