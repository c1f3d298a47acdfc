"""A table as it was found, before any column is chosen or converted."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, partial
from typing import Any, Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from report_gen.engine.arrays import Floats, Ints
from report_gen.errors import InputError, did_you_mean, quoted
from report_gen.reading.given import arrow_cells, period_frequency

type Holds = Literal["date", "text", "class", "index"]
EXACT_WHOLE = 2**53  # beyond this, a float loses digits


@dataclass(frozen=True)
class Note:
    """Something that was decided while reading. `key` names its sentence in the catalogues."""

    key: str
    values: Mapping[str, object] = frozendict()
    private: bool = False  # for the terminal only


@dataclass(frozen=True)
class Lines:
    """What became of the lines of a file, or the rows of a sheet, that are not rows of the table."""

    total: int  # counted apart from the rest, which must add up to it
    title: int = 0
    header: int = 0
    note: int = 0
    blank: int = 0
    continued: int = 0  # the later lines of a quoted cell

    @classmethod
    def around(
        cls,
        above: Sequence[tuple[int, int]],
        header: range,
        below: Sequence[Sequence[str]],
        body: int,
        blank: int = 0,
        continued: int = 0,
    ) -> Lines:
        """`above` has the filled cells and the lines of each row before the body, and `below` the rows after it."""
        notes = sum(any(cell.strip() for cell in row) for row in below)
        return cls(
            total=sum(lines for _, lines in above) + body + len(below),
            title=sum(lines for cells, lines in above[: header.start] if cells),
            header=sum(lines for _, lines in above[header.start :]),
            note=notes,
            blank=sum(lines for cells, lines in above[: header.start] if not cells) + blank + len(below) - notes,
            continued=continued,
        )


@dataclass(frozen=True)
class Column:
    """Cells as text, as numbers, or (in a spreadsheet) some of each."""

    name: str
    text: pa.ChunkedArray | None = None
    stored: NDArray[Any] | None = None  # NaN where a cell is empty or text
    holds: Holds | None = None  # where the source says so; a class is used only if named
    unnamed: bool = False
    hidden: bool = False  # in a workbook
    given: Callable[[], Sequence[Any]] | None = None  # the cells as the source held them
    is_untyped: bool = False  # from a text file, where numbers too are written as text
    lists: pa.ChunkedArray | None = None  # where every cell is a list of numbers
    part_of: str | None = None  # the column of vectors that this is a coordinate of
    label: str | None = None  # the name for readers, from SPSS or Stata

    def holding(self, holds: Holds) -> Column:
        return replace(self, holds=holds)

    def emptied(self, rows: NDArray[np.bool_]) -> Column:
        text = None if self.text is None else pc.if_else(pa.array(rows), None, self.text)
        stored = None if self.stored is None else np.where(rows, np.nan, self.stored)
        return replace(self, text=text, stored=stored)

    def cell(self, index: int) -> str:
        text = None if self.text is None else self.text[index].as_py()
        if text or self.stored is None:
            return (text or "").strip()
        return plain(self.stored[index].item())

    def cells(self) -> list[str]:
        if self.stored is None:
            return [(text or "").strip() for text in self.text.to_pylist()]  # type: ignore[union-attr]
        if self.text is None:
            distinct, position = np.unique(self.stored, return_inverse=True)
            return list(np.array([plain(value) for value in distinct.tolist()], dtype=object)[position])
        return [self.cell(index) for index in range(len(self.stored))]

    def blank(self) -> NDArray[np.bool_]:
        if self.text is None:
            return np.isnan(self.stored)  # type: ignore[arg-type]
        no_text = ~(to_floats(pc.binary_length(pc.utf8_trim_whitespace(self.text))) > 0)
        return no_text if self.stored is None else no_text & np.isnan(self.stored)


@dataclass(frozen=True)
class Table:
    columns: list[Column]
    length: int
    notes: tuple[Note, ...] = ()
    is_matrix: bool = False  # an array or generated data: every column is a feature
    decimal: str | None = None  # the mark to assume where no cell settles it
    lines: Lines | None = None  # of a text file or a sheet
    first_line: int | None = None  # where row 1 stands in the file or sheet

    def __post_init__(self) -> None:
        for name, count in Counter(column.name for column in self.columns).items():
            if count > 1:
                places = [str(place) for place, column in enumerate(self.columns, 1) if column.name == name]
                raise InputError(
                    f"the header row repeats {quoted(name)}, in columns {' and '.join(places[:5])}. Rename all but "
                    "one, or set `header` if that line is not the header."
                )
        if not self.length or not self.columns:
            raise InputError("the table has no rows of data.")

    @cached_property
    def _by_name(self) -> dict[str, list[Column]]:
        found: dict[str, list[Column]] = {}
        for column in self.columns:
            found.setdefault(folded(column.name), []).append(column)
        return found

    def column(self, name: str) -> Column:
        """The column of that name, whatever its spacing and letter case."""
        matches = self._by_name.get(folded(name), [])
        if len(matches) > 1:
            matches = [column for column in matches if column.name == name.strip()]
        if not matches:
            advice = did_you_mean(name, (column.part_of or column.name for column in self.columns))
            if all(folded(part) in self._by_name for part in name.split(",")):
                advice = "Write several names as a list, in brackets."
            raise InputError(f"there is no column {quoted(name)}. {advice}")
        return matches[0]

    def columns_named(self, name: str) -> list[Column]:
        """One column, or all the coordinates of a column of vectors."""
        parts = [column for column in self.columns if column.part_of and folded(column.part_of) == folded(name)]
        return parts or [self.column(name)]

    def filled_rows(self) -> Ints:
        blank = np.ones(self.length, dtype=bool)
        for column in self.columns:
            if blank.any():
                blank &= column.blank()
        return np.flatnonzero(~blank)

    def place(self, index: int, column: Column) -> str:
        line = f" (data starts on line {self.first_line})" if self.first_line and self.first_line > 1 else ""
        return f"row {index + 1}{line}, column {quoted(column.name)}"


def matrix_table(values: NDArray[Any], names: list[str] | None = None, extra: tuple[Column, ...] = ()) -> Table:
    if values.ndim not in (1, 2) or values.dtype.kind not in "biuf":
        raise InputError(f"expected a table of numbers, but found shape {values.shape} and type {values.dtype}.")
    values = values[:, None] if values.ndim == 1 else values
    names = names or [f"x{place}" for place in range(1, values.shape[1] + 1)]
    columns = [Column(name, stored=values[:, j]) for j, name in enumerate(names)]
    return Table([*columns, *extra], len(values), is_matrix=True)


def arrow_column(name: str, cells: pa.ChunkedArray, unnamed: bool = False, source: pa.Field | None = None) -> Column:
    frequency = period_frequency(source or pa.field(name, cells.type))
    column = replace(_arrow_column(name, cells, unnamed), given=partial(arrow_cells, cells, frequency))
    return column.holding("date") if frequency else column


def _arrow_column(name: str, cells: pa.ChunkedArray, unnamed: bool) -> Column:
    kind = cells.type
    if _holds_numbers(kind):
        filled = pc.if_else(pc.is_valid(cells), "[…]", None)
        return Column(name, filled, holds="text", unnamed=unnamed, lists=cells)
    if pa.types.is_integer(kind) and cells.null_count == 0:
        return Column(name, stored=_values(cells), unnamed=unnamed)
    if pa.types.is_floating(kind) or pa.types.is_null(kind):
        return Column(name, stored=to_floats(cells), unnamed=unnamed)
    if pa.types.is_integer(kind) or pa.types.is_decimal(kind):
        values = to_floats(cells)
        if not (abs(values) >= EXACT_WHOLE).any():  # longer numbers are identifiers, which must keep every digit
            return Column(name, stored=values, unnamed=unnamed)
    column = Column(name, _as_text(cells), unnamed=unnamed)
    if pa.types.is_dictionary(kind):
        return column.holding("text")
    if pa.types.is_temporal(kind):
        return column.holding("date")
    return column


def _holds_numbers(kind: pa.DataType) -> bool:
    if not isinstance(kind, pa.ListType | pa.LargeListType | pa.FixedSizeListType):
        return False
    return bool(pa.types.is_floating(kind.value_type) or pa.types.is_integer(kind.value_type))


def _as_text(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    try:
        return pc.cast(cells, pa.string())
    except pa.ArrowNotImplementedError, pa.ArrowInvalid:  # lists, structs and bytes
        return pa.chunked_array([[None if cell is None else str(cell) for cell in cells.to_pylist()]], pa.string())


def cell_column(name: str, cells: Any, unnamed: bool = False) -> Column:
    """A column of Python values, in which numbers stay numbers and all else is text."""
    if set(map(type, cells)) <= {float, int, type(None)}:
        stored = np.array(cells, dtype=np.float64)
        if not (abs(stored) >= EXACT_WHOLE).any():
            return Column(name, stored=stored, unnamed=unnamed, given=partial(list, cells))
    numbers = [is_number(cell) and (isinstance(cell, float) or abs(cell) < EXACT_WHOLE) for cell in cells]
    stored = np.array([cell if number else np.nan for cell, number in zip(cells, numbers, strict=True)], np.float64)
    text = [None if number or cell is None else str(cell) for cell, number in zip(cells, numbers, strict=True)]
    return Column(name, pa.chunked_array([text], pa.string()), stored, unnamed=unnamed, given=partial(list, cells))


def is_number(cell: Any) -> bool:
    return isinstance(cell, float | int | np.number) and not isinstance(cell, bool)


def to_floats(cells: pa.ChunkedArray) -> Floats:
    """Numbers or truth values as floats, with NaN for null."""
    floats = pc.cast(cells, pa.float64(), safe=False)
    return _values(pc.fill_null(floats, np.nan) if cells.null_count else floats)


def _values(cells: pa.ChunkedArray) -> NDArray[Any]:
    """Through DLPack, since Arrow's own `to_numpy` spends 0.3 s importing pandas where that is installed."""
    return np.concatenate([np.from_dlpack(chunk) for chunk in cells.chunks if len(chunk)] or [np.empty(0)])


def plain(value: float) -> str:
    if value != value:
        return ""
    if 1e16 <= abs(value) < 1e30:
        return format(Decimal(repr(value)), "f")
    return repr(value).removesuffix(".0")


def tidy(name: object) -> str:
    """A name on one line, without stray spaces or invisible characters."""
    return "".join(character for character in " ".join(str(name).split()) if character.isprintable())


def folded(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", tidy(name)).casefold().split())
