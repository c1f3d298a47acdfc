"""Drawings of rows. They hold only numerals and the clusters' names; all other words stand in the page around them."""

from collections.abc import Sequence
from typing import Any
from unicodedata import east_asian_width

import numpy as np
lazy from matplotlib.axes import Axes

from report_gen.engine.arrays import Floats, Ints
from report_gen.report.figures.neighbour_map import laid_out
from report_gen.report.figures.swatches import INK, Swatch, shortened

VECTOR_POINTS = 60  # more are rasterised, since every vector point slows the PDF
TAGGED_CLUSTERS = 16  # more tags would hide the points


def silhouette_plot(widths: Sequence[Floats], sizes: Ints, swatches: Sequence[Swatch], mean: float, axes: Axes) -> None:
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
    if max(map(len, tags.values()), default=0) <= 4:
        axes.set_yticks(list(tags), tags.values())
    else:  # names are too long for the margin
        left, widest = axes.get_xlim()[0], max(float(part.max(initial=0)) for part in widths)
        room = 0.027 * max(map(_letters, tags.values()))  # of the width
        axes.set(xlim=(left, max(1, left + (widest - left) / (1 - min(room, 0.6)))), yticks=[])
        axes.set_xticks([tick for tick in axes.get_xticks() if left <= tick <= 1])
        for height, tag in tags.items():
            axes.text(axes.get_xlim()[1], height, tag, ha="right", va="center", size=8)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)


def scatter(xy: Floats, labels: Ints, swatches: Sequence[Swatch], flat: bool, bare: bool, axes: Axes) -> None:
    """`flat` is for one column, where the height is only jitter. `bare` axes are in units that mean nothing."""
    if bare:
        axes.set_position((0.01, 0.01, 0.98, 0.98))
        axes.set_axis_off()
    _dots(axes, xy, labels, dict(enumerate(swatches)), flat, 0.85)
    extent = np.array([np.ptp(axes.get_xlim()), np.ptp(axes.get_ylim())])
    placed: list[Floats] = []
    letter = 0.065 * axes.figure.dpi / axes.bbox.width  # as a share of the width
    for cluster, swatch in enumerate(swatches[:TAGGED_CLUSTERS]):
        members = xy[labels == cluster]
        if not len(members):
            continue
        inmost = members[np.argsort(abs(members - np.median(members, axis=0)).sum(axis=1), kind="stable")]
        inwards = 1 if members[:, 1].max() < axes.get_ylim()[1] - 0.15 * extent[1] else -1
        beside = [[members[:, 0].mean(), inwards * (inwards * members[:, 1]).max()]]
        places = inmost[: len(members) * 2 // 3] if len(members) > 5 else np.array(beside)
        for other in placed:  # a tag stands on a member, so on a ring and not inside it, and clear of other tags
            places = places[(abs(places - other) > (letter * (1 + _letters(swatch.tag)), 0.08) * extent).any(axis=1)]
        if len(places):
            half = letter / 2 * (1 + _letters(swatch.tag)) * extent[0]
            left, right = axes.get_xlim()
            placed.append(center := np.array([np.clip(places[0][0], left + half, right - half), places[0][1]]))
            box = {"boxstyle": "round,pad=0.2,rounding_size=0.5", "fc": "white", "ec": swatch.colour, "lw": 0.8}
            look: Any = {"ha": "center", "va": "center", "bbox": box, "size": 7.5, "color": "#000001"}
            lift = 0 if len(members) > 5 else 13 * inwards  # or the tag would hide its few points
            if not swatch.tag.isascii():  # the box is measured in a font that may lack its letters
                blank = "0" * _letters(swatch.tag)
                axes.annotate(blank, tuple(center), (0, lift), textcoords="offset points", alpha=0, **look)
                del look["bbox"]
            axes.annotate(swatch.tag, tuple(center), (0, lift), textcoords="offset points", **look)


def heat_map(deviations: Floats, names: Sequence[str], swatches: Sequence[Swatch], axes: Axes) -> None:
    """Clusters by columns, in standard deviations."""
    width, height = np.array(axes.figure.bbox.size) / axes.figure.dpi
    axes.set_position((1 / width, 0.85 / height, 1 - 1.7 / width, 1 - 0.9 / height))
    cells = axes.pcolormesh(deviations, cmap="PuOr_r", vmin=-2, vmax=2, edgecolors="white", linewidth=0.3)
    axes.set_xticks(np.arange(len(names)) + 0.5, [shortened(name, 14) for name in names], rotation=90, size=7)
    axes.set_yticks(np.arange(len(swatches)) + 0.5, [swatch.tag for swatch in swatches], size=7)
    axes.invert_yaxis()
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    axes.figure.colorbar(cells, cax=axes.inset_axes((1.02, 0, 0.02, 1)), ticks=[-2, 0, 2]).outline.set_visible(False)


def neighbour_map(components: Floats, labels: Ints, swatches: Sequence[Swatch], axes: Axes) -> None:
    scatter(laid_out(components), labels, swatches, False, True, axes)


def _letters(text: str) -> int:
    return round(sum(1.6 if east_asian_width(letter) in "WF" else 1 for letter in text))


def neighbourhood(
    xy: Floats,
    labels: Ints,
    swatches: dict[int, Swatch],
    point: int,
    linked: Ints,
    names: dict[int, str],
    flat: bool,
    axes: Axes,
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


def _dots(axes: Axes, xy: Floats, labels: Ints, swatches: dict[int, Swatch], flat: bool, alpha: float) -> None:
    size = float(np.clip(30 / len(xy) ** 0.34, 2, 5))
    groups = [(~np.isin(labels, list(swatches)), Swatch("", INK, "x"))]
    for members, swatch in [*groups, *((labels == cluster, swatch) for cluster, swatch in swatches.items())]:
        if members.any():
            look: Any = {
                "markersize": size,
                "markeredgewidth": 0.5 if swatch.marker == "x" else 0,
                "rasterized": len(xy) > VECTOR_POINTS,
            }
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
