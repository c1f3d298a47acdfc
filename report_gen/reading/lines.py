"""Lines of text as records, and the check that no quote has run several records into one."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from report_gen.errors import refusal
from report_gen.reading.records import Records, Row

_STRETCH = 1 << 18


@dataclass(frozen=True)
class Record:
    cells: Row
    line: int  # counted from 1
    offset: int  # in bytes
    lines: list[str]  # several, if a quoted cell holds a line break


def split_records(data: bytes, separator: str, first_line: int = 1) -> Iterator[Record]:
    taken: list[str] = []

    def lines() -> Iterator[str]:
        for line in io.TextIOWrapper(io.BytesIO(data), "utf-8", "surrogateescape", newline=""):
            taken.append(line)
            yield line

    offset = 0
    try:
        for cells in csv.reader(lines(), delimiter=separator, skipinitialspace=separator != " "):
            yield Record(cells, first_line, offset, taken.copy())
            first_line += len(taken)
            offset += len("".join(taken).encode("utf-8", "surrogateescape"))
            taken.clear()
    except csv.Error:  # a cell of over 128 KB, which is where an open quote leads
        yield Record(["".join(taken)], first_line, offset, taken)


def count_lines(data: bytes, start: int, end: int) -> tuple[int, int]:
    """How many lines there are between two offsets, and how many of them are empty."""
    text = np.frombuffer(data, np.uint8)[start:end]
    has_returns = data.find(b"\r", start, end) >= 0
    total = int(len(text) > 0 and text[-1] not in b"\r\n")
    empty = int(len(text) > 0 and text[0] in b"\r\n")
    for first in range(0, len(text), _STRETCH):
        part = text[first : first + _STRETCH + 1]
        breaks = feeds = part == ord("\n")
        pairs = 0
        if has_returns:
            returns = part == ord("\r")
            breaks = feeds | returns
            pairs = int(np.count_nonzero(returns[:-1] & feeds[1:]))
        total += int(np.count_nonzero(breaks[:_STRETCH]) - pairs)
        empty += int(np.count_nonzero(breaks[:-1] & breaks[1:]) - pairs)
    return total, empty


def check_not_joined(record: Record, separator: str, records: Records, above_data: bool = False) -> None:
    """A quoted cell may hold line breaks, but not lines that are records by themselves."""
    if len(record.lines) == 1:
        return
    first, *later = (_is_record(line, separator, records) for line in record.lines[:50])
    if above_data:  # a header that swallows a record would publish it
        first = first or record.lines[0].count(separator) >= records.width - 1
    if any(later[:-1]) or (later[-1] and (first or not records.fits(record.cells))):
        raise refusal(
            "path",
            f"line {record.line} has a quote that is not closed on that line, so lines {record.line} to "
            f"{record.line + len(record.lines) - 1} would be read as one row. Remove the quote or close it.",
        )


def _is_record(line: str, separator: str, records: Records) -> bool:
    unquoted = line.rstrip("\r\n").replace('"', "").split(separator)
    quoted = next(split_records(line.encode("utf-8", "surrogateescape"), separator)).cells
    return records.fits(unquoted) or records.fits(quoted)
