"""What the table's records look like, so that a line can be told from a title, a header or a note."""

import re
from collections import Counter
from collections.abc import Sequence

from report_gen.reading.cells import is_date, kind_of

type Row = Sequence[str]
JUDGED_COLUMNS = 60
_PROSE = re.compile(r"[:：]|^[#*†(（]")
_ADDRESS = re.compile(r"\w@[\w-]+\.\w|://")


def filled(row: Row) -> int:
    return sum(map(bool, map(str.strip, row)))


class Records:
    """The first rows of data, all of one width."""

    def __init__(self, rows: Sequence[Row], width: int) -> None:
        self.width = width
        self._length = len(rows)
        self._columns = [[row[j].strip() for row in rows if row[j].strip()] for j in range(min(width, JUDGED_COLUMNS))]
        tallies = [Counter(map(kind_of, cells)) for cells in self._columns]
        self.numeric = [j for j, tally in enumerate(tallies) if tally["number"] >= max(1, tally["text"])]

    def count(self, row: Row, kind: str) -> int:
        """The cells of that kind where records have numbers."""
        shift = int(len(row) == self.width - 1)  # R's header
        return sum(kind_of(row[j - shift]) == kind for j in self.numeric if 0 <= j - shift < len(row))

    def fits(self, row: Row) -> bool:
        """Whether a line has a record's cells, with numbers where records have them."""
        if len(row) != self.width:
            return False
        return not self.numeric or self.count(row, "number") > self.count(row, "text")

    def echoes(self, row: Row) -> int:
        """How many of its text cells read like those below them: the same but for digits, a date or an address."""
        is_full = filled(row) == len(row)
        return sum(
            _echoes(cell.strip(), cells) and not (is_full and self._is_ticked(cell.strip(), cells))
            for j, (cell, cells) in enumerate(zip(row, self._columns, strict=False))
            if j not in self.numeric and kind_of(cell) == "text"
        )

    def _is_ticked(self, name: str, cells: Sequence[str]) -> bool:
        """An option's column repeats its name where it was ticked, and is otherwise empty."""
        return set(cells) == {name} and len(cells) < self._length

    def strangers(self, row: Row) -> int:
        """How many of its cells are none of the few answers that their columns have."""
        columns = zip(row, self._columns, strict=False)
        return sum(
            cell.strip() not in {*cells, ""} and 0 < 5 * len(set(cells)) <= len(cells) for cell, cells in columns
        )

    def has_usual_number(self, row: Row) -> bool:
        """Whether one of its cells is a number that its column could hold."""
        for j in self.numeric:
            own = _magnitudes(row[j : j + 1])
            below = _magnitudes(self._columns[j])
            if own and below and min(below) / 2 <= own[0] <= 2 * max(below):
                return True
        return False

    def is_note(self, row: Row, set_apart: bool) -> bool:
        """A lone cell of text is a record with gaps if it stands where records have such text, or else a note.

        `set_apart` says that a blank line lies between it and the records.
        """
        if self.width == 1 or filled(row) != 1:
            return False
        place, cell = next((j, cell.strip()) for j, cell in enumerate(row) if cell.strip())
        if kind_of(cell) != "text":
            return False
        if place in self.numeric or place >= len(self._columns):
            return True
        column = self._columns[place]
        too_long = len(cell) > 2 * max(map(len, column), default=0) + 10
        if not too_long and _shape(cell) in map(_shape, column):
            return False
        return set_apart or too_long or len(row) != self.width or bool(_PROSE.search(cell))

    def trailing_notes(self, tail: Sequence[Row]) -> int:
        """How many of the last rows are notes or blank."""
        start = len(tail)
        while start and (not filled(tail[start - 1]) or self.is_note(tail[start - 1], set_apart=True)):
            start -= 1
        while start < len(tail) and filled(tail[start]) and not self.is_note(tail[start], set_apart=False):
            start += 1
        return len(tail) - start


def _echoes(cell: str, below: Sequence[str]) -> bool:
    if _ADDRESS.search(cell):
        return True
    if is_date(cell):
        return any(map(is_date, below[:5]))
    return re.sub(r"\d+", "0", cell) in {re.sub(r"\d+", "0", other) for other in below}


def _shape(cell: str) -> frozenset[str]:
    """The kinds of character in it."""
    return frozenset(re.sub(r"\d", "0", re.sub(r"[^\W\d_]", "a", cell)))


def _magnitudes(cells: Sequence[str]) -> list[float]:
    return [abs(float(cell.replace(",", "."))) for cell in cells if re.fullmatch(r"\s*-?\d+([.,]\d+)?\s*", cell)]
