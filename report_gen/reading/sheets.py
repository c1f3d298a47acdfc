"""Excel and OpenDocument workbooks."""

from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook

from report_gen.config.schema import DatasetOptions
from report_gen.errors import InputError, did_you_mean, quoted, refusal
from report_gen.reading.cells import kind_of
from report_gen.reading.header import HEAD_ROWS, find_layout
from report_gen.reading.records import filled
from report_gen.reading.sheet_layout import Hidden, check_size, find_hidden
from report_gen.reading.table import Lines, Note, Table, cell_column, folded, is_number, plain

Sheet = list[list[Any]]

COVER_ROWS = 12  # a sheet this short gives way to a longer one
LEAD = 3  # a sheet with this many times the cells of any other is the obvious one


def read_workbook(path: Path, settings: DatasetOptions) -> Table:
    check_size(path)
    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            names = book.sheet_names
            wanted = [sheet.name for sheet in book.sheets_metadata if str(sheet.visible).endswith(".Visible")]
            if settings.sheet:
                wanted = [_named(settings.sheet, names)]
            sheets = {
                name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
                for name in wanted or names
            }
    except CalamineError as error:
        advice = "If it is an archive, unpack it. Otherwise save it again as .xlsx or CSV, without a password."
        raise InputError(f"this is not a workbook that can be read ({error}). {advice}") from None
    name = _obvious(sheets)
    table = _table(sheets[name], settings, find_hidden(path, names.index(name)))
    if len(names) == 1:
        return table
    return replace(table, notes=(Note("sheet", {"name": name, "count": len(names)}), *table.notes))


def _named(sheet: str, names: list[str]) -> str:
    for name in names:
        if folded(name) == folded(sheet):
            return name
    if sheet.isdecimal() and 1 <= int(sheet) <= len(names):
        return names[int(sheet) - 1]
    raise refusal("sheet", f"there is no sheet {quoted(sheet)}. {did_you_mean(sheet, names)}")


def _obvious(sheets: dict[str, Sheet]) -> str:
    if len(sheets) == 1:
        return next(iter(sheets))
    ranks = {name: _plausibility(rows) for name, rows in sheets.items()}
    sizes = {name: len(rows) * len(rows[0]) if rows else 0 for name, rows in sheets.items()}
    plausible = [name for name in sheets if ranks[name] == max(ranks.values())]
    largest, *others = sorted(plausible, key=lambda name: -sizes[name])
    if not others or sizes[largest] > LEAD * sizes[others[0]]:
        return largest
    listed = ", ".join(f"{quoted(name)} ({len(sheets[name]):,} rows)" for name in plausible[:20])
    raise refusal("sheet", f"several sheets could hold the data. Set `sheet` to one of {listed}.")


def _plausibility(rows: Sheet) -> tuple[bool, int]:
    """Whether it is longer than a cover, and whether its rows hold no number, one, or more."""
    written = [row for row in map(_as_text, rows[:HEAD_ROWS]) if filled(row)]
    numbers = sorted(sum(kind_of(cell) == "number" for cell in row[:60]) for row in written)
    usual = numbers[len(numbers) // 2] if numbers else -1
    return len(written) > COVER_ROWS and usual > 0, min(usual, 2)


def _as_text(row: list[Any]) -> list[str]:
    return [plain(cell) if is_number(cell) else str(cell) for cell in row]


def _table(rows: Sheet, settings: DatasetOptions, hidden: Hidden) -> Table:
    head = [_as_text(row) for row in rows[:HEAD_ROWS]]
    layout = find_layout(head, settings)
    tail = [_as_text(row) for row in rows[layout.start :][-HEAD_ROWS:]]
    tail = tail[len(tail) - layout.records.trailing_notes(tail) :]
    body = rows[layout.start : len(rows) - len(tail)]
    columns = [
        replace(cell_column(layout.name(j), cells, layout.is_unnamed(j)), hidden=j in hidden.columns)
        for j, cells in enumerate(zip_longest(*body, fillvalue=""))
    ]
    hidden_rows = sum(layout.start <= row < layout.start + len(body) for row in hidden.rows)
    has_commas = any("," in cell and kind_of(cell) == "number" for row in head[layout.start :] for cell in row)
    return Table(
        columns,
        len(body),
        (Note("hidden_rows", {"count": hidden_rows}),) if hidden_rows else (),
        decimal=None if has_commas else ".",
        lines=Lines.around([(filled(row), 1) for row in head[: layout.start]], layout.header, tail, len(body)),
        first_line=layout.start + 1,
    )
