"""Every candidate K, with its sizes, its stability and a line on each cluster."""

from dataclasses import dataclass

from markupsafe import Markup

from report_gen.engine.results import Option
from report_gen.engine.verdict.cautions import reproducibility
from report_gen.report.sections.wording import describe
from report_gen.report.subject import Subject
from report_gen.report.tables import Head, Row, Table
from report_gen.report.text.numbers import number, percent

LISTED_CLUSTERS = 12


@dataclass(frozen=True)
class Panel:
    k: int
    is_described: bool
    table: Table


class OptionsSection:
    def __init__(self, subject: Subject, shows_clusters: bool) -> None:
        self.subject = subject
        self.words = subject.words
        self.options = subject.analysis.options if len(subject.analysis.options) > 1 else []
        self._has_traits = shows_clusters and bool(subject.data.columns)

    @property
    def caption(self) -> Markup:
        return self.words("options.caption", name=self.subject.algorithm(self.subject.summary.described))

    @property
    def panels(self) -> list[Panel]:
        """For a screen, where the reader switches between them."""
        described = self.subject.summary.described
        return [
            Panel(option.clustering.k, option.clustering is described, self._panel(option)) for option in self.options
        ]

    def _panel(self, option: Option) -> Table:
        words, data = self.words, self.subject.data
        heads = [
            Head(words("heads.cluster"), prose=True),
            *(Head(words(f"heads.{key}")) for key in ("rows", "share", "stability")),
        ]
        if self._has_traits:
            heads.append(Head(words("heads.traits"), prose=True))
        rows = []
        for j, name in enumerate(self.subject.summary.names_of(option.clustering)[: 3 * LISTED_CLUSTERS]):
            cells = [
                name,
                f"{option.sizes[j]:,}",
                percent(option.sizes[j] / len(data.rows)),
                number(option.jaccard[j], -2),
            ]
            rows.append(Row([*cells, describe(option.traits[j], data, words, None)][: len(heads)]))
        return Table(None, heads, rows, "rg-groups")

    @property
    def table(self) -> Table:
        """For paper."""
        words = self.words
        heads = [
            Head(words("heads.k")),
            Head(words("heads.lowest_stability"), prose=True),
            Head(words("heads.sizes"), prose=True),
        ]
        rows = []
        for option in self.options:
            grade = words(f"options.{reproducibility(option.jaccard)}", value=number(option.jaccard.min(), -2))
            look = "rg-best" if option.clustering is self.subject.summary.described else ""
            rows.append(Row([option.clustering.k, grade, self._clusters(option)], look))
        return Table(self.caption, heads, rows, "rg-options")

    def _clusters(self, option: Option) -> Markup:
        words = self.words
        most_traits = 2 if option.clustering.k <= 6 else 1
        parts = []
        for size, traits in zip(option.sizes[:LISTED_CLUSTERS], option.traits, strict=False):
            text = describe(traits[:most_traits], self.subject.data, words, None) if self._has_traits else ""
            parts.append(words("options.cluster", size=int(size), traits=text))
        if option.clustering.k > LISTED_CLUSTERS:
            parts.append(words("options.more", count=option.clustering.k - LISTED_CLUSTERS))
        return words("list.semicolon").join(parts)
