"""Columns that put each row in a class: clusterings made elsewhere, and known truth."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from report_gen import limits
from report_gen.config.schema import DatasetOptions
from report_gen.engine.algorithms import ALGORITHMS
from report_gen.engine.arrays import NOISE, Ints, Labels
from report_gen.errors import InputError, quoted, refusal
from report_gen.missing import is_noise
from report_gen.reading.table import Column


@dataclass(frozen=True)
class Classes:
    column: str
    labels: Labels
    names: list[str]


def classes_of(column: Column, rows: Ints) -> Classes:
    """Numbers keep their order; names are ordered by falling size."""
    every = column.cells()
    cells = [every[row] for row in rows.tolist()]
    name_of = {cell: re.sub(r"^(-?\d+)[.,]0+$", r"\1", cell) for cell in set(cells)}
    counts = Counter(name_of[cell] for cell in cells)
    names = [name for name, _ in counts.most_common() if not is_noise(name)]
    if len(names) > limits.CLASSES:
        raise InputError(
            f"column {quoted(column.name)} has {len(names):,} different values, above the limit of "
            f"{limits.CLASSES:,} classes. Is it the right column?"
        )
    if all(re.fullmatch(r"-?\d{1,18}", name) for name in names):
        names.sort(key=int)
    number = {name: place for place, name in enumerate(names)}
    return Classes(column.name, np.array([number.get(name_of[cell], NOISE) for cell in cells], dtype=np.int32), names)


def known_classes(column: Column, rows: Ints) -> Classes:
    if not (truth := classes_of(column, rows)).names:
        raise refusal(
            "truth", f"truth: column {quoted(column.name)} names no class. Choose another, or remove `truth`."
        )
    return truth


def given_clusterings(columns: list[Column], rows: Ints, settings: DatasetOptions) -> dict[str, Classes]:
    """By column name, with a prefix where that is also an algorithm's name."""
    given = {
        f"labels: {column.name}" if column.name in ALGORITHMS else column.name: classes_of(column, rows)
        for column in columns
    }
    is_judged = settings.labels and not settings.fitted
    if is_judged and not any(1 < len(found.names) < (found.labels >= 0).sum() for found in given.values()):
        message = "labels: a clustering needs at least two clusters, and fewer clusters than rows. Name another column."
        raise refusal("labels", message)
    return given
