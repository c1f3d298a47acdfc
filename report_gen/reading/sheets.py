"""Excel and OpenDocument workbooks."""

import re
import zipfile
from functools import reduce
from itertools import zip_longest
from pathlib import Path
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook

from report_gen import limits
from report_gen.config.schema import DatasetOptions
from report_gen.errors import InputError, did_you_mean, quoted, refusal
from report_gen.reading.cells import kind_of
from report_gen.reading.header import HEAD_ROWS, column_name, filled, find_layout, is_footnote
from report_gen.reading.table import Note, Table, cell_column, folded, is_number, plain

COVER_ROWS = 12  # a sheet this short gives way to a later, longer one


def read_workbook(path: Path, settings: DatasetOptions) -> Table:
    if zipfile.is_zipfile(path):
        _check_size(path)
    try:
        with CalamineWorkbook.from_path(path) as book:
            names = book.sheet_names
            shown = [sheet.name for sheet in book.sheets_metadata if str(sheet.visible).endswith(".Visible")]
            found: tuple[str, list[list[Any]]] | None = None
            for name in [_named(settings.sheet, names)] if settings.sheet else shown or names:
                rows = book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
                if settings.sheet or len(names) == 1 or _holds_numbers(rows):
                    found = (name, rows) if found is None or len(rows) > COVER_ROWS else found
                    if len(rows) > COVER_ROWS:
                        break
    except CalamineError as error:
        raise InputError(f"this is not a workbook that can be read ({error}). Save it again as .xlsx or CSV.") from None
    if found is None:
        raise refusal(
            "sheet", f"no sheet holds a table of numbers. Set `sheet` to one of {', '.join(map(quoted, names))}."
        )
    notes = (Note("sheet", {"name": found[0], "count": len(names)}),) if len(names) > 1 else ()
    return _table(found[1], settings, notes)


def _check_size(path: Path) -> None:
    """A sheet is held as a full rectangle, so one stray cell in a far corner would take all memory."""
    with zipfile.ZipFile(path) as archive:
        limits.check_bytes(sum(entry.file_size for entry in archive.infolist()))
        for name in archive.namelist():
            with archive.open(name) as entry:
                corner = re.search(rb'<dimension ref="(?:\w+:)?([A-Z]{1,3})(\d{1,9})"', entry.read(4096))
            if corner:
                columns = reduce(lambda number, letter: 26 * number + letter - 64, corner[1], 0)
                limits.check_shape(int(corner[2]), columns, limits.SHEET_CELLS)


def _named(sheet: str, names: list[str]) -> str:
    for name in names:
        if folded(name) == folded(sheet):
            return name
    if sheet.isdecimal() and 1 <= int(sheet) <= len(names):
        return names[int(sheet) - 1]
    raise refusal("sheet", f"there is no sheet {quoted(sheet)}. {did_you_mean(sheet, names)}")


def _as_text(row: list[Any]) -> list[str]:
    return [plain(cell) if is_number(cell) else str(cell) for cell in row]


def _holds_numbers(rows: list[list[Any]]) -> bool:
    with_numbers = sum(any(kind_of(cell) == "number" for cell in _as_text(row)) for row in rows[:HEAD_ROWS])
    return with_numbers > 2 and 2 * with_numbers > sum(bool(filled(_as_text(row))) for row in rows[:HEAD_ROWS])


def _table(rows: list[list[Any]], settings: DatasetOptions, notes: tuple[Note, ...]) -> Table:
    layout = find_layout([_as_text(row) for row in rows[:HEAD_ROWS]], settings.header)
    body, footnotes = rows[layout.start :], 0
    width = max((filled(_as_text(row)) for row in body[:HEAD_ROWS]), default=0)
    while body and (not filled(last := _as_text(body[-1])) or is_footnote(last, width)):
        footnotes += bool(filled(_as_text(body.pop())))
    columns = [
        cell_column(column_name(layout, j), cells, unnamed=layout.has_header and not layout.names[j])
        for j, cells in enumerate(zip_longest(*body, fillvalue=""))
    ]
    notes = (*notes, *layout.notes, *([Note("footnotes", {"count": footnotes})] if footnotes else []))
    has_commas = any("," in cell and kind_of(cell) == "number" for row in body[:HEAD_ROWS] for cell in _as_text(row))
    return Table(columns, len(body), notes, decimal=None if has_commas else ".", first_line=layout.start + 1)
