"""The stated limits on input. docs/files.md repeats them for users."""

from report_gen.errors import InputError

CONFIG_BYTES = 2_000_000
CONFIG_DEPTH = 20
CONFIG_VALUES = 200_000  # with aliases expanded
DATASETS = 200
FILE_BYTES = 2_000_000_000  # after decompression
ROWS = 10_000_000
COLUMNS = 20_000
CELLS = 400_000_000
SHEET_CELLS = 50_000_000
SHEET_ROWS, SHEET_COLUMNS, CELL_LETTERS = 1_048_576, 16_384, 32_767  # Excel's own
MODEL_BYTES = 100_000_000
K = 500
LABELS = 1_000_000_000  # rows times clusterings, all of which are held in memory
CLASSES = 1_000  # in a column of labels or truth
WORKED_POINTS = 20
MAGNITUDE = 1e100  # sums of squares of larger values, or of spreads below its inverse, leave the range of a float


def check_shape(rows: int, columns: int, cells: int = CELLS) -> None:
    for count, most, what in ((rows, ROWS, "rows"), (columns, COLUMNS, "columns"), (rows * columns, cells, "cells")):
        if count > most:
            raise InputError(f"the table has more than {most:,} {what}, which is the limit. Use a part of it.")


def check_bytes(size: int) -> None:
    if size > FILE_BYTES:
        raise InputError(f"the file holds more than {FILE_BYTES / 1e9:g} GB, which is the limit. Use a part of it.")
