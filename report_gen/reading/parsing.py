"""The body of a text table, split by Arrow. Columns of plain numbers are converted on the way, which is much faster."""

import re
from collections.abc import Sequence
from functools import cache

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from report_gen.missing import MACHINE_MARKERS
from report_gen.reading.records import Row

MANY_TEXTS = 20  # Arrow reserves the size of the file for each column of plain text, but not for a dictionary
BLOCK_BYTES = 1 << 21


def plain_types(head: Sequence[Row], width: int, decimal: str | None) -> tuple[list[pa.DataType], str | None]:
    """Each column's type by its first rows, and the decimal mark if they show one."""
    columns = [[row[j] for row in head if row[j] not in MACHINE_MARKERS] for j in range(width)]
    for mark in decimal or ".,":
        types = [_plain_type(cells, mark) for cells in columns]
        if pa.float64() in types:
            return types, mark
    return types, None


def _plain_type(cells: list[str], mark: str) -> pa.DataType:
    whole, number, thousands = _patterns(mark)
    if cells and all(map(whole.fullmatch, cells)):
        return pa.int64()
    settled = any(mark in cell and not thousands.fullmatch(cell) for cell in cells)
    return pa.float64() if settled and all(map(number.fullmatch, cells)) else pa.string()


@cache
def _patterns(mark: str) -> tuple[re.Pattern[str], ...]:
    number = rf"-?(?:0|[1-9][0-9]*)(?:[{mark}][0-9]+)?(?:[eE][-+]?[0-9]+)?"
    return tuple(map(re.compile, (r"0|-?[1-9][0-9]{0,14}", number, rf"-?[1-9][0-9]{{0,2}}[{mark}][0-9]{{3}}")))


def parse(body: pa.Buffer, separator: str, types: list[pa.DataType], mark: str) -> pa.Table | None:
    """A column that proves not to be of its type stays text. None if the rows differ in length."""
    if cells := _read(body, separator, types, mark):
        return cells
    if text := _read(body, separator, [pa.string()] * len(types), mark):
        columns = [_converted(column, kind, mark) for column, kind in zip(text.columns, types, strict=True)]
        return pa.table(columns, text.column_names)
    return None


def _converted(text: pa.ChunkedArray, kind: pa.DataType, mark: str) -> pa.ChunkedArray:
    if kind == pa.string() or (kind == pa.float64() and mark != "."):
        return text
    try:
        return pc.cast(pc.if_else(pc.is_in(text, pa.array(MACHINE_MARKERS)), None, text), kind)
    except pa.ArrowInvalid:
        return text


def _read(body: pa.Buffer, separator: str, types: list[pa.DataType], mark: str) -> pa.Table | None:
    names = [str(j) for j in range(len(types))]
    read_as = types
    if types.count(pa.string()) > MANY_TEXTS:
        read_as = [pa.dictionary(pa.int32(), kind) if kind == pa.string() else kind for kind in types]
    try:
        cells = pyarrow.csv.read_csv(
            pa.BufferReader(body),
            pyarrow.csv.ReadOptions(column_names=names, block_size=max(BLOCK_BYTES, 4000 * len(names))),
            pyarrow.csv.ParseOptions(
                delimiter=separator,
                newlines_in_values=pa.string() in types,
                ignore_empty_lines=len(types) > 1,
                invalid_row_handler=lambda row: "error" if row.text.strip(f" \t{separator}") else "skip",
            ),
            pyarrow.csv.ConvertOptions(
                column_types=dict(zip(names, read_as, strict=True)), null_values=MACHINE_MARKERS, decimal_point=mark
            ),
        )
    except pa.ArrowInvalid:
        return None
    return cells if read_as is types else cells.cast(pa.schema(zip(names, types, strict=True)))
