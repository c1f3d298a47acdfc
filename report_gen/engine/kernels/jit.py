"""How kernels are compiled.

Kernels are serial and release the GIL; `tasks` spreads them over cores. Numba refreshes a cached kernel only when its
own file changes, so a kernel calls kernels of the same file only.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit
from numba.core import event

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F, reorder_sums: bool = False) -> F:
    options: dict[str, Any] = {
        "nogil": True,
        "error_model": "numpy",
        "no_cfunc_wrapper": True,
        "fastmath": {"contract", "reassoc", "nsz"} if reorder_sums else {"contract"},
    }
    try:
        return cast(F, njit(cache=True, **options)(function))
    except RuntimeError:  # no writable cache folder: compile on every run
        return cast(F, njit(**options)(function))


def summing_kernel(function: F) -> F:
    """A kernel whose sums the compiler may reorder, which it must do to vectorise them."""
    return kernel(function, reorder_sums=True)


class _Compilations(event.Listener):
    running = 0

    def on_start(self, _: event.Event) -> None:
        self.running += 1

    def on_end(self, _: event.Event) -> None:
        self.running -= 1


_compilations = _Compilations()
event.register("numba:compile", _compilations)


def is_compiling() -> bool:
    return _compilations.running > 0
