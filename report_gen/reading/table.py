"""A table as it was found, before any column is chosen or converted."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from report_gen.engine.arrays import Floats, Ints
from report_gen.errors import InputError, did_you_mean, quoted


@dataclass(frozen=True)
class Note:
    """Something that was decided while reading. `key` names its sentence in the catalogues."""

    key: str
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Column:
    """Cells as text, as numbers, or (in a spreadsheet) some of each."""

    name: str
    text: pa.ChunkedArray | None = None
    stored: NDArray[Any] | None = None  # NaN where a cell is empty or text
    holds: Literal["date", "text", "class"] | None = None  # where the source says so; a class is used only if named
    unnamed: bool = False

    def cell(self, index: int) -> str:
        text = None if self.text is None else self.text[index].as_py()
        return text.strip() if text else "" if self.stored is None else plain(self.stored[index].item())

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
    first_line: int | None = None  # where row 1 stands in the file or sheet

    def __post_init__(self) -> None:
        for name, count in Counter(column.name for column in self.columns).items():
            if count > 1:
                places = [str(place) for place, column in enumerate(self.columns, 1) if column.name == name]
                raise InputError(
                    f"the header row repeats {quoted(name)}, in columns {' and '.join(places[:5])}. Rename all but one."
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
            advice = did_you_mean(name, (column.name for column in self.columns))
            if all(folded(part) in self._by_name for part in name.split(",")):
                advice = "Write several names as a list, in brackets."
            raise InputError(f"there is no column {quoted(name)}. {advice}")
        return matches[0]

    def filled_rows(self) -> Ints:
        blank = np.ones(self.length, dtype=bool)
        for column in self.columns:
            if blank.any():
                blank &= column.blank()
        return np.flatnonzero(~blank)

    def without_text_in(self, rows: Ints) -> "Table":
        gone = pa.array(np.isin(np.arange(self.length), rows))
        columns = [c if c.text is None else replace(c, text=pc.if_else(gone, None, c.text)) for c in self.columns]
        return replace(self, columns=columns)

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


def arrow_column(name: str, cells: pa.ChunkedArray, unnamed: bool = False) -> Column:
    kind = cells.type
    if pa.types.is_integer(kind) and cells.null_count == 0:  # long identifiers would lose digits as floats
        return Column(name, stored=_values(cells, np.dtype(str(kind))), unnamed=unnamed)
    if pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_decimal(kind) or pa.types.is_null(kind):
        return Column(name, stored=to_floats(cells), unnamed=unnamed)
    try:
        text = pc.cast(cells, pa.string())
    except (pa.ArrowNotImplementedError, pa.ArrowInvalid):  # lists, structs and bytes
        text = pa.chunked_array([[None if cell is None else str(cell) for cell in cells.to_pylist()]], pa.string())
    if pa.types.is_dictionary(kind):
        return Column(name, text, holds="text")
    return Column(name, text, holds="date" if pa.types.is_temporal(kind) else None, unnamed=unnamed)


def cell_column(name: str, cells: Any, unnamed: bool = False) -> Column:
    """A column of Python values, in which numbers stay numbers and all else is text."""
    if set(map(type, cells)) <= {float, int}:
        return Column(name, stored=np.array(cells, dtype=np.float64), unnamed=unnamed)
    stored = np.array([cell if is_number(cell) else np.nan for cell in cells], dtype=np.float64)
    text = [None if cell is None or is_number(cell) else str(cell) for cell in cells]
    return Column(name, pa.chunked_array([text], pa.string()), stored, unnamed=unnamed)


def is_number(cell: Any) -> bool:
    return isinstance(cell, float | int | np.number) and not isinstance(cell, bool)


def to_floats(cells: pa.ChunkedArray) -> Floats:
    """Numbers or truth values as floats, with NaN for null."""
    values = _values(pc.cast(cells, pa.float64(), safe=False), np.dtype(np.float64))
    if cells.null_count:
        values[to_floats(pc.is_null(cells)) == 1] = np.nan
    return values


def _values(cells: pa.ChunkedArray, dtype: np.dtype[Any]) -> NDArray[Any]:
    """Read from the buffers, since Arrow's own `to_numpy` spends 0.3 s importing pandas where that is installed."""
    chunks = [chunk for chunk in cells.chunks if len(chunk)]
    parts = [np.frombuffer(chunk.buffers()[1], dtype, len(chunk), chunk.offset * dtype.itemsize) for chunk in chunks]
    return np.concatenate([np.empty(0, dtype), *parts])


def plain(value: float) -> str:
    return "" if value != value else repr(value).removesuffix(".0")


def tidy(name: object) -> str:
    """A name on one line, without stray spaces or invisible characters."""
    return "".join(character for character in " ".join(str(name).split()) if character.isprintable())


def folded(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", tidy(name)).casefold().split())
