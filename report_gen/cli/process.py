"""The installed command's own process: its streams, signals, temporary files and memory cap."""

import gc
import os
import signal
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NoReturn
lazy import resource

from report_gen.cli.terminal import BAD_INPUT, OUT_OF_MEMORY, fail

NEAR_CAP = 160_000_000  # bytes; no library asks for more at once without checking the answer
STALLED_SECONDS = 10


class Terminated(KeyboardInterrupt):
    """SIGTERM, which ends a run as Ctrl-C does."""


def own_the_process(main: Callable[[], int]) -> NoReturn:
    """Collecting garbage and tearing down modules would take a fifth of a small run, so this does little of the first
    and none of the second. Libraries then never remove their temporary files, so those go in a folder of ours.
    """
    _open_closed_streams()
    # Each would reserve much address space, which a memory cap counts, for threads and pools that we do not need.
    os.environ.update(OPENBLAS_NUM_THREADS="1", ARROW_DEFAULT_MEMORY_POOL="system")
    os.environ["PYTHONSAFEPATH"] = "1"  # or a child process would import the user's scripts in this folder
    gc.set_threshold(500_000, 50, 50)
    sys.setswitchinterval(1e-4)  # a thread back from a short kernel would otherwise wait 5 ms for its turn
    signal.signal(signal.SIGTERM, _terminate)
    code = 128 + signal.SIGTERM
    with suppress(Terminated), ExitStack() as stack:
        with suppress(OSError):
            tempfile.tempdir = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        cap = memory_cap()
        code = _supervised(main, cap) if cap else main()
    os._exit(code)


def _terminate(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise Terminated


def _open_closed_streams() -> None:
    """Otherwise the next file opened would take a closed stream's number, and get what libraries print."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("r+"))  # noqa: SIM115
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]


def memory_cap() -> int | None:
    if sys.platform != "linux":
        return None
    caps = [resource.getrlimit(kind)[0] for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA)]
    return min((cap for cap in caps if cap != resource.RLIM_INFINITY), default=None)


def _supervised(main: Callable[[], int], cap: int) -> int:
    """At a cap, compiled libraries abort or retry for ever, so the work runs in a child that this process watches."""
    reading, writing = os.pipe()
    child = os.fork()
    if not child:
        try:
            os.write(writing, bytes([main()]))
        finally:
            os._exit(0)
    try:
        _wait(child, cap)
    except KeyboardInterrupt:
        os.kill(child, signal.SIGTERM)
        os.waitpid(child, 0)
    os.set_blocking(reading, False)
    with suppress(BlockingIOError):
        return os.read(reading, 1)[0]
    return fail(OUT_OF_MEMORY, BAD_INPUT)


def _wait(child: int, cap: int) -> None:
    size, since = 0, time.monotonic()
    while not os.waitpid(child, os.WNOHANG)[0]:
        now = int(Path(f"/proc/{child}/statm").read_text().split()[0]) * os.sysconf("SC_PAGE_SIZE")
        if now != size or now < cap - NEAR_CAP:
            size, since = now, time.monotonic()
        elif time.monotonic() - since > STALLED_SECONDS:
            os.kill(child, signal.SIGKILL)
        time.sleep(0.02)
