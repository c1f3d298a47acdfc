"""One dataset in one language: the names that every section shares."""

from functools import cached_property

from markupsafe import Markup, escape

from report_gen.engine.metrics import METRICS
from report_gen.engine.results import Clustering
from report_gen.report.figures.swatches import Swatch, swatches
from report_gen.report.summary import Summary
from report_gen.report.text.catalogue import Catalogue
from report_gen.report.text.numbers import number


class Subject:
    def __init__(self, summary: Summary, words: Catalogue) -> None:
        self.summary, self.words = summary, words
        self.data, self.analysis, self.verdict = summary.data, summary.analysis, summary.analysis.verdict
        self.metric = METRICS[self.data.settings.metric]

    @cached_property
    def curves(self) -> dict[str, list[Clustering]]:
        """The clusterings by algorithm."""
        found: dict[str, list[Clustering]] = {}
        for clustering in self.analysis.clusterings:
            found.setdefault(clustering.algorithm, []).append(clustering)
        return found

    @cached_property
    def swatches(self) -> list[Swatch]:
        return swatches(self.summary.cluster_names(self.analysis.detailed))

    def algorithm(self, clustering: Clustering) -> Markup:
        return escape(clustering.algorithm) if clustering.given else self.words(f"algorithms.{clustering.algorithm}")

    def title(self, clustering: Clustering) -> Markup:
        """Its K, with the algorithm where there are several."""
        key = "names.algorithm_k" if len(self.curves) > 1 or clustering.given else "names.k"
        return self.words(key, algorithm=self.algorithm(clustering), k=clustering.k)

    def row(self, position: int) -> Markup:
        name = self.summary.row_name(position)
        return escape(name) if self.data.ids and self.data.ids[position] else self.words("names.row", number=name)

    def silhouette(self, clustering: Clustering) -> Markup:
        """The mean, with its interval if it is an estimate."""
        value, margin = number(clustering.values["silhouette"], -3), clustering.errors.get("silhouette")
        return value if margin is None else Markup("{}\xa0±\xa0{}").format(value, number(max(margin, 0.001), -3))
