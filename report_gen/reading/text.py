"""Delimited and space-aligned text."""

import csv
import gzip
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import pyarrow as pa

from report_gen import limits
from report_gen.config.schema import DatasetOptions
from report_gen.decoding import decode
from report_gen.errors import InputError, quoted, refusal
from report_gen.reading.cells import kind_of
from report_gen.reading.header import HEAD_ROWS, Layout, Row, column_name, filled, find_layout, is_footnote
from report_gen.reading.parsing import parse, plain_types
from report_gen.reading.table import Note, Table, arrow_column

SPACES, GAPS, NOTHING = " ", "  ", "\x1f"  # any run of spaces; two or more; a single column
_CANDIDATES = ("\t", ";", "|", ",", SPACES, GAPS)
_HEAD_BYTES = 1 << 21


def read_text(path: Path, settings: DatasetOptions) -> Table:
    data = _file_bytes(path)
    if settings.encoding or not data.isascii():  # ASCII is UTF-8 already
        data = decode(data, "Set `encoding`.", settings.encoding).encode()
    if (nul := data.find(0, 0, _HEAD_BYTES)) >= 0:
        line = data.count(b"\n", 0, nul) + 1
        advice = "Remove it, or set `encoding: utf-16-le` if the file is UTF-16 without a mark."
        raise refusal("encoding", f"line {line} holds a NUL character, which text does not. {advice}")
    if declared := re.match(rb'"?sep=(.)"?(?=[\r\n])', data):  # Excel's own hint
        data = data[declared.end() :]
    delimiter = settings.delimiter or (declared[1].decode() if declared else _find_delimiter(data, settings.decimal))
    data, separator = _with_single_separator(data, delimiter)
    head = list(islice(_records(data[:_HEAD_BYTES], separator), HEAD_ROWS))
    head = head[:-1] if len(data) > _HEAD_BYTES and 1 < len(head) < HEAD_ROWS else head  # the last may be cut off
    limits.check_shape(1, max((len(row) for row, _, _ in head), default=0))
    layout = find_layout([row for row, _, _ in head], settings.header)
    if layout.start >= len(head):
        raise InputError("the table has no rows of data.")
    rows = [row for row, _, _ in head[layout.start :] if len(row) == len(layout.names)]
    if separator == "," and not (settings.delimiter or settings.decimal):
        _check_not_decimal_commas(layout, rows)
    _, line, start = head[layout.start]
    end, footnotes = _before_footnotes(data, start, separator, len(layout.names))
    types, mark = plain_types(rows, len(layout.names), settings.decimal)
    cells = parse(pa.py_buffer(data)[start:end], separator, types, mark or ".")
    if cells is None:
        raise _ragged(data[start:end], separator, layout, line)
    limits.check_shape(cells.num_rows, cells.num_columns)
    columns = [
        arrow_column(column_name(layout, j), column, unnamed=layout.has_header and not layout.names[j])
        for j, column in enumerate(cells.columns)
    ]
    notes = (*layout.notes, *([Note("footnotes", {"count": footnotes})] if footnotes else []))
    no_commas = delimiter != ";" and not any("," in cell and kind_of(cell) == "number" for row in rows for cell in row)
    usual = mark or ("." if delimiter == "," or no_commas else None)
    return Table(columns, cells.num_rows, notes, decimal=usual, first_line=line)


def _file_bytes(path: Path) -> bytes:
    zipped, size = path.suffix.lower() == ".gz", path.stat().st_size
    limits.check_bytes(size)
    with gzip.open(path) if zipped else path.open("rb") as file:
        lines = size_so_far = 0
        # Measure before holding anything. A plain file whose first lines are of usual length is checked once parsed.
        while block := file.read(1 << 22):
            lines, size_so_far = lines + max(block.count(b"\n"), block.count(b"\r")), size_so_far + len(block)
            limits.check_bytes(size_so_far)
            limits.check_shape(lines - HEAD_ROWS, 1)
            if not zipped and lines * size / size_so_far < limits.ROWS / 2:
                break
    return gzip.decompress(path.read_bytes()) if zipped else path.read_bytes()


def _with_single_separator(data: bytes, delimiter: str) -> tuple[bytes, str]:
    if delimiter == SPACES:
        return b"\n".join([b" ".join(line.split()) for line in data.splitlines()]), " "
    if delimiter == GAPS:
        return b"\n".join([re.sub(rb"\s{2,}", b"\t", line.strip()) for line in data.splitlines()]), "\t"
    return data, delimiter


