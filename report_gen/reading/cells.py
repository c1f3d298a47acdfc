"""What a cell's text means: a number as people write it, a missing value, a date, or just text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from report_gen.engine.arrays import Floats
from report_gen.errors import quoted, refusal
from report_gen.reading.table import Column, Table, to_floats

# These patterns are read by both Python and Arrow, so they keep to the syntax that the two share.
_SPACES = " \t\xa0\u2009\u202f\u3000"
_MISSING = (
    r"(?i)^(|n/?a|n\.a\.?|n\.d\.?|[-+]?nan|nat|null|none|nil|missing|unknown|<na>|\(blank\)|\(null\)|\\n|[-–—]+|\.+|\?+"
    r"|/|#n/a|#na|#nv|#null!|#div/0!|#value!|#ref!|#num!|#name\?|无|空|缺失|未知|暂无)$"
)
_UNITS = (
    "[%％]",
    r"[A-Z]{0,3}\$|USD",
    "€|EUR",
    "£|GBP",
    "[¥￥元円]|CNY|RMB|JPY",
    r"kr\.?",
    "CHF",
    "zł",
    "Kč",
    *"₹₩₽₺₪₫฿",
)
_UNIT = f"(?:{'|'.join(_UNITS)})"
_CLEANING = (  # a piece of text that calls for each step, the pattern, and its replacement
    ("[−–－]", "[−–－]", "-"),
    ("^['=]", '^\'|^="(.*)"$', r"\1"),
    (r"^[^0-9]*\(", r"^([^0-9(]*)\((.*)\)$", r"-\1\2"),
    (_UNIT, f"^(?:{_UNIT}[{_SPACES}]*-|-[{_SPACES}]*{_UNIT})$", "0"),  # the accounting format's zero
    (_UNIT, f"^([-+]?)[{_SPACES}]*{_UNIT}[{_SPACES}]*|[{_SPACES}]*{_UNIT}$", r"\1"),
    ("-$", "^([0-9][0-9.,]*)-$", r"-\1"),
)
_GROUPING = f"{_SPACES}'’"


def _number(decimal: str, thousands: str) -> str:
    whole = (
        rf"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:[{thousands}{_GROUPING}][0-9]{{3}})+|[1-9][0-9]?(?:,[0-9]{{2}})+,[0-9]{{3}})"
    )
    return rf"(?i)^[-+]?(?:(?:{whole}(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+)(?:e[-+]?[0-9]+)?|inf|infinity)$"


_NUMBER = {".": _number(".", ","), ",": _number(",", ".")}
_DATE = (
    r"(?i)^([0-9]{1,4}[-/.年][0-9]{1,2}([-/.月][0-9]{1,4}|月|$)|[0-9]{1,2}:[0-9]{2}"
    r"|([0-9]{1,2}[- ])?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-., ]+[0-9])"
)
_HEAD = 200


def kind_of(cell: str) -> Literal["blank", "number", "text"]:
    """One cell's kind under either decimal mark, for finding the header."""
    cell = cell.strip()
    if re.match(_MISSING, cell):
        return "blank"
    if not re.match(_NUMBER["."], cell):
        for _, pattern, replacement in _CLEANING:
            cell = re.sub(pattern, replacement, cell)
    return "number" if re.match(_NUMBER["."], cell) or re.match(_NUMBER[","], cell) else "text"


@dataclass(frozen=True)
class Reading:
    """A column read as numbers."""

    values: Floats  # NaN where a cell is missing or is not a number
    kind: Literal["number", "text", "date"] = "number"
    stray: int | None = None  # the first cell that is neither a number nor missing
    ambiguous: int | None = None  # the first cell whose value hangs on a decimal mark that nothing settles


@dataclass(frozen=True)
class _Cleaned:
    text: pa.ChunkedArray
    fits: dict[str, Floats]  # per decimal mark, 1 where the cell is a number
    written: Floats  # 1 where the cell holds something other than a missing marker

    @property
    def mark(self) -> str | None:
        """The decimal mark under which more cells are numbers."""
        point, comma = (np.nansum(self.fits[mark]) for mark in ".,")
        return None if point == comma else "." if point > comma else ","


def read_numbers(table: Table, columns: Sequence[Column], decimal: str | None) -> dict[str, Reading]:
    """A cell such as 1,234 follows the rest of its column, then the other columns, then the kind of file."""
    cleaned = {column.name: _cleaned(column.text) for column in columns if column.text is not None and not column.holds}
    marks = {cells.mark for cells in cleaned.values() if np.nansum(cells.fits[cells.mark or "."]) > table.length / 2}
    marks.discard(None)
    usual = marks.pop() if len(marks) == 1 else table.decimal
    readings = {}
    for column in columns:
        if column.holds:
            readings[column.name] = Reading(
                np.full(table.length, np.nan), "date" if column.holds == "date" else "text", 0
            )
        elif column.name in cleaned:
            cells = cleaned.pop(column.name)
            readings[column.name] = _read(column, cells, decimal or cells.mark or usual)
        else:
            readings[column.name] = Reading(np.asarray(column.stored, dtype=np.float64))
    return readings


