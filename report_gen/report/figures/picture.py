"""A drawing with its alt text, made when it is first needed or ahead of that in another process."""

import base64
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from markupsafe import Markup

from report_gen.report.figures.swatches import INK

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Drawing: TypeAlias = Callable[["Axes"], None]

_FONT = "text{font-family:rg-text,system-ui,sans-serif;font-size-adjust:.48}"  # rg-text exists in the PDF only


@dataclass
class Picture:
    draw: Drawing
    size: tuple[float, float]  # in inches
    alt: Markup
    _pending: Future[str] | None = None

    def start(self, studio: Executor) -> None:
        with suppress(BrokenExecutor):
            self._pending = studio.submit(_image, self.draw, self.size)

    def uri(self, kind: str) -> str:
        """An image cannot inherit colours. On our own page it follows the colour scheme; a host's may be unknown."""
        inks = {"html": f"@media (prefers-color-scheme:dark){{{_inked('#c3c9d2')}}}", "fragment": _inked("#757c87")}
        svg = self._svg.replace("<defs>", f"<defs><style>{_FONT}{inks.get(kind, '')}</style>", 1)
        return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"

    @cached_property
    def _svg(self) -> str:
        if self._pending:
            with suppress(BrokenExecutor):
                return self._pending.result()
        return _image(self.draw, self.size)


def _inked(colour: str) -> str:
    """CSS that replaces the ink. Black text stands on white tags, and stays."""
    return (
        f'text:not([style*="fill: #000"]),[style*="fill: {INK}"]{{fill:{colour}!important}}'
        f'[style*="stroke: {INK}"]{{stroke:{colour}!important}}'
    )


def _image(draw: Drawing, size: tuple[float, float]) -> str:
    from report_gen.report.figures.canvas import image

    return image(draw, size)
