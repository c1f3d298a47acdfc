"""Sample points' silhouettes step by step, then SSE and CH from per-cluster terms."""

from dataclasses import dataclass
from functools import cached_property, partial
from math import isclose, isfinite

import numpy as np
from markupsafe import Markup

from report_gen.engine.describe.worked import FIRST_TERMS, Distances, WorkedPoint
from report_gen.report.figures import charts
from report_gen.report.figures.picture import Picture
from report_gen.report.figures.plane import Plane
from report_gen.report.figures.swatches import Swatch, is_tag
from report_gen.report.subject import Subject
from report_gen.report.text.arithmetic import (
    WRITTEN_COLUMNS,
    Term,
    calinski_harabasz_line,
    distance_line,
    equals,
    mean_line,
    product_line,
    silhouette_line,
    sum_line,
)
from report_gen.report.text.numbers import number

PICTURE_SIZE = (2.75, 1.5)
WRITTEN_ROWS = 2  # of a large cluster
SMALL_CLUSTER = 5
EVERY_DISTANCE = FIRST_TERMS + 1  # up to this many rows, none is left out
SPOKES = 8
WRITTEN_CLUSTERS, SUMMED_CLUSTERS = 4, 10


@dataclass(frozen=True)
class Group:
    """One cluster as seen from the point."""

    swatch: Swatch
    distances: list[tuple[Markup, Markup]]  # to whom, and the arithmetic
    count: int
    mean: Markup


@dataclass(frozen=True)
class Example:
    point: WorkedPoint
    name: Markup
    own: Group | None
    others: list[Group]
    farther: list[Markup]  # the means of the clusters that get no line
    separation: Markup
    result: Markup | None
    meaning: Markup
    picture: Picture


class WorkedSection:
    def __init__(self, subject: Subject, plane: Plane) -> None:
        self.subject, self.words, self.plane, self.data = subject, subject.words, plane, subject.data
        self.clustering = subject.analysis.detailed
        self.rest_columns = len(self.data.columns) - WRITTEN_COLUMNS + 1
        self._by_gaps = subject.verdict.basis == "gaps" and self.clustering is subject.verdict.best
        self.has_rest = len(self.data.columns) > WRITTEN_COLUMNS

    @cached_property
    def examples(self) -> list[Example]:
        return [self._example(point) for point in self.subject.analysis.worked]

    def _example(self, point: WorkedPoint) -> Example:
        swatches, name = self.subject.swatches, self.subject.row(point.row)
        every = len(self.data.rows) <= EVERY_DISTANCE
        a, s = point.cohesion, point.silhouette
        written = len(point.others) if len(point.others) <= WRITTEN_CLUSTERS + 1 else WRITTEN_CLUSTERS
        meaning = self.words(
            f"worked.meaning.{_meaning(point, self._by_gaps)}",
            name=name if self.data.ids else name[:1].upper() + name[1:],
            own=point.own and swatches[point.own.cluster].name,
            nearest=swatches[point.others[0].cluster].name,
            times=number(point.separation / a if a else None, digits=2),
        )
        return Example(
            point,
            name,
            self._group(point, point.own, every, True) if point.own and point.own.count else None,
            [self._group(point, group, every, not place) for place, group in enumerate(point.others[:written])],
            [
                self.words("worked.farther_item", name=swatches[group.cluster].name, mean=Term.of(group.mean))
                for group in point.others[written:]
            ],
            equals(Term.of(point.separation)),
            silhouette_line(a, point.separation, s)
            if a is not None and s is not None and a + point.separation
            else None,
            meaning,
            Picture(self._drawing(point), PICTURE_SIZE, meaning),
        )

    def _group(self, point: WorkedPoint, group: Distances, every: bool, telling: bool) -> Group:
        whole = every or (telling and group.count <= SMALL_CLUSTER)
        shown = group.first if whole else group.first[: WRITTEN_ROWS * telling]
        lines = []
        for row, distance in shown:
            x, y = self.data.scaling.apply(self.data.values[[point.row, row]])
            lines.append((self.subject.row(row), distance_line(x, y, self.subject.metric, distance)))
        mean = mean_line([distance for _, distance in shown], group.count, group.total)
        return Group(self.subject.swatches[group.cluster], lines, group.count, mean)

    def _drawing(self, point: WorkedPoint) -> partial[None]:
        plane, groups = self.plane, [group for group in (point.own, point.others[0]) if group]
        labels = self.clustering.labels[plane.rows]
        kept = np.isin(labels, [group.cluster for group in groups]) | (plane.rows == point.row)
        ends = [row for group in groups for row, _ in group.first[:SPOKES]]
        if kept.sum() > 50:  # a few far rows would shrink the rest to a smudge
            away = np.hypot(*(plane.xy - plane.xy[plane.rows == point.row]).T)
            kept &= away <= max(1.5 * np.quantile(away[kept], 0.9), 1.2 * away[np.isin(plane.rows, ends)].max())
        rows = plane.rows[kept]
        linked = np.searchsorted(rows, ends)
        names = {place: self.subject.summary.row_name(row) for place, row in enumerate(rows[: EVERY_DISTANCE + 1])}
        names = names if len(rows) <= EVERY_DISTANCE and all(is_tag(name) for name in names.values()) else {}
        swatches = {group.cluster: self.subject.swatches[group.cluster] for group in groups}
        place = int(np.searchsorted(rows, point.row))
        return partial(charts.neighbourhood, plane.xy[kept], labels[kept], swatches, place, linked, names, plane.flat)

    @cached_property
    def totals(self) -> dict[str, object] | None:
        terms, values = self.clustering.terms, self.clustering.values
        if terms is None or values["sse"] is None:
            return None
        k = self.clustering.k
        shown = k if k <= SUMMED_CLUSTERS + 1 else SUMMED_CLUSTERS
        within, between = (
            [Term.of(value, 4) for value in (*column[:shown], *([column[shown:].sum()] * (shown < k)))]
            for column in (terms.within, terms.between)
        )
        sizes = terms.sizes.astype(int).tolist()
        rows: list[tuple[object, ...]] = [
            (swatch, sizes[j], within[j], product_line(sizes[j], Term.of(terms.offsets[j], 4), between[j]))
            for j, swatch in enumerate(self.subject.swatches[:shown])
        ]
        if shown < k:
            rows.append((self.words("worked.others", count=k - shown), sum(sizes[shown:]), within[-1], between[-1]))
        sse, ssb, index = Term.of(terms.within.sum(), 4), Term.of(terms.between.sum(), 4), values["calinski_harabasz"]
        line = calinski_harabasz_line(ssb, sse, sum(sizes), k, index) if index is not None and isfinite(index) else None
        inertia = number(values["sse"], digits=6) if not isclose(values["sse"], sse.value, rel_tol=1e-5) else None
        return {
            "rows": rows,
            "sse": sum_line(within, sse),
            "ssb": sum_line(between, ssb),
            "ch": line,
            "inertia": inertia,
        }


def _meaning(point: WorkedPoint, by_gaps: bool) -> str:
    s = point.silhouette
    if s is None or point.cohesion is None:
        return "noise" if s is None else "alone"
    if by_gaps and s < 0.1:
        return "curved"
    return (
        "identical" if s == 1 else "firm" if s >= 0.5 else "fair" if s >= 0.1 else "border" if s > -0.1 else "misplaced"
    )
