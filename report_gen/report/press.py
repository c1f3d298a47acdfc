"""A PDF made by the helper process, which sets the pages while this one draws their pictures."""

import ctypes.util
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager, redirect_stdout, suppress
from functools import partial
from importlib import import_module

from report_gen.report.pdf import Insertions, Layout, picture_frame, render_pdf

_layouts: list[Layout] = []  # in the helper, between its two tasks


def warm_up() -> None:
    """Load WeasyPrint, Pango, the list of fonts and the readers of images."""
    with suppress(OSError), redirect_stdout(None), _exact_library_names():  # on failure, the usual search comes next
        import_module("weasyprint")
    Layout(f'<p>0<img src="{picture_frame(0, (1, 1))}" alt="0">').painted(Insertions(["<svg/>"]))


@contextmanager
def _exact_library_names() -> Iterator[None]:
    """WeasyPrint tries Windows' names first, and Linux runs the compiler and the linker to look for each of them."""
    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


def start_pdf(helper: Executor, html: str, insertions: Callable[[], Insertions]) -> Callable[[], bytes]:
    """If the helper has died, the PDF is made here."""
    here = partial(render_pdf, html, insertions)
    try:
        laid_out = helper.submit(_lay_out, html)
        painted = helper.submit(_paint, insertions())
    except BrokenExecutor:
        return here

    def finish() -> bytes:
        try:
            laid_out.result()
            return painted.result()
        except BrokenExecutor:
            return here()

    return finish


def _lay_out(html: str) -> None:
    _layouts.append(Layout(html))


def _paint(insertions: Insertions) -> bytes:
    return _layouts[-1].painted(insertions)
