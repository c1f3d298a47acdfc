"""What separates the cells of a text table."""

import re
from collections import Counter

from report_gen.reading.cells import kind_of
from report_gen.reading.header import HEAD_ROWS
from report_gen.reading.lines import split_records
from report_gen.reading.records import Row, filled

SPACES, GAPS, NOTHING = " ", "  ", "\x1f"  # any run of spaces; two or more; a single column
HEAD_BYTES = 1 << 21
_CANDIDATES = ("\t", ";", "|", ",", SPACES, GAPS)


def with_single_separator(data: bytes, delimiter: str) -> tuple[bytes, str]:
    if delimiter == SPACES:
        return b"\n".join([b" ".join(line.split()) for line in data.splitlines()]), " "
    if delimiter == GAPS:
        return b"\n".join([re.sub(rb"\s{2,}", b"\t", line.strip()) for line in data.splitlines()]), "\t"
    mark = delimiter.encode()
    if mark + b' "' in data[:HEAD_BYTES]:  # Arrow would keep the quotes of a cell that starts with a space
        cell = rb'("[^"]*")|(' + re.escape(mark) + rb') +(?=")'
        return re.sub(cell, rb"\1\2", data), delimiter
    return data, delimiter


def find_delimiter(data: bytes, decimal: str | None) -> str:
    """The one that gives the most lines the same number of cells, and then the most numbers."""
    lines = data[:HEAD_BYTES].splitlines(keepends=True)[: HEAD_ROWS + 1]
    if len(data) > HEAD_BYTES and len(lines) > 1:
        lines.pop()
    head = b"".join(line.replace(b'"', b"") if line.count(b'"') % 2 else line for line in lines)
    scores = {NOTHING: (False, 0, 0.0)}
    for delimiter in _CANDIDATES:
        marks = b" \t" if delimiter in (SPACES, GAPS) else delimiter.encode()
        if not any(mark in head for mark in marks):
            continue
        rows = [record.cells for record in split_records(*with_single_separator(head, delimiter))]
        rows = [row for row in rows if filled(row)]
        width, count, share = _regularity(rows)
        is_decimal_mark = delimiter == decimal and delimiter.encode() not in lines[0] and width <= 2
        if 3 * count > len(rows) and not is_decimal_mark:
            cuts_semicolons = delimiter in (",", SPACES, GAPS) and ";" in scores and ";" in "".join(rows[-1])
            scores[delimiter] = (share > 0 and not cuts_semicolons, count, share)
    best = max(scores, key=scores.__getitem__)
    if not scores[best][0] and all(kind_of(line.decode(errors="replace")) != "text" for line in lines[1:]):
        return NOTHING
    return best


def _regularity(rows: list[Row]) -> tuple[int, int, float]:
    """The usual number of cells, how many rows have it, and the share of their cells that are numbers."""
    widths = Counter(len(row) for row in reversed(rows) if len(row) > 1)
    if not widths:
        return 1, 0, 0.0
    width, count = widths.most_common(1)[0]
    usual = [row for row in rows if len(row) == width]
    kinds = Counter(kind_of(cell) for row in (*usual[1:11], *usual[-10:]) for cell in row[:50])
    return width, count, kinds["number"] / kinds.total()
