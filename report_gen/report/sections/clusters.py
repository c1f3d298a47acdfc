"""What the clusters look like: pictures, sizes, descriptions and profiles."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np
from markupsafe import Markup

from report_gen.engine.arrays import Floats, cluster_sizes
from report_gen.engine.results import Clustering
from report_gen.report.figures import charts
from report_gen.report.figures.picture import Picture
from report_gen.report.figures.plane import Plane
from report_gen.report.figures.swatches import Swatch, is_tag, related_swatches
from report_gen.report.subject import Subject
from report_gen.report.text.numbers import number, percent, place_of

PANEL_SIZE, LOW_PANEL_SIZE, SPLITS_SIZE = (3.1, 2.0), (3.1, 1.5), (6.4, 1.4)
QUANTILES = 600  # in one silhouette plot
LISTED_CLUSTERS, PROFILED_COLUMNS, TABLE_WIDTH = 30, 14, 8
DESCRIPTION_LETTERS = 60
SLIGHT, DISTINCTIVE, EXTREME = 0.2, 0.5, 1.5  # in standard deviations


@dataclass(frozen=True)
class Panels:
    title: Markup
    silhouettes: Picture
    scatter: Picture


class ClustersSection:
    def __init__(self, subject: Subject, plane: Plane) -> None:
        self.subject, self.words, self.plane = subject, subject.words, plane
        self.analysis, self.profile = subject.analysis, subject.analysis.profile

    @cached_property
    def panels(self) -> list[Panels]:
        analysis, swatches = self.analysis, self.subject.swatches
        found = [self._panels(analysis.detailed, swatches)]
        if analysis.beside and analysis.overlap is not None:
            related = related_swatches(analysis.overlap, swatches)
            if self.keeps_names:
                names = self.subject.summary.cluster_names(analysis.beside)
                related = [replace(swatch, tag=name) for swatch, name in zip(related, names, strict=True)]
            found.append(self._panels(analysis.beside, related))
        return found

    @property
    def keeps_names(self) -> bool:
        """Whether the second clustering has names of its own that fit in a drawing."""
        beside = self.analysis.beside
        return bool(
            beside and beside.given and all(is_tag(name, 6) for name in self.subject.summary.cluster_names(beside))
        )

    def _panels(self, found: Clustering, swatches: Sequence[Swatch]) -> Panels:
        verdict, plane, sizes = self.subject.verdict, self.plane, cluster_sizes(found.labels)
        role = "best" if found is verdict.best else "chosen" if found is self.analysis.detailed else "runner_up"
        if role == "best":
            role = "split" if verdict.confidence == "none" else "closest" if "shape" in verdict.doubts else role
        title, mean = self.subject.title(found), self.subject.silhouette(found)
        order = sorted(range(found.k), key=lambda j: self._rank(swatches[j].tag))
        widths = [self._quantiles(found, j, QUANTILES * sizes[j] // sizes.sum() + 3) for j in order]
        ordered = [swatches[j] for j in order]
        silhouettes = partial(charts.silhouette_plot, widths, sizes[order], ordered, found.values["silhouette"] or 0)
        scatter = partial(charts.scatter, plane.xy, found.labels[plane.rows], swatches, plane.flat)
        extremes = {"smallest": int(sizes.min()), "largest": int(sizes.max())}
        return Panels(
            self.words(f"clusters.roles.{role}", title=title),
            Picture(
                silhouettes,
                PANEL_SIZE if self.analysis.detailed.k > 6 or not self.analysis.beside else LOW_PANEL_SIZE,
                self.words("clusters.silhouette_alt", title=title, mean=mean),
            ),
            Picture(scatter, PANEL_SIZE, self.words("clusters.scatter_alt", title=title, k=found.k, **extremes)),
        )

    def _rank(self, tag: str) -> tuple[int, str]:
        """Pieces and unions stand where the cluster that they are named after does."""
        places = {swatch.tag: place for place, swatch in enumerate(self.subject.swatches)}
        return places.get(re.split("[+/]", tag)[0], places.get(tag[:-1], 0)), tag

    def _quantiles(self, found: Clustering, cluster: int, count: int) -> Floats:
        scored = self.analysis.scored
        members = found.labels[scored.rows] == cluster
        order = np.argsort(-found.widths[members])
        widths: Floats = np.nan_to_num(found.widths[members][order])
        reach = np.cumsum(scored.weights[members][order])
        if len(widths) <= count and (scored.is_whole or not len(widths)):
            return widths
        return widths[np.searchsorted(reach, np.linspace(0, reach[-1], count))]

    @property
    def listed(self) -> list[dict[str, object]]:
        profile, stability, total = self.profile, self.analysis.stability, len(self.subject.data.rows)
        return [
            {
                "swatch": swatch,
                "size": f"{profile.sizes[j]:,}",
                "share": percent(profile.sizes[j] / total),
                "silhouette": number(profile.silhouettes[j], -2),
                "jaccard": stability and number(stability.jaccard[j], -2),
                "description": self._description(j),
            }
            for j, swatch in enumerate(self.subject.swatches[:LISTED_CLUSTERS])
        ]

    def _description(self, cluster: int) -> Markup:
        deviations, letters = self.profile.deviations[cluster], 0
        parts: list[Markup] = []
        for j in np.argsort(-abs(deviations).round(12), kind="stable")[:3]:
            letters += len(self.subject.data.columns[j])
            size = abs(deviations[j])
            if (size >= DISTINCTIVE and letters <= DESCRIPTION_LETTERS) or (size >= SLIGHT and not parts):
                degree = "very_" if size >= EXTREME else "" if size >= DISTINCTIVE else "slightly_"
                level = degree + ("high" if deviations[j] > 0 else "low")
                name, mean = self.subject.data.columns[j], self._mean(self.profile.means[cluster, j], j)
                parts.append(self.words(f"clusters.{level}", name=name, mean=mean))
        return self.words("list.clause").join(parts) or self.words("clusters.average")

    def _mean(self, value: float, column: int) -> Markup:
        return number(value, place_of(self.profile.spread[column]))

    @cached_property
    def profiled_columns(self) -> list[int]:
        return np.argsort(-self.profile.explained.round(12), kind="stable")[:PROFILED_COLUMNS].tolist()  # type: ignore[no-any-return]

    @property
    def heat_maps(self) -> list[dict[str, object]]:
        """Tables of a few clusters each, with the columns that tell clusters apart best."""
        profile = self.profile
        long = any(len(self._mean(profile.overall[j], j)) > 8 for j in self.profiled_columns)
        long = long or any(len(swatch.name) > 8 for swatch in self.subject.swatches)
        width = TABLE_WIDTH - 3 * long
        shown = np.arange(min(self.analysis.detailed.k, 2 * width))
        return [
            {
                "swatches": [self.subject.swatches[cluster] for cluster in part],
                "rows": [
                    {
                        "name": self.subject.data.columns[j],
                        "overall": self._mean(profile.overall[j], j),
                        "cells": [(self._mean(profile.means[c, j], j), _heat(profile.deviations[c, j])) for c in part],
                    }
                    for j in self.profiled_columns
                ],
            }
            for part in np.array_split(shown, -(-len(shown) // width))
            if self.profiled_columns
        ]

    @cached_property
    def splits(self) -> Picture | None:
        levels, detailed = self.analysis.levels, self.analysis.detailed
        if not levels:
            return None
        ks, colours = [level.k for level in levels], [swatch.colour for swatch in self.subject.swatches]
        draw = partial(charts.splits, ks, [(level.within, level.flows) for level in levels], colours, detailed.k)
        return Picture(draw, SPLITS_SIZE, self.words("clusters.splits_alt", low=ks[0], high=ks[-1], k=detailed.k))


def _heat(deviation: float) -> tuple[str, str]:
    """A translucent colour, and an arrow that keeps its sign in grey print."""
    colour = "230,130,20" if deviation > 0 else "60,110,200"
    arrow = "" if abs(deviation) < DISTINCTIVE else "▲" if deviation > 0 else "▼"
    return f"rgba({colour},{min(abs(deviation) / 2, 1) * 0.5:.2f})", arrow
