"""What must hold before any computing starts."""

import numpy as np

from report_gen import limits
from report_gen.config.schema import DEFAULT_KS, DatasetOptions
from report_gen.engine.arrays import Floats, Ints, directions, distinct_rows
from report_gen.errors import InputError, Problem, quoted, refusal
from report_gen.reading.table import folded


def check_settings(settings: DatasetOptions) -> None:
    names = [algorithm.name for algorithm in settings.algorithms or []]
    table, expect = settings.metric == "precomputed", settings.expect
    faults = [
        (
            "algorithms",
            len(set(names)) < len(names),
            "an algorithm is listed twice. Use two datasets to compare settings.",
        ),
        ("k", settings.k == (1,), "there must be a K of 2 or more. Write a range such as 1..10."),
        (
            "metric",
            table and not settings.labels,
            "a precomputed table needs `labels`, since nothing can be fitted to it.",
        ),
        ("algorithms", table and names, "nothing can be fitted to a precomputed table. Remove `algorithms`."),
        ("scale", table and settings.scale not in ("auto", "none"), "distances cannot be scaled. Remove `scale`."),
        ("expect", expect and expect.adjusted_rand is not None and not settings.truth, "adjusted_rand needs `truth`."),
    ]
    if problems := [Problem(f"{key}: {message}", (key,)) for key, holds, message in faults if holds]:
        raise InputError(*problems)


def check_magnitude(values: Floats, columns: list[str], rows: Ints) -> None:
    if max(values.max(), -values.min()) > limits.MAGNITUDE:
        row, column = np.argwhere(abs(values) > limits.MAGNITUDE)[0]
        raise refusal(
            "columns",
            f"row {rows[row] + 1}, column {quoted(columns[column]) if columns else column + 1}: "
            f"{values[row, column]:g} is beyond the limit of {limits.MAGNITUDE:g}. Correct it, or use larger units.",
        )
    if all(np.ptp(part, axis=0).max() < 1 / limits.MAGNITUDE for part in (values[:100], values)):
        raise refusal(
            "columns",
            f"all rows are the same in the columns used (to within the limit of {1 / limits.MAGNITUDE:g}), so there "
            "is nothing to cluster.",
        )


def check_directions(points: Floats, rows: Ints) -> None:
    if not (nonzero := points.any(axis=1)).all():
        message = f"row {rows[nonzero.argmin()] + 1} is all zeros, so it has no cosine distance. Remove that row."
        raise refusal("metric", message)


def possible_ks(values: Floats, settings: DatasetOptions, given_ks: list[int]) -> tuple[int, ...]:
    """The K's to try. Some may prove impossible and be skipped, but not all, and not the author's choice."""
    ks, chosen = settings.k or DEFAULT_KS, settings.choose.k if settings.choose else None
    takes_k = any(algorithm.name != "hdbscan" for algorithm in settings.fitted)
    if chosen and not takes_k and chosen not in given_ks:
        raise refusal("choose", f"choose: no clustering is sure to have K = {chosen}. Add kmeans to `algorithms`.")
    if not settings.fitted:
        return ks
    chosen = chosen if takes_k else None
    ks = tuple(sorted({*ks, chosen or ks[0]}))
    distinct = distinct_rows(directions(values) if settings.metric == "cosine" else values, ks[-1])
    for key, k in (("k", min(k for k in ks if k > 1)), ("choose", chosen or 0)):
        if k > min(distinct, len(values) - 1):
            raise refusal(
                key,
                f"K = {k} cannot be judged: that needs {k} distinct rows and {k + 1} in all, and the table has "
                f"{distinct} and {len(values)}. Lower `{key}`, or add rows.",
            )
    if len(values) * len(ks) * len(settings.fitted) > limits.LABELS:
        raise refusal("k", f"rows times clusterings is above the limit of {limits.LABELS:,}. Try fewer K's.")
    return ks


def distance_matrix(values: Floats, columns: list[str], rows: Ints, ids: list[str] | None) -> Floats:
    """A square, symmetric table. One triangle may be empty, and columns may come in another order than named rows."""
    if len(values) != len(columns):
        raise refusal(
            "metric",
            f"a precomputed table must be square, but this has {len(values)} rows and {len(columns)} columns of "
            "numbers. Name the other columns under `id`, `labels` or `exclude`.",
        )
    place = {folded(name): j for j, name in enumerate(columns)}
    if ids and sorted(map(folded, ids)) == sorted(place) and len(place) == len(columns):
        order = [place[folded(name)] for name in ids]
        values, columns = values.take(order, axis=1), [columns[j] for j in order]
    if np.isnan(values).any():
        values = np.where(np.isnan(values), values.T, values)
        np.fill_diagonal(values, np.nan_to_num(values.diagonal()))
    slack = 1e-6 * np.nanmax(abs(values))
    faults = (
        (np.isnan(values), "the distance is missing"),
        (values < -slack, "a distance cannot be negative"),
        (np.diag(values.diagonal() > slack), "a row's distance to itself must be 0, so similarities will not do"),
        (abs(values - values.T) > slack, "the distance differs from the one across the diagonal"),
    )
    for found, fault in faults:
        if found.any():
            row, column = np.argwhere(found)[0]
            raise refusal(
                "metric", f"row {rows[row] + 1}, column {quoted(columns[column])}: {fault}. Correct the table."
            )
    np.fill_diagonal(values, 0)
    return np.maximum(values, 0, out=values)