def _records(data: bytes, separator: str) -> Iterator[tuple[Row, int, int]]:
    """Each record with its line number and byte offset."""
    read = offset = 0

    def lines() -> Iterator[str]:
        nonlocal read
        for line in io.TextIOWrapper(io.BytesIO(data), "utf-8", "surrogateescape", newline=""):
            read += len(line.encode("utf-8", "surrogateescape"))
            yield line

    reader, line = csv.reader(lines(), delimiter=separator, skipinitialspace=separator != " "), 1
    try:
        for row in reader:
            yield row, line, offset
            line, offset = reader.line_num + 1, read
    except csv.Error:  # a cell of over 128 KB ends the survey
        return


def _find_delimiter(data: bytes, decimal: str | None) -> str:
    """The one that gives the most lines the same number of cells, and then the most numbers."""
    lines = data[:_HEAD_BYTES].splitlines(keepends=True)[: HEAD_ROWS + 1]
    head = b"".join(lines[:-1] if len(data) > _HEAD_BYTES and len(lines) > 1 else lines)
    scores = {NOTHING: (0.0, 0.0, 0.0)}
    for delimiter in _CANDIDATES:
        if delimiter not in (SPACES, GAPS) and delimiter.encode() not in head:
            continue
        rows = [row for row, _, _ in _records(*_with_single_separator(head, delimiter)) if filled(row)]
        widths = Counter(len(row) for row in reversed(rows) if len(row) > 1)
        width, count = widths.most_common(1)[0] if widths else (1, 0)
        kinds = Counter(kind_of(cell) for row in [row for row in rows if len(row) == width][-20:] for cell in row[:50])
        if 3 * count > len(rows) and (delimiter != decimal or delimiter.encode() in lines[0] or width > 2):
            mixed = delimiter in (",", SPACES, GAPS) and any(";" in cell for cell in rows[-1]) and scores.get(";")
            scores[delimiter] = (bool(kinds["number"]) and not mixed, count, kinds["number"] / max(kinds.total(), 1))
    best = max(scores, key=scores.__getitem__)
    single = all(kind_of(line.decode(errors="replace")) != "text" for line in lines[1:])
    return NOTHING if single and not scores[best][0] else best


def _check_not_decimal_commas(layout: Layout, rows: list[Row]) -> None:
    """One name above rows of two cells may be a title, R's header, or the name of a column with decimal commas."""
    one_name = not layout.names[0] if layout.has_header else Note("title_lines", {"count": 1}) in layout.notes
    if len(layout.names) == 2 and one_name and all(re.fullmatch(r"-?\d+,\d+", ",".join(row)) for row in rows):
        raise refusal(
            "decimal",
            f"{quoted(','.join(rows[0]))} may be two cells, or one number with a decimal comma. "
            'Set `delimiter: ","` or `decimal: ","`.',
        )


def _before_footnotes(data: bytes, start: int, separator: str, width: int) -> tuple[int, int]:
    """Where the rows of data end, and how many lines of notes follow them."""
    end, count = len(data), 0
    for line in reversed(data[max(start, end - 4096) :].splitlines(keepends=True)[1:]):
        row = next(_records(line, separator), ([], 0, 0))[0]
        is_note = line.startswith(b"#") and len(row) != width
        if separator == " " and len(row) != width:
            is_note = is_note or all(kind_of(cell) == "text" for cell in row[:2])
        if line.count(b'"') % 2 or (filled(row) and not is_note and not is_footnote(row, width)):
            break
        end, count = end - len(line), count + bool(filled(row))
    return end, count


def _ragged(body: bytes, separator: str, layout: Layout, first_line: int) -> InputError:
    width, number = len(layout.names), 0
    for row, line, _ in _records(body, separator):
        number += bool(filled(row)) or len(row) == width
        if filled(row) and len(row) != width:
            column = quoted(column_name(layout, min(len(row), width - 1)))
            return refusal(
                "path",
                f"row {number} (line {first_line + line - 1}) has {len(row)} cells where the table has {width}: it "
                f"{'ends before' if len(row) < width else 'runs on after'} column {column}. Correct the row (quote a "
                "cell that holds the delimiter, and close every quote), or set `delimiter`.",
            )
    return refusal("path", f"row {number + 1} or a later one has a misplaced quote. Correct it, or set `delimiter`.")
