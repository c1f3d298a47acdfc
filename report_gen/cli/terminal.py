"""Exit codes, and lines for a terminal that may have gone away."""

import sys
from contextlib import suppress
from typing import TextIO

DONE, EXPECTATION_FAILED, BAD_INPUT, OUTPUT_FAILED, INTERRUPTED, TERMINATED = 0, 1, 2, 3, 130, 143
OUT_OF_MEMORY = "there is not enough memory for this table. Allow more, or use fewer rows, columns or K's."


def say(line: str, stream: TextIO | None = None) -> None:
    """The files are the result, so a closed pipe does not fail the run."""
    with suppress(OSError, ValueError):
        print(line, file=stream or sys.stdout, flush=True)


def warn(line: str) -> None:
    say(line, sys.stderr)


def fail(error: object, code: int) -> int:
    for line in str(error).splitlines():
        warn(f"error: {line}")
    return code
