"""Where the table starts among rows of raw cells. Text files and spreadsheets share these rules."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from report_gen.errors import InputError, refusal
from report_gen.reading.cells import kind_of
from report_gen.reading.table import Note, tidy

Row = Sequence[str]
HEAD_ROWS = 120
_JUDGED_COLUMNS = 60


@dataclass(frozen=True)
class Layout:
    names: list[str]  # empty where a column has no name
    start: int  # the first row of data
    notes: tuple[Note, ...]
    has_header: bool


def filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row)


def is_footnote(row: Row, width: int) -> bool:
    return width > 1 and filled(row) == 1 and kind_of(next(cell for cell in row if cell.strip())) == "text"


def find_layout(rows: Sequence[Row], header: bool | int | None) -> Layout:
    """`rows` are the first rows of the file, blank ones included."""
    written = [index for index, row in enumerate(rows) if filled(row)]
    if not written:
        raise InputError("the file is empty.")
    body = [index for index in written if filled(rows[index]) > 1]
    body = body if 4 * len(body) > len(written) else written
    width = Counter(len(rows[index]) for index in reversed(body)).most_common(1)[0][0]
    if header is None or isinstance(header, bool):
        place, start = _find_header(rows, written, [index for index in body if len(rows[index]) == width], header)
    elif header - 1 in written:
        place, start = header - 1, header
    else:
        raise refusal("header", f"line {header} is empty or too far down, so it cannot be the header.")
    titles = sum(index < (start if place is None else place) for index in written)
    notes = [Note("title_lines", {"count": titles})] if titles else []
    if place is None:
        return Layout([""] * width, start, (*notes, Note("no_header")), has_header=False)
    data = [rows[index] for index in written if index >= start and len(rows[index]) == width]
    return Layout(_names(rows[place], place, data, width), start, tuple(notes), has_header=True)


def column_name(layout: Layout, place: int) -> str:
    name = layout.names[place] or f"x{place + 1}"
    while not layout.names[place] and name in layout.names:
        name += "_"
    return name


def _find_header(
    rows: Sequence[Row], written: list[int], body: list[int], header: bool | None
) -> tuple[int | None, int]:
    """The header's index, if there is one, and that of the first row of data."""
    width = len(rows[body[0]])
    kinds = {index: [kind_of(cell) for cell in rows[index][:_JUDGED_COLUMNS]] for index in written}
    later = body[1:] or body
    tallies = [Counter(kinds[index][j] for index in later) for j in range(min(width, _JUDGED_COLUMNS))]
    numeric = [j for j, tally in enumerate(tallies) if tally["number"] and tally["number"] >= tally["text"]]
    if not numeric:
        return (None, body[0]) if header is False else (body[0], body[0] + 1)

    def count(index: int, kind: str) -> int:
        shift = len(rows[index]) == width - 1  # R's header
        return sum(kinds[index][j - shift] == kind for j in numeric if 0 <= j - shift < len(kinds[index]))

    usual = sorted(filled(rows[index]) for index in body)[len(body) // 4]
    data = [index for index in body if count(index, "number") > count(index, "text")]
    first = next((index for index in data if filled(rows[index]) >= usual), data[0] if data else body[-1])
    above = [
        index
        for index in written
        if index < first and count(index, "text") >= max(1, count(index, "number")) and 2 * filled(rows[index]) >= usual
        and (usual < 2 or filled(rows[index]) > 1 or (index + 1 == first and not rows[index][0].strip()))
    ]  # fmt: skip
    if header is not False:
        if _numbers_as_names(rows, first, body, numeric, settled=bool(header or above)):
            return first, first + 1
        if above:
            most = max(count(index, "text") for index in above)
            best = [index for index in above if count(index, "text") == most]
            place = best[-1]
            while place - 1 in best and width > 1:  # a second row of text is a row of data with a fault
                place -= 1
            return place, place + 1
        if header or count(first, "text"):
            return _doubtful_header(first, header)
    gapped = [index for index in written if len(rows[index]) == width and count(index, "number")]
    return None, min([body[0] if header is False else first, *gapped])


def _doubtful_header(first: int, header: bool | None) -> tuple[int, int]:
    if header:
        return first, first + 1
    raise refusal(
        "header",
        f"line {first + 1} could be a header or a row of data. Set `header: true` or `header: false`.",
    )


def _numbers_as_names(rows: Sequence[Row], first: int, body: list[int], numeric: list[int], settled: bool) -> bool:
    """Whether a row of numbers is a header: years, pandas' 0, 1, 2, or even steps such as wavelengths."""
    columns = [j for j in numeric if kind_of(rows[first][j]) == "number"]
    cells = [rows[first][j].strip() for j in columns]
    years = all(re.fullmatch(r"(18|19|20|21)\d\d", cell) for cell in cells) and len(set(cells)) == len(cells)
    whole = all(re.fullmatch(r"\d{1,9}", cell) for cell in cells)
    steps = {int(after) - int(before) for before, after in pairwise(cells)} if whole else set()
    counted = not settled and len(steps) == 1 and min(steps) > 0 and (len(cells) > 3 or cells[:2] == ["0", "1"])
    if not cells or not (years or counted):
        return False
    below = [rows[index][j].strip() for index in body if index > first for j in columns]
    alike = sum(bool(re.fullmatch(r"[12]\d{3}" if years else r"-?\d+", cell)) for cell in below)
    if 2 * alike < len(below) or (not rows[first][0].strip() and not settled):
        return True
    if len(cells) > 2 and len(steps) == 1 and not settled:
        _doubtful_header(first, None)
    return False


def _names(row: Row, place: int, data: list[Row], width: int) -> list[str]:
    names = [tidy(cell) for cell in row]
    names[0] = names[0].removeprefix("# ")  # numpy.savetxt
    if names[0] == "#" and len(names) == width + 1:
        del names[0]
    while len(names) > width and not names[-1]:
        names.pop()
    while len(names) < width and not any(cells[len(names) :][-1].strip() for cells in data):
        names.append("")
        data = [cells[:-1] for cells in data]
    if len(names) == width - 1 and len({cells[0] for cells in data}) == len(data):
        names.insert(0, "")  # R writes no name above its row names
    if len(names) != width:
        raise refusal(
            "header",
            f"the header on line {place + 1} has {len(names)} names, but the rows below have {width} cells. "
            "Correct the header, or set `delimiter`, `decimal` or `header`.",
        )
    return names
