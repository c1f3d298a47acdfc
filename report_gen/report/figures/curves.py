"""An index against the number of clusters."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
lazy from matplotlib.axes import Axes

from report_gen.report.figures.swatches import ACCENT, FAINT, INK, MARKERS

LOG_K = 30
_DASHES: Any = ("-", (0, (4, 1.5)), (0, (1, 1.2)), (0, (5, 1.5, 1, 1.5)))


@dataclass(frozen=True)
class Series:
    ks: Sequence[int]
    values: Sequence[float]  # NaN where undefined
    errors: Sequence[float]
    pick: int | None
    style: int
    ruled_out: Sequence[int] = ()  # K's that are drawn as crosses
    limit: float | None = None  # that a value must reach, drawn as a line


def curve(series: Sequence[Series], chosen: int | None, logarithmic: bool, axes: Axes) -> None:
    """`logarithmic` is for SSE, whose elbow is measured on such axes."""
    ks = [k for line in series for k in line.ks]
    first, last = min(ks), max(ks)
    _k_axis(axes, first, last, logarithmic or last > max(20, 8 * first, 3 * (chosen or 0)))
    drawn = np.concatenate([line.values for line in series])
    if logarithmic and np.nanmin(drawn) > 0:
        _logarithmic_values(axes, np.nanmin(drawn), np.nanmax(drawn))
    axes.margins(y=0.14)
    if chosen and first <= chosen <= last:
        axes.axvline(chosen, color=ACCENT, alpha=0.18, linewidth=9, solid_capstyle="butt")
    for line in series:
        _draw(axes, line)


def _k_axis(axes: Axes, first: int, last: int, logarithmic: bool) -> None:
    if logarithmic:
        axes.set_xscale("function", functions=(_log, np.exp))
        marks = (1, 2, 3, 4, 6, 10, 15, 20) if last <= 20 else (1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 500)
        ticks = [k for k in marks if first <= k <= last] or [first, last]
        axes.set_xlim(first / 1.12, last * 1.12)
    else:
        per_inch = 6.5 if last <= 10 else 10 / len(str(last))  # longer numbers need more room
        room = per_inch * axes.bbox.width / axes.figure.dpi
        step = next((step for step in (1, 2, 5, 10, 20, 50, 100) if last - first < room * step), 200)
        ticks = [k for k in range(first, last + 1) if k % step == 0]
        margin = max(0.4, (last - first) / 25)
        axes.set_xlim(first - margin, last + margin)
    axes.set_xticks(ticks, map(str, ticks))


def _logarithmic_values(axes: Axes, low: float, high: float) -> None:
    formatter = axes.yaxis.get_major_formatter()
    axes.set_yscale("function", functions=(_log, np.exp))
    axes.yaxis.set_major_formatter(formatter)
    if high > 4 * low:
        leading = [1] if high > 100 * low else [1, 2, 5]
        marks = np.outer(10.0 ** np.arange(np.floor(np.log10(low)), np.log10(high) + 1), leading).ravel()
        marks = marks[(marks > low / 1.2) & (marks < high * 1.2)]
        axes.set_yticks(marks[:: len(marks) // 6 + 1])


def _draw(axes: Axes, line: Series) -> None:
    marker, filled = MARKERS[line.style % len(MARKERS)][1:]
    values, errors = np.array(line.values), np.array(line.errors)
    if line.limit is not None:
        axes.axhline(line.limit, color=ACCENT, linewidth=0.7, linestyle=_DASHES[1])
    if errors.any():
        axes.fill_between(line.ks, values - errors, values + errors, color=FAINT, alpha=0.35, linewidth=0)
    marked = [place for place, k in enumerate(line.ks) if len(line.ks) <= LOG_K or k <= 12]
    crossed = [place for place in marked if line.ks[place] in line.ruled_out]
    marked = [place for place in marked if place not in crossed]
    look: Any = {"marker": marker, "markersize": 3.2 if len(line.ks) > 1 else 5.5, "markevery": marked}
    look["fillstyle"] = "full" if filled else "none"
    axes.plot(line.ks, values, linestyle=_DASHES[line.style % 4], color=INK, **look)
    if crossed:
        axes.plot(line.ks, values, "x", color=INK, markersize=4, markeredgewidth=0.8, markevery=crossed)
    if line.pick and line.pick in line.ks:
        value = values[line.ks.index(line.pick)]
        axes.plot(line.pick, value, "o", markersize=9.5, fillstyle="none", color=ACCENT, clip_on=False)


def _log(values: Any) -> Any:
    return np.log(np.maximum(values, 1e-300))
