"""The drawings. They hold only numerals and short tags; all words stand in the page around them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from report_gen.engine.arrays import Floats, Ints
from report_gen.report.figures.swatches import ACCENT, FAINT, INK, MARKERS, Swatch

if TYPE_CHECKING:
    from matplotlib.axes import Axes

VECTOR_POINTS = 60  # more are rasterised, since every vector point slows the PDF
LOG_K = 30
TAGGED_CLUSTERS = 16  # more tags would hide the points
_BAR = ((-0.07, 0), (0.07, 0), (0.07, 1), (-0.07, 1))


@dataclass(frozen=True)
class Series:
    ks: Sequence[int]
    values: Sequence[float]  # NaN where undefined
    errors: Sequence[float]
    pick: int | None
    style: int


def curve(series: Sequence[Series], ks: Sequence[int], chosen: int | None, wide_range: bool, axes: "Axes") -> None:
    if ks[-1] > LOG_K and ks[-1] > 8 * ks[0] and ks[-1] > 3 * (chosen or 0):
        axes.set_xscale("function", functions=(_log, np.exp))
        ticks = [k for k in (1, 2, 3, 5, 10, 20, 50, 100, 200, 500) if ks[0] <= k <= ks[-1]]
        axes.set_xlim(ks[0] / 1.12, ks[-1] * 1.12)
    else:
        step = next(step for step in (1, 2, 5, 10, 20, 50) if ks[-1] - ks[0] < 13 * step)
        ticks, margin = [k for k in range(ks[0], ks[-1] + 1) if k % step == 0], max(0.4, (ks[-1] - ks[0]) / 25)
        axes.set_xlim(ks[0] - margin, ks[-1] + margin)
    axes.set_xticks(ticks, map(str, ticks))
    drawn = np.concatenate([line.values for line in series])
    low, high = np.nanmin(drawn), np.nanmax(drawn)
    if wide_range and high > 30 * low > 0:
        formatter = axes.yaxis.get_major_formatter()
        axes.set_yscale("function", functions=(_log, np.exp))
        axes.yaxis.set_major_formatter(formatter)
        powers = np.arange(np.ceil(np.log10(low)), np.log10(high * 1.3))
        axes.set_yticks(10 ** powers[:: len(powers) // 5 + 1])
    axes.margins(y=0.14)
    if chosen:
        axes.axvline(chosen, color=ACCENT, alpha=0.16, linewidth=9, solid_capstyle="butt")
    for line in series:
        marker, filled = MARKERS[line.style % len(MARKERS)][1:]
        dashes: Any = ("-", (0, (4, 1.5)), (0, (1, 1.2)), (0, (5, 1.5, 1, 1.5)))[line.style % 4]
        values, errors = np.array(line.values), np.array(line.errors)
        if errors.any():
            axes.fill_between(line.ks, values - errors, values + errors, color=FAINT, alpha=0.35, linewidth=0)
        marked = [place for place, k in enumerate(line.ks) if len(line.ks) <= LOG_K or k <= 12]
        look: Any = {"marker": marker, "markersize": 3.2 if len(line.ks) > 1 else 5.5, "markevery": marked}
        axes.plot(line.ks, values, linestyle=dashes, color=INK, fillstyle="full" if filled else "none", **look)
        if line.pick and line.pick in line.ks:
            value = values[line.ks.index(line.pick)]
            axes.plot(line.pick, value, "o", markersize=9.5, fillstyle="none", color=ACCENT, clip_on=False)


def silhouette_plot(
    widths: Sequence[Floats], sizes: Ints, swatches: Sequence[Swatch], mean: float, axes: "Axes"
) -> None:
    """`widths` are each cluster's quantiles, highest first."""
    heights = np.maximum(sizes / sizes.sum(), 0.012)
    gap = min(0.025, 0.2 / len(sizes))
    tops = np.cumsum([0, *(heights + gap)])
    tags, last = {}, -1.0
    for part, swatch, top, height in zip(widths, swatches, tops, heights, strict=False):
        edges = np.linspace(top, top + height, len(part) + 1)
        axes.fill([0, *np.repeat(part, 2), 0], np.repeat(edges, 2), color=swatch.colour, linewidth=0)
        if top + height / 2 - last > 0.07 * tops[-1]:
            last = top + height / 2
            tags[last] = swatch.tag
    axes.axvline(mean, color=INK, linestyle=(0, (3, 2)), linewidth=0.8)
    lowest = min(float(part.min(initial=0)) for part in widths)
    axes.set(xlim=(min(-0.1, lowest - 0.03), 1), ylim=(tops[-1], -gap))
    axes.set_yticks(list(tags), tags.values())
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)


