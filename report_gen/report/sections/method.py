"""The rules, settings and sources that bear on this report."""

from collections.abc import Sequence
from functools import cached_property

from markupsafe import Markup

from report_gen.engine import analysis
from report_gen.engine.evidence import paths as density
from report_gen.engine.evidence import stability, structure
from report_gen.engine.evidence import valleys as scores
from report_gen.engine.verdict import comparison, selection
from report_gen.report.exports import versions
from report_gen.report.subject import Subject
from report_gen.report.text.numbers import ranges


class MethodSection:
    def __init__(self, subjects: Sequence[Subject]) -> None:
        self.subjects = subjects
        self.versions = [f"{name}\xa0{version}" for name, version in versions().items()]
        self.constants = {
            "sharp": f"{scores.SHARP:g}",
            "deep": f"{scores.DEEP:g}",
            "tie": density.TIE / 2,
            "lead": selection.LEAD,
            "gaps": comparison.GAPS,
            "wide": comparison.WIDE_GAPS,
            "overturn": comparison.OVERTURN,
            "horizon": analysis.HORIZON - 1,
            "references": structure.REFERENCE_SETS,
            "margin": structure.MARGIN,
            "resamples": stability.RESAMPLES,
            "path_rows": max(subject.analysis.path_rows for subject in subjects),
        }

    @property
    def topics(self) -> list[str]:
        applying = [_topics(subject) for subject in self.subjects]
        return [topic for topic in applying[0] if any(topics[topic] for topics in applying)]

    @cached_property
    def cited(self) -> set[str]:
        used = set(self.topics)
        for found in (found for subject in self.subjects for found in subject.analysis.clusterings):
            used |= {found.algorithm, *(key for key, value in found.values.items() if value is not None)}
        return used

    @property
    def settings(self) -> list[tuple[str, Markup, str]]:
        return [(subject.data.name, _settings(subject), subject.data.fingerprint) for subject in self.subjects]


def _topics(subject: Subject) -> dict[str, bool]:
    found, fitted = subject.analysis, bool(subject.data.settings.fitted)
    return {
        "kmeans": "kmeans" in subject.curves,
        "rule": any(clustering.score and not clustering.given for clustering in found.clusterings),
        "split": fitted and subject.verdict.confidence == "none",
        "structure": fitted,
        "comparison": fitted and len(subject.curves) > 1,
        "given": bool(subject.data.given),
        "paths": len(subject.curves) > 1 or (subject.verdict.basis != "score" and subject.verdict.confidence != "none"),
        "stability": found.stability is not None,
        "estimate": not found.scored.is_whole,
        "cosine": subject.metric.by_direction,
        "manhattan": subject.metric.is_absolute and fitted,
    }


def _settings(subject: Subject) -> Markup:
    """In the config's own words."""
    words, data, algorithms = subject.words, subject.data, []
    for algorithm in data.settings.fitted:
        bests = (found.clustering for found in subject.analysis.contenders)
        settled = next((best.arguments for best in bests if best.algorithm == algorithm.name), {})
        details = [f"{key} {value}" for key, value in {**algorithm.arguments, **settled}.items()]
        if rows := subject.analysis.fitted_rows.get(algorithm.name):
            details.append(words("method.sampled", rows=rows))
        algorithms.append(f"{algorithm.name} ({', '.join(details)})" if details else algorithm.name)
    parts: dict[str, Sequence[str]] = {
        "algorithms": algorithms,
        "k": ranges(data.ks) if algorithms else [],
        "labels": [classes.column for classes in data.given.values()],
        "scale": [data.scaling.method],
        "metric": [subject.metric.name],
    }
    return Markup("; ").join(f"{key}: {', '.join(values)}" for key, values in parts.items() if values)
