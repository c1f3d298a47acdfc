"""The rules, settings and sources that bear on this report."""

from collections.abc import Sequence
from functools import cached_property

from markupsafe import Markup

from report_gen.engine.evidence import column_dips, stability, structure
from report_gen.engine.indices import INDICES
from report_gen.engine.verdict import thresholds as at
from report_gen.features.encoding import NumberStep
from report_gen.report.references import REFERENCES, Reference
from report_gen.report.results import versions
from report_gen.report.sections.paragraph import methods_sentences
from report_gen.report.subject import Subject
from report_gen.report.tables import Cell, Head, Row, Table
from report_gen.report.text.catalogue import Catalogue
from report_gen.report.text.formulas import typeset
from report_gen.report.text.numbers import ranges

CONSTANTS = {
    "references": structure.FIRST_SETS,
    "most": structure.FURTHER_SETS[-1][0],
    "draws": column_dips.DRAWS,
    "resamples": stability.RESAMPLES,
    "same": at.SAME,
    "mixture": f"{at.MIXTURE_SHARE:.0%}",
}


class MethodSection:
    def __init__(self, subjects: Sequence[Subject], words: Catalogue, has_drift: bool) -> None:
        self.subjects = subjects
        self.words = words
        self._has_drift = has_drift

    @cached_property
    def _topics(self) -> list[str]:
        applying = [_topics(subject) for subject in self.subjects]
        topics = [topic for topic in (applying[0] if applying else ()) if any(each[topic] for each in applying)]
        return [*topics, "drift"] if self._has_drift else topics

    @property
    def paragraphs(self) -> list[Markup]:
        return [self.words(f"method.{topic}", **CONSTANTS) for topic in self._topics]

    @property
    def formulas(self) -> list[tuple[Markup, Markup, Markup]]:
        """The name, formula and reading of each index that is shown."""
        indices = [index for index in INDICES if index.key in self.cited]
        return [
            (self.words(f"indices.{each.key}.name"), typeset(each.formula), self.words(f"indices.{each.key}.reading"))
            for each in indices
        ]

    @cached_property
    def cited(self) -> set[str]:
        used = set(self._topics)
        for subject in self.subjects:
            used |= {found.algorithm for found in subject.analysis.evidence.allowed}
            used |= {
                key
                for found in subject.analysis.clusterings
                for key, value in found.values.items()
                if value is not None and found.on_curve
            }
        return used

    @property
    def references(self) -> list[Reference]:
        return [reference for reference in REFERENCES if reference.topic in self.cited]

    def paragraph(self, subject: Subject, seed: int) -> Markup:
        return self.words.sentences(
            [*methods_sentences(subject), self.words("paper.seed", seed=str(seed)), self.versions]
        )

    @property
    def versions(self) -> Markup:
        return self.words(
            "method.versions", names=self.words.listed(f"{name}\xa0{found}" for name, found in versions().items())
        )

    def settings(self, seed: int) -> Table | None:
        heads = [Head(self.words(f"heads.{key}"), prose=True) for key in ("dataset", "settings", "fingerprint")]
        rows = [
            Row([each.data.name, _settings(each), Cell(each.data.fingerprint[:16], "rg-term")])
            for each in self.subjects
        ]
        return Table(self.words("method.settings", seed=str(seed)), heads, rows, "rg-settings") if rows else None


def _topics(subject: Subject) -> dict[str, bool]:
    found, data = subject.analysis, subject.data
    steps = [step for step in data.encoder.steps if isinstance(step, NumberStep) and step.name not in data.fitted.asked]
    return {
        "transform": any(step.reshapes for step in steps),
        "kmeans": "kmeans" in subject.curves,
        "structure": True,
        "paths": subject.verdict.confidence != "none" or bool(data.given),
        "rule": subject.is_fitted,
        "given": bool(data.given),
        "stability": subject.is_fitted,
        "keywords": bool(subject.summary.topics),
        "estimate": not found.scored.is_whole,
        "cosine": subject.metric.by_direction,
        "absolute": subject.metric.is_absolute and subject.is_fitted,
        "gower": subject.metric.averages_columns,
    }


def _settings(subject: Subject) -> Markup:
    """In the config's own words."""
    data = subject.data
    algorithms = []
    settled = {each.algorithm: each.fit.arguments for each in subject.summary.contenders if each.fit}
    for algorithm in data.algorithms:
        details = [
            f"{key} {value}" for key, value in {**algorithm.arguments, **settled.get(algorithm.name, {})}.items()
        ]
        if data.settings.algorithms and (rows := subject.analysis.fitted_rows.get(algorithm.name)):
            details.append(subject.words("method.sampled", rows=rows))
        algorithms.append(f"{algorithm.name} ({', '.join(details)})" if details else algorithm.name)
    parts: dict[str, Sequence[str]] = {
        "algorithms": algorithms,
        "k": ranges(subject.analysis.ks) if data.settings.k else [],
        "labels": [classes.column for classes in data.given.values()],
        "scale": [data.fitted.scale],
        "metric": [subject.metric.name],
    }
    return Markup("; ").join(f"{key}: {', '.join(values)}" for key, values in parts.items() if values)
