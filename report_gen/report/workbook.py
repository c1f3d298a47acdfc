"""The user's own table with each row's cluster, and the clusters' profiles, as a workbook."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from math import isfinite
from typing import Any
from unicodedata import category

import numpy as np
import xlsxwriter

from report_gen import limits
from report_gen.engine.arrays import cluster_sizes
from report_gen.errors import OutputError, quoted
from report_gen.features.categories import Categories
from report_gen.reading.cells import TypedColumn, typed_columns
from report_gen.reading.table import folded
from report_gen.report.sections.wording import level_name
from report_gen.report.summary import Outcome
from report_gen.report.text.catalogue import Catalogue

KEPT_DIGITS = 15  # by a spreadsheet
_PLAIN_NUMBER = re.compile(r"-?(?!0\d)[\d.,]+([eE][-+]?\d+)?")
_AMOUNT = re.compile(r"[-(\s]*[\d.,\s]+[-)\s]*")
_PADDED = re.compile(r"0\d")
_ADVICE = "The labels CSV, from `--format json`, has every row's cluster."

Cells = Sequence[Any]


@dataclass(frozen=True)
class _Money:
    value: float
    pattern: str  # a spreadsheet's number format


def workbook(outcome: Outcome, words: Catalogue) -> bytes:
    table = outcome.data.table
    assert table is not None
    added = _added(outcome, words)
    rows, width = table.length + 1, len(table.columns) + len(added)
    if rows > limits.SHEET_ROWS or width > limits.SHEET_COLUMNS:
        room = f"a worksheet holds {limits.SHEET_ROWS:,} rows and {limits.SHEET_COLUMNS:,} columns"
        raise OutputError(f"{room}, and this needs {rows:,} and {width:,}. {_ADVICE}")
    settings = outcome.data.settings
    typed = typed_columns(table, settings.decimal, [])
    columns = [(name, _own_cells(column, name == outcome.data.id_name)) for name, column in typed.items()]
    taken = {folded(name) for name in typed}
    for name, cells in added.items():
        while folded(name) in taken:
            name += "_new"
        columns.append((name, cells))
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"constant_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # so that a rerun gives the same bytes
        hidden = {j for j, column in enumerate(table.columns) if column.hidden}
        _Sheet(book, words("workbook.rows")).fill(columns, hidden)
        _Sheet(book, words("workbook.profiles")).fill(list(_profiles(outcome, words)), set())
    return content.getvalue()


def _own_cells(column: TypedColumn, is_id: bool) -> Cells:
    """Numbers as numbers, unless that would lose a digit, a leading zero or a unit other than a currency."""
    source = column.source
    if source.text is None and source.stored is not None and not (abs(source.stored) >= 10**KEPT_DIGITS).any():
        return list(source.stored.tolist())
    texts = source.cells() if source.stored is not None else source.text.to_pylist()  # type: ignore[union-attr]
    if source.holds == "date" or column.kind == "date":
        return [_date(text) for text in texts]
    is_code = is_id or any(_PADDED.match(text) for text in texts if text)  # one padded cell makes all of them codes
    is_numeric = column.kind == "number" and not is_code and column.ambiguous is None
    values = column.values if is_numeric else source.stored
    if values is None:
        return texts
    return [_number(text, value) for text, value in zip(texts, values.tolist(), strict=True)]


def _number(text: str | None, value: float) -> float | _Money | str | None:
    if not text or not abs(value) < 10**KEPT_DIGITS:
        return text
    if _PLAIN_NUMBER.fullmatch(text.strip()):
        return value
    signs = [letter for letter in text if category(letter) == "Sc"]
    if len(signs) != 1 or not _AMOUNT.fullmatch(text.replace(signs[0], "")):
        return text
    leads = not any(map(str.isdigit, text.partition(signs[0])[0]))
    digits = "#,##0" if value.is_integer() else "#,##0.00"
    return _Money(value, f'"{signs[0]}"{digits}' if leads else f'{digits} "{signs[0]}"')


def _date(text: str | None) -> datetime | str | None:
    with suppress(ValueError):
        found = datetime.fromisoformat(text or "")
        if found.tzinfo is None and found.year > 1900:  # a spreadsheet knows no zones, and no earlier years
            return found
    return text


def _added(outcome: Outcome, words: Catalogue) -> dict[str, Cells]:
    data = outcome.data

    def by_row(values: Any) -> Cells:
        cells = np.full(data.table_rows, None, dtype=object)
        cells[data.rows - 1] = values
        return list(cells.tolist())

    added = {"cluster": by_row(np.array([*_numbers(outcome), -1], dtype=object)[outcome.labels])}
    if outcome.names:
        added["cluster_name"] = by_row(np.array([*outcome.names, None], dtype=object)[outcome.labels])
    added["silhouette"] = by_row(outcome.row_silhouettes())
    if data.dropped:
        reasons = np.full(data.table_rows, None, dtype=object)
        for reason, rows in data.dropped.items():
            reasons[rows - 1] = words(f"dropped.{reason}").striptags()
        added["left_out"] = reasons.tolist()
    return added


def _numbers(outcome: Outcome) -> list[int | str]:
    return [int(name) if re.fullmatch(r"0|-?[1-9]\d{0,14}", name) else name for name in outcome.clusters]


def _profiles(outcome: Outcome, words: Catalogue) -> Iterator[tuple[str, Cells]]:
    """A row for each cluster, and one for all rows."""
    data, found = outcome.data, outcome.profile
    k = len(outcome.clusters)
    sizes = [*np.pad(cluster_sizes(outcome.labels), (0, k))[:k].tolist(), len(outcome.labels)]
    yield "cluster", [*_numbers(outcome), words("heads.overall").striptags()]
    if outcome.names:
        yield "cluster_name", [*outcome.names, None]
    yield words("heads.rows").striptags(), sizes
    yield words("heads.share").striptags(), [size / sizes[-1] for size in sizes]
    profiled = [(found, {name: data.categories.get(name) for name in data.columns})]
    if described := outcome.described_profile:
        profiled.append((described, {n: c if isinstance(c, Categories) else None for n, c in data.described.items()}))
    for each, columns in profiled:
        for j, (name, column) in enumerate(columns.items()):
            if column is None:
                head = words("workbook.median" if j in each.quartiles else "workbook.mean", name=name)
                yield head.unescape(), [each.typical(c, j) if sizes[c] else None for c in range(k + 1)]
                continue
            for level, shares in zip(column.levels, each.shares[j].T, strict=True):
                yield words("workbook.level", name=name, level=level_name(level, words)).unescape(), shares.tolist()


class _Sheet:
    def __init__(self, book: Any, name: str) -> None:
        self._sheet = book.add_worksheet(str(name))
        self._head = book.add_format({"bold": True, "bottom": 1})
        self._shown_as = cache(lambda pattern: book.add_format({"num_format": pattern}))

    def fill(self, columns: Sequence[tuple[str, Cells]], hidden: set[int]) -> None:
        sheet = self._sheet
        for j, (name, cells) in enumerate(columns):
            letters = max(len(name) + 2, *(min(len(str(cell or "")), 20) for cell in cells[:50]))
            sheet.set_column(j, j, min(max(letters, 8), 40) + 1, None, {"hidden": j in hidden})
            self._text(0, j, name, self._head)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(columns[0][1]), len(columns) - 1)
        for row, cells in enumerate(zip(*(cells for _, cells in columns), strict=True), 1):
            for j, cell in enumerate(cells):
                if isinstance(cell, float | int) and isfinite(cell):
                    sheet.write_number(row, j, cell)
                elif isinstance(cell, _Money):
                    sheet.write_number(row, j, cell.value, self._shown_as(cell.pattern))
                elif isinstance(cell, datetime):
                    pattern = "yyyy-mm-dd" if cell.time() == cell.min.time() else "yyyy-mm-dd hh:mm:ss"
                    sheet.write_datetime(row, j, cell, self._shown_as(pattern))
                elif cell and cell == cell:
                    self._text(row, j, str(cell))

    def _text(self, row: int, j: int, text: str, look: Any = None) -> None:
        if len(text) > limits.CELL_LETTERS:
            room = f"a cell holds {limits.CELL_LETTERS:,} characters"
            raise OutputError(f"{room}, and {quoted(text)} in row {row} is longer. {_ADVICE}")
        if text.startswith("<r>"):  # the writer would take it for its own markup
            self._sheet.write_rich_string(row, j, text[:1], text[1:2], text[2:])
        else:
            self._sheet.write_string(row, j, text, look)
