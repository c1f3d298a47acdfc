"""Small jobs are mostly Python, which threads can only take turns at. So the helper process takes every other one."""

import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from contextlib import suppress

from report_gen.parallel.runner import Inline, Runner, single_threaded_blas


class Sharing:
    def __init__(self, helper: Executor) -> None:
        self._helper = helper
        self._is_busy = threading.Lock()

    def run[Job, Result](self, task: Callable[[Job, Runner], Result], job: Job) -> Result:
        """In the helper if it is free and alive, and otherwise here."""
        if self._is_busy.acquire(blocking=False):
            with suppress(BrokenExecutor):
                result = self._helper.submit(_alone, task, job).result()
                self._is_busy.release()
                return result
        return task(job, Inline())


def _alone[Job, Result](task: Callable[[Job, Runner], Result], job: Job) -> Result:
    with single_threaded_blas():
        return task(job, Inline())
