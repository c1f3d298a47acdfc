"""SPSS and Stata files, with their labels. Values that are declared missing are empty cells."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import pyreadstat

from report_gen import limits
from report_gen.errors import InputError
from report_gen.missing import is_no_answer
from report_gen.reading.table import Column, Table, cell_column, tidy


def read_labelled(path: Path, kind: str, encoding: str | None) -> Table:
    limits.check_bytes(path.stat().st_size)
    read: Any = pyreadstat.read_sav if kind == "spss" else pyreadstat.read_dta
    try:
        about = read(path, metadataonly=True, output_format="dict", encoding=encoding)[1]
        limits.check_shape(about.number_rows or 0, about.number_columns, limits.SHEET_CELLS)
        cells, about = read(path, output_format="dict", encoding=encoding)
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError) as error:
        program = "SPSS" if kind == "spss" else "Stata"
        raise InputError(
            f"the {program} file cannot be read ({error}). Check that it is whole, or set `encoding`."
        ) from None
    columns = []
    for name, own in cells.items():
        is_ordered = about.variable_measure.get(name) in ("ordinal", "scale")
        column = _column(tidy(name), own, about.variable_value_labels.get(name, {}), is_ordered)
        columns.append(replace(column, label=tidy(about.column_names_to_labels.get(name) or "") or None))
    return Table(columns, len(next(iter(cells.values()), ())), decimal=".")


def _column(name: str, cells: list[Any], labels: Mapping[Any, str], is_ordered: bool) -> Column:
    """Codes that all have labels are read as those. Amounts, and scales that are declared so, stay numbers."""
    if not labels:
        return cell_column(name, cells)
    no_answers = {value for value, label in labels.items() if is_no_answer(label)}
    answers = set(cells) - no_answers - {None}
    if answers and answers <= labels.keys() and not (is_ordered and len(answers) > 2):
        return cell_column(name, [labels.get(cell) for cell in cells])
    return cell_column(name, [None if cell in no_answers else cell for cell in cells])
