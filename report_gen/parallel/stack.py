"""Room for deep recursion, as in laying out pages, compiling kernels and importing."""

from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")


def with_stack_room(work: Callable[[], Result]) -> Result:
    """CPython maps and unmaps 16 kB each time calls cross the end of its frame stack, which takes an eighth of
    WeasyPrint's time. A frame of just over half a megabyte gets a whole one, and leaves the rest to its calls.
    """
    return work()


with_stack_room.__code__ = with_stack_room.__code__.replace(co_stacksize=2**16)
