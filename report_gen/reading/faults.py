"""What stops a column of numbers from being clustered."""

import numpy as np
import pyarrow as pa

from report_gen.engine.arrays import Floats, Ints
from report_gen.errors import InputError, quoted, refusal
from report_gen.reading.cells import PERCENT, UNIT, UNITS, TypedColumn, kind_of, matches
from report_gen.reading.table import Table


def check_numbers(table: Table, column: TypedColumn, rows: Ints) -> None:
    """Refuse the column unless every cell in `rows` is a number or missing."""
    source = column.source
    if len(strays := column.strays_in(rows)):
        raise _stray(table, column, int(strays[0]))
    if column.ambiguous is not None:
        raise refusal(
            "decimal",
            f"{table.place(column.ambiguous, source)}: {quoted(source.cell(column.ambiguous))} may have a decimal "
            'mark or a thousands separator, and no other cell settles it. Set `decimal: "."` or `decimal: ","`.',
        )
    if source.text is not None and (pair := _mixed_units(source.text, column.values)):
        first, second = (quoted(source.cell(row)) for row in pair)
        message = f"{second} seems to be in another unit than {first} in row {pair[0] + 1}."
        raise refusal("columns", f"{table.place(pair[1], source)}: {message} Write the column in one unit.")
    if (infinite := np.isinf(column.values)).any():
        place = table.place(int(infinite.argmax()), source)
        raise refusal("columns", f"{place}: the value is infinite. Correct or empty the cell, or `exclude` the column.")


def _stray(table: Table, column: TypedColumn, row: int) -> InputError:
    cell = column.source.cell(row)
    place = table.place(row, column.source)
    if cell == column.name:
        return refusal("path", f"{place}: the header is repeated here. Delete that row.")
    fault = "is not a number with this `decimal` mark" if kind_of(cell) == "number" else "is not a number"
    return refusal(
        "columns",
        f"{place}: {quoted(cell)} {fault}. If it means that there is no value, list it under `missing_values`. "
        "Otherwise correct the cell, or leave the column out with `exclude`.",
    )


def _mixed_units(text: pa.ChunkedArray, values: Floats) -> tuple[int, int] | None:
    """Two rows in different currencies, or one in percent and one as a fraction."""
    marked = matches(text, UNIT) == 1
    if not marked.any():
        return None
    counted = abs(values) > 0
    units = [rows for rows in ((matches(text, unit) == 1) & counted for unit in UNITS) if rows.any()]
    bare = counted & ~marked
    if bare.any() and abs(values[bare]).max() <= 1 and (matches(text, PERCENT) == 1).any():
        units.append(bare)
    if len(units) < 2:
        return None
    return int(units[0].argmax()), int(units[1].argmax())