def scatter(xy: Floats, labels: Ints, swatches: Sequence[Swatch], flat: bool, axes: "Axes") -> None:
    """`flat` is for one column, where the height is only jitter."""
    _dots(axes, xy, labels, dict(enumerate(swatches)), flat, 0.85)
    extent = np.array([np.ptp(axes.get_xlim()), np.ptp(axes.get_ylim())])
    placed: list[Floats] = []
    for cluster, swatch in enumerate(swatches[:TAGGED_CLUSTERS]):
        members = xy[labels == cluster]
        if not len(members):
            continue
        inmost = members[np.argsort(abs(members - np.median(members, axis=0)).sum(axis=1), kind="stable")]
        places = inmost[: len(members) * 2 // 3] if len(members) > 5 else members.mean(axis=0, keepdims=True)
        for other in placed:  # a tag stands on a member, so on a ring and not inside it, and clear of other tags
            places = places[(abs(places - other) > (0.03 * (1 + len(swatch.tag)), 0.09) * extent).any(axis=1)]
        if len(places):
            placed.append(center := places[0])
            box = {"boxstyle": "round,pad=0.2,rounding_size=0.5", "fc": "white", "ec": swatch.colour, "lw": 0.8}
            look: Any = {"ha": "center", "va": "center", "bbox": box, "size": 7.5, "color": "#000001"}
            inwards = 1 if center[1] < axes.get_ylim()[1] - 0.2 * extent[1] else -1
            lift = 0 if len(members) > 5 else 16 * inwards  # or the tag would hide its few points
            axes.annotate(swatch.tag, tuple(center), (0, lift), textcoords="offset points", **look)


def neighbourhood(
    xy: Floats,
    labels: Ints,
    swatches: dict[int, Swatch],
    point: int,
    linked: Ints,
    names: dict[int, str],
    flat: bool,
    axes: "Axes",
) -> None:
    """One point, with lines to rows of its own cluster (solid) and of the nearest one (dashed)."""
    _dots(axes, xy, labels, swatches, flat, 0.35 if len(xy) > 30 else 0.9)
    for cluster, swatch in swatches.items():
        ends = xy[linked[labels[linked] == cluster]]
        path = np.insert(ends, np.arange(len(ends)), xy[point], axis=0)
        dashes: Any = "-" if cluster == labels[point] else (0, (3, 2))
        spokes = np.insert(path, np.arange(2, len(path), 2), np.nan, axis=0)
        axes.plot(*spokes.T, color=swatch.colour, linewidth=0.7, linestyle=dashes)
    axes.plot(*xy[point], marker="*", markersize=11, color=INK, markeredgecolor="white", markeredgewidth=0.6)
    for row, name in names.items():
        away = xy[row] - xy[labels == labels[row]].mean(axis=0)
        x, y = 9 * away / np.hypot(*away) if away.any() else (0, 9)
        axes.annotate(name, tuple(xy[row]), (x, y), textcoords="offset points", size=7.5, ha="center", va="center")


def splits(
    ks: Sequence[int], levels: Sequence[tuple[Ints, Ints | None]], colours: Sequence[str], marked: int, axes: "Axes"
) -> None:
    """Each level holds its clusters' counts by detailed cluster, and by cluster of the level before."""
    from matplotlib.collections import PolyCollection

    bars, fills, ribbons, before = [], [], [], np.zeros(0)
    ease = (1 - np.cos(np.linspace(0, np.pi, 12))) / 2
    for place, (within, flows) in enumerate(levels):
        shares = within / within.sum()
        sizes = shares.sum(axis=1)
        rank = shares @ np.arange(shares.shape[1]) if flows is None else before @ flows / within.sum()
        order = np.lexsort((shares.argmax(axis=1), (rank / np.maximum(sizes, 1e-12)).round(1)))
        gap, tops = 0.2 / max(ks), np.empty(len(sizes))
        tops[order] = np.cumsum([0, *(sizes[order] + gap)])[:-1] - gap * len(sizes) / 2
        for cluster, part in zip(*np.nonzero(shares), strict=True):
            top = tops[cluster] + shares[cluster, :part].sum()
            bars.append([(place + x, top + y * shares[cluster, part]) for x, y in _BAR])
            fills.append(colours[part])
        if flows is not None:
            leaving, arriving, x = before.copy(), tops.copy(), np.linspace(place - 0.93, place - 0.07, len(ease))
            for source, target in sorted(np.argwhere(flows), key=lambda pair: (before[pair[0]], tops[pair[1]])):
                height = flows[source, target] / flows.sum()
                upper = np.column_stack([x, leaving[source] + (arriving[target] - leaving[source]) * ease])
                ribbons += [np.vstack([upper, upper[::-1] + np.array([0, height])])] * int(height > 0.002)
                leaving[source] += height
                arriving[target] += height
        before = tops
    axes.add_collection(PolyCollection(ribbons, facecolors=FAINT, alpha=0.5, linewidths=0))
    axes.add_collection(PolyCollection(bars, facecolors=fills, linewidths=0))
    axes.set(xlim=(-0.15, len(levels) - 0.85), ylim=(1.11, -0.11), yticks=[], frame_on=False)
    axes.set_position((0.02, axes.get_position().y0, 0.96, 0.99 - axes.get_position().y0))
    axes.set_xticks(range(len(ks)), map(str, ks))
    axes.get_xticklabels()[ks.index(marked)].set_fontweight("bold")
    axes.tick_params(length=0)


def _dots(axes: "Axes", xy: Floats, labels: Ints, swatches: dict[int, Swatch], flat: bool, alpha: float) -> None:
    size = float(np.clip(30 / len(xy) ** 0.34, 2, 5))
    groups = [(~np.isin(labels, list(swatches)), Swatch("", "", FAINT, "."))]
    for members, swatch in [*groups, *((labels == cluster, swatch) for cluster, swatch in swatches.items())]:
        if members.any():
            look: Any = {"markersize": size, "markeredgewidth": 0, "rasterized": len(xy) > VECTOR_POINTS}
            axes.plot(*xy[members].T, swatch.marker, color=swatch.colour, alpha=alpha, **look)
    axes.margins(0.12 if len(xy) < VECTOR_POINTS else 0.05, 0.2 if len(xy) < VECTOR_POINTS else 0.05)
    if flat:
        axes.set_yticks([])
        axes.spines["left"].set_visible(False)
    else:  # distances must look as they are
        (left, right), (bottom, top), box = axes.get_xlim(), axes.get_ylim(), axes.bbox
        unit = max((right - left) / box.width, (top - bottom) / box.height) / 2
        axes.set_xlim((left + right) / 2 - unit * box.width, (left + right) / 2 + unit * box.width)
        axes.set_ylim((bottom + top) / 2 - unit * box.height, (bottom + top) / 2 + unit * box.height)


def _log(values: Any) -> Any:
    return np.log(np.maximum(values, 1e-300))