def check_numbers(table: Table, column: Column, reading: Reading) -> None:
    """Refuse a column that is to be clustered unless every cell is a number or missing."""
    if reading.stray is not None:
        cell, place = column.cell(reading.stray), table.place(reading.stray, column)
        if cell == column.name:
            raise refusal("path", f"{place}: the header is repeated here. Delete that row.")
        advice = " If the row is part of the header, delete it or set `header` to its line." * (reading.stray < 2)
        raise refusal(
            "columns",
            f"{place}: {quoted(cell)} is not a number{' with this `decimal` mark' * (kind_of(cell) == 'number')}. "
            f"Correct or empty the cell, or leave the column out with `exclude`.{advice}",
        )
    if reading.ambiguous is not None:
        raise refusal(
            "decimal",
            f"{table.place(reading.ambiguous, column)}: {quoted(column.cell(reading.ambiguous))} may have a decimal "
            'mark or a thousands separator, and no other cell settles it. Set `decimal: "."` or `decimal: ","`.',
        )
    if column.text is not None and (pair := _mixed_units(column.text, reading.values)):
        first, second = (quoted(column.cell(row)) for row in pair)
        message = (
            f"{second} seems to be in another unit than {first} in row {pair[0] + 1}. Write the column in one unit."
        )
        raise refusal("columns", f"{table.place(pair[1], column)}: {message}")
    if (infinite := np.isinf(reading.values)).any():
        place = table.place(int(infinite.argmax()), column)
        raise refusal("columns", f"{place}: the value is infinite. Correct or empty the cell, or `exclude` the column.")


def _mixed_units(text: pa.ChunkedArray, values: Floats) -> tuple[int, int] | None:
    """Two rows in different currencies, or one in percent and one as a fraction."""
    marked, counted = matches(text, _UNIT) == 1, abs(values) > 0
    if not marked.any():
        return None
    units = [rows for rows in ((matches(text, unit) == 1) & counted for unit in _UNITS) if rows.any()]
    bare = counted & ~marked
    if bare.any() and abs(values[bare]).max() <= 1 and (matches(text, "[%％]") == 1).any():
        units.append(bare)
    return (int(units[0].argmax()), int(units[1].argmax())) if len(units) > 1 else None


def as_flags(column: Column) -> Column:
    """A column of true and false, or yes and no, as 1 and 0. Any other stays as it is."""
    if column.text is None or np.nansum(matches(column.text[:_HEAD], "[0-9]")):
        return column
    text = pc.utf8_trim_whitespace(column.text)
    yes, no = (matches(text, f"(?i)^({words})$") == 1 for words in ("true|yes|wahr|是", "false|no|falsch|否"))
    stored = column.stored is not None and not np.isnan(column.stored).all()
    if stored or not (yes | no | (matches(text, _MISSING) != 0)).all():
        return column
    return Column(column.name, stored=np.where(yes, 1, np.where(no, 0, np.nan)))


def matches(text: pa.ChunkedArray, pattern: str) -> Floats:
    return to_floats(pc.match_substring_regex(text, pattern))


def _cleaned(text: pa.ChunkedArray) -> _Cleaned:
    text = pc.utf8_trim_whitespace(text)
    written = 1 - matches(text, _MISSING)
    if np.nansum(matches(text, "[^-+0-9.,eE]|-$") * written):
        text = pc.utf8_normalize(text, "NFKC") if np.nansum(matches(text, "[０-９]")) else text
        for sign, pattern, replacement in _CLEANING:
            if np.nansum(matches(text, sign)):
                text = pc.replace_substring_regex(text, pattern, replacement)
    return _Cleaned(text, {mark: matches(text, _NUMBER[mark]) for mark in ".,"}, written)


def _read(column: Column, cells: _Cleaned, decimal: str | None) -> Reading:
    mark = decimal or "."
    values = np.full(len(cells.text), np.nan) if column.stored is None else column.stored.astype(np.float64)
    fits = cells.fits[mark] == 1
    numbers = pc.filter(cells.text, pc.match_substring_regex(cells.text, _NUMBER[mark]))
    if np.nansum(matches(numbers, separators := f"[{',' if mark == '.' else '.'}{_GROUPING}]")):
        numbers = pc.replace_substring_regex(numbers, separators, "")
    values[fits] = to_floats(pc.replace_substring(numbers, ",", ".") if mark == "," else numbers)
    strays = np.flatnonzero((cells.written == 1) & ~fits)
    marked = strays[:0] if decimal else np.flatnonzero((matches(cells.text, "[.,]") == 1) & fits)
    kind: Literal["number", "text", "date"] = "number"
    either_mark = np.count_nonzero(~np.isnan(values) | (cells.fits["."] + cells.fits[","] > 0))
    if len(strays) > either_mark:
        dates = sum(bool(re.match(_DATE, column.cell(index))) for index in strays[:_HEAD])
        kind = "date" if 2 * dates > len(strays[:_HEAD]) else "text"
    return Reading(values, kind, int(strays[0]) if len(strays) else None, int(marked[0]) if len(marked) else None)
