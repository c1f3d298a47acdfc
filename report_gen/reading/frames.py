"""Arrays and data frames, as the Python API receives them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa

from report_gen import limits
from report_gen.errors import InputError, quoted
from report_gen.reading.table import Column, Table, arrow_column, cell_column, matrix_table, tidy


def frame_table(X: Any, extra: Mapping[str, Any], id_name: object) -> Table:
    """`extra` are columns given beside X. A pandas index is used only if `id_name` names it."""
    if hasattr(type(X), "collect"):  # on the type, since pandas also has an attribute for each column
        raise InputError("X is a lazy frame. Pass X.collect().")
    if hasattr(X, "columns"):
        series: list[tuple[Any, Any]] = list(X.items() if hasattr(X, "items") else ((s.name, s) for s in X))
        if isinstance(id_name, str) and id_name == getattr(getattr(X, "index", None), "name", None):
            series.insert(0, (id_name, X.index))
        table = Table([_column(tidy(name), cells) for name, cells in series], len(X), decimal=".")
    else:
        try:
            values = (
                np.ma.filled(X.astype(float), np.nan) if np.ma.isMaskedArray(X) else np.asarray(X, dtype=np.float64)
            )
        except (TypeError, ValueError) as error:
            raise InputError(f"X must be a dense array of numbers, or a pandas or Polars frame ({error}).") from None
        table = matrix_table(values)
    limits.check_shape(table.length, len(table.columns))
    for name, cells in extra.items():
        if len(cells) != table.length:
            raise InputError(f"{quoted(name)} has {len(cells)} values, but X has {table.length} rows.")
        own, other = getattr(X, "index", None), getattr(cells, "index", None)
        if hasattr(own, "equals") and hasattr(other, "equals") and not own.equals(other) and own.isin(other).all():  # type: ignore[union-attr]
            raise InputError(
                f"{quoted(name)} has the index of X in another order. Pass it with .loc[X.index] to match by index, "
                "or with .to_numpy() to match by position."
            )
    return replace(table, columns=[*table.columns, *(_column(name, cells) for name, cells in extra.items())])


def _column(name: str, cells: Iterable[Any]) -> Column:
    try:
        converted = cells.to_arrow() if hasattr(cells, "to_arrow") else pa.array(cells, from_pandas=True)
    except (pa.ArrowException, OverflowError):  # numbers mixed with text, or of no machine type
        return cell_column(name, list(cells))
    return arrow_column(name, converted if isinstance(converted, pa.ChunkedArray) else pa.chunked_array([converted]))
