"""What the clusters look like: their quality and rules, pictures, and profiles."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np
from markupsafe import Markup, escape

from report_gen.engine.arrays import Floats, cluster_sizes
from report_gen.engine.results import Clustering
from report_gen.features.categories import Categories
from report_gen.report.figures import charts
from report_gen.report.figures.picture import Picture
from report_gen.report.figures.plane import Plane
from report_gen.report.figures.swatches import Swatch, related_swatches
from report_gen.report.sections.profiles import profile_tables
from report_gen.report.sections.wording import rule_text
from report_gen.report.subject import Subject
from report_gen.report.tables import Cell, Head, Row, Table
from report_gen.report.text.numbers import number

PANEL_SIZE = (3.1, 2.1)
QUANTILES = 600  # in one silhouette plot
LISTED_CLUSTERS = 30


@dataclass(frozen=True)
class Plot:
    picture: Picture
    title: Markup
    across: Markup
    up: Markup | None = None


@dataclass(frozen=True)
class Figure:
    plots: Sequence[Plot]
    caption: Markup


class ClustersSection:
    def __init__(self, subject: Subject, plane: Plane, with_scatter: bool) -> None:
        """The scatter plot stands on page one, unless that is left out."""
        self.subject = subject
        self.words = subject.words
        self.plane = plane
        self.found = subject.description
        self._with_scatter = with_scatter

    @property
    def table(self) -> Table:
        words, found = self.words, self.found
        jaccard = self.subject.analysis.evidence.stability.get(found.clustering.candidate)
        heads = [
            Head(words("heads.cluster"), prose=True),
            Head(words("heads.rows")),
            Head(words("indices.silhouette.short")),
        ]
        columns: list[Sequence[object]] = [self.subject.swatches, [f"{size:,}" for size in found.sizes]]
        columns.append([number(width, -2) for width in found.silhouettes])
        notes = [words("clusters.table", title=self.subject.title(found.clustering))]
        if jaccard is not None:
            heads.append(Head(words("heads.stability")))
            columns.append([number(value, -2) for value in jaccard])
            notes.append(words("clusters.jaccard"))
        if any(found.rules):
            heads.append(Head(words("heads.rule"), prose=True))
            columns.append([rule_text(rule, self.subject.data, words) for rule in found.rules])
        if not self.subject.analysis.scored.is_whole:
            notes.append(words("clusters.estimated"))
        if found.clustering.k > LISTED_CLUSTERS:
            notes.append(words("clusters.some", shown=LISTED_CLUSTERS, total=found.clustering.k))
        rows = [Row(cells) for cells in zip(*columns, strict=True)]
        return Table(words.sentences(notes), heads, rows[:LISTED_CLUSTERS], "rg-groups")

    @cached_property
    def figures(self) -> list[Figure]:
        """The described clusters' silhouettes, beside the picture of the second clustering."""
        found, swatches = self.found, self.subject.swatches
        plots = [self._silhouettes(found.clustering, swatches)]
        notes = [self.words("clusters.silhouettes")]
        if self._with_scatter:
            plots.append(self._scatter(found.clustering, swatches))
            notes.append(self.plane.caption(found.clustering))
        elif found.beside and found.overlap is not None:
            related = related_swatches(found.overlap, swatches)
            if found.beside.given:
                names = self.subject.summary.numbers_of(found.beside)
                related = [replace(swatch, name=name) for swatch, name in zip(related, names, strict=True)]
            plots.append(self._scatter(found.beside, related))
            notes.append(self.words("clusters.beside" if found.beside.given else "clusters.related"))
            if found.beside.noise:
                notes.append(self.words("plane.noise"))
        return [Figure(plots, self.words.sentences(notes))]

    def _role(self, found: Clustering) -> Markup:
        verdict = self.subject.verdict
        role = "chosen" if found is self.found.clustering else "runner_up"
        if found.candidate is verdict.best:
            role = "closest" if verdict.shape else "best"
            if verdict.confidence == "none":
                role = "unsupported" if found.given else "split"
        return self.words(f"clusters.roles.{role}", title=self.subject.title(found))

    def _scatter(self, found: Clustering, swatches: list[Swatch]) -> Plot:
        return Plot(self.plane.scatter(found, swatches), self._role(found), self.plane.across, self.plane.up)

    def _silhouettes(self, found: Clustering, swatches: Sequence[Swatch]) -> Plot:
        sizes = cluster_sizes(found.labels)
        widths = [self._quantiles(found, j, QUANTILES * sizes[j] // sizes.sum() + 3) for j in range(found.k)]
        draw = partial(charts.silhouette_plot, widths, sizes, swatches, found.values["silhouette"] or 0)
        alt = self.words(
            "clusters.silhouette_alt", title=self.subject.title(found), mean=self.subject.silhouette(found)
        )
        return Plot(
            Picture(draw, PANEL_SIZE, alt),
            self._role(found),
            self.words("indices.silhouette.short"),
            self.words("heads.cluster"),
        )

    def _quantiles(self, found: Clustering, cluster: int, count: int) -> Floats:
        scored = self.subject.analysis.scored
        members = found.labels[scored.rows] == cluster
        order = np.argsort(-found.widths[members])
        widths: Floats = np.nan_to_num(found.widths[members][order])
        reach = np.cumsum(scored.weights[members][order])
        if len(widths) <= count and (scored.is_whole or not len(widths)):
            return widths
        return widths[np.searchsorted(reach, np.linspace(0, reach[-1], count))]

    @property
    def profiles(self) -> list[Table]:
        data, words, swatches = self.subject.data, self.words, self.subject.swatches
        levels = {name: column.levels for name, column in data.categories.items()}
        tables = profile_tables(self.found.profile, data.columns, levels, swatches, words("clusters.profile"), words)
        if self.found.described:
            levels = {name: column.levels for name, column in data.described.items() if isinstance(column, Categories)}
            caption = words("clusters.described")
            tables += profile_tables(self.found.described, list(data.described), levels, swatches, caption, words, True)
        return tables

    @cached_property
    def splits(self) -> Figure | None:
        levels, described = self.found.levels, self.found.clustering
        if not levels:
            return None
        ks = [level.k for level in levels]
        colours = [swatch.colour for swatch in self.subject.swatches]
        draw = partial(charts.splits, ks, [(level.within, level.flows) for level in levels], colours, described.k)
        alt = self.words("clusters.splits_alt", low=ks[0], high=ks[-1], k=described.k)
        plot = Plot(Picture(draw, (3.9, 1.9), alt), Markup(), self.words("choosing.axis"))
        return Figure([plot], self.words("clusters.splits", k=described.k))

    @property
    def truth(self) -> Table | None:
        truth, counts, words = self.subject.data.truth, self.found.by_truth, self.words
        if truth is None or counts is None:
            return None
        shown = 10 if max(map(len, truth.names)) <= 5 else 6
        heads = [Head(words("heads.cluster"), prose=True), *(Head(escape(name)) for name in truth.names[:shown])]
        if truth.names[shown:]:
            heads.append(Head(words("heads.other")))
        rows = []
        for swatch, row in zip(self.subject.swatches[:LISTED_CLUSTERS], counts.tolist(), strict=False):
            cells = [Cell(f"{count:,}", "rg-pick" if count == max(row) > 0 else "") for count in row[:shown]]
            rows.append(Row([swatch, *cells, f"{sum(row[shown:]):,}"][: len(heads)]))
        notes = [
            words(
                "clusters.truth", column=truth.column, value=number(self.found.clustering.values["adjusted_rand"], -3)
            )
        ]
        if len(counts) > LISTED_CLUSTERS:
            notes.append(words("clusters.some", shown=LISTED_CLUSTERS, total=len(counts)))
        return Table(words.sentences(notes), heads, rows)
