"""A drawing with its alt text, made when it is first needed or ahead of that in another process."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from markupsafe import Markup

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Drawing: TypeAlias = Callable[["Axes"], None]


@dataclass
class Picture:
    draw: Drawing
    size: tuple[float, float]  # in inches
    alt: Markup
    _pending: Future[str] | None = None

    def start(self, studio: Executor) -> None:
        with suppress(BrokenExecutor):
            self._pending = studio.submit(_image, self.draw, self.size)

    @cached_property
    def uri(self) -> str:
        if self._pending:
            with suppress(BrokenExecutor):
                return self._pending.result()
        return _image(self.draw, self.size)


def _image(draw: Drawing, size: tuple[float, float]) -> str:
    from report_gen.report.canvas import image

    return image(draw, size)
