"""One line on the terminal that says what is going on."""

import shutil
import sys
import threading
import time
from typing import Self

from report_gen.cli.terminal import warn


class StatusLine:
    def __init__(self, shown: bool) -> None:
        self._shown, self._step, self._started = shown, "starting", time.monotonic()
        self._done, self._lock = threading.Event(), threading.Lock()

    def __call__(self, step: str) -> None:
        self._step = step

    def __enter__(self) -> Self:
        if self._shown:
            threading.Thread(target=self._tick, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._write("")

    def note(self, text: str) -> None:
        self._write("")
        warn(text)

    def _tick(self) -> None:
        while not self._done.wait(0.2):
            kernels = sys.modules.get("report_gen.engine.kernels.jit")
            compiling = getattr(kernels, "is_compiling", bool)()
            step = "compiling, on the first run only" if compiling else self._step
            self._write(f"{time.monotonic() - self._started:3.0f} s  {step}")

    def _write(self, text: str) -> None:
        with self._lock:
            if self._shown and not (text and self._done.is_set()):
                sys.stderr.write("\r\x1b[K" + text[: shutil.get_terminal_size().columns - 1])
                sys.stderr.flush()
