"""What was done to one dataset, as a paper's Methods would say it."""

from collections.abc import Iterator

from markupsafe import Markup

from report_gen.features.encoding import NumberStep
from report_gen.features.transforms import TRANSFORMS
from report_gen.report.subject import Subject
from report_gen.report.text.numbers import number, p_value


def methods_sentences(subject: Subject) -> Iterator[Markup]:
    data, words, verdict = subject.data, subject.words, subject.verdict
    figures = {"rows": len(data.rows), "total": data.table_rows, "columns": len(data.columns)}
    yield words(
        "paper.rows" if data.columns else "paper.table", metric=words(f"paper.metrics.{data.metric.name}"), **figures
    )
    if data.columns:
        yield words("paper.prepared", steps=words("list.semicolon").join(_steps(subject)))
    allowed = subject.analysis.evidence.eligible
    names = words.listed(dict.fromkeys(subject.algorithm(candidate) for candidate in allowed))
    ks = [candidate.k for candidate in allowed]
    yield words("paper.compared", names=names, low=min(ks), high=max(ks))
    key = "paper.none" if verdict.reasons[0].key == "no_structure" else "paper.structure"
    yield words(key, p_value=p_value(verdict.reasons[0].figures["p_value"], limit=verdict.reasons[0].figures["level"]))
    rule: str = "passed_over" if verdict.reasons[-1].key in ("strays", "cuts", "split") else verdict.basis
    rule = "given" if verdict.basis == "silhouette" else rule
    best = {"name": subject.algorithm(verdict.best), "k": verdict.best.k}
    yield words(f"paper.{rule}", figure=number(verdict.figure(verdict.best), -2), **best)
    described = subject.summary.described
    if described is not subject.summary.best:
        yield words("paper.chosen", name=subject.algorithm(described), k=described.k)
    yield words("paper.silhouette", value=subject.silhouette(described))
    if data.weights is not None:
        yield words("paper.row_weights")


def _steps(subject: Subject) -> Iterator[Markup]:
    data, words = subject.data, subject.words
    numbers = [step for step in data.encoder.steps if isinstance(step, NumberStep)]
    if data.gaps is not None:
        yield words(f"paper.filled.{data.settings.missing or 'nearest'}", count=int((data.gaps > 0).sum()))
    recoded = {
        "scored": {*data.recoding.answers, *data.recoding.notes.get("scale", ())},
        "codes": {*data.recoding.no_answers},
    }
    columns = {key: [step.name for step in numbers if step.name in names] for key, names in recoded.items()}
    columns["capped"] = [step.name for step in numbers if step.low is not None or step.high is not None]
    for step in (step for step in numbers if step.transform.changes_values):
        columns.setdefault(step.transform.name, []).append(step.name)
    columns |= {"categories": list(data.categories), "weighted": list(data.settings.column_weights)}
    for key, names in columns.items():
        if names:
            how = words(f"transforms.{key}" if key in TRANSFORMS else f"paper.steps.{key}")
            yield words("paper.step", how=how, names=words.listed(map(data.shown_as, names), 6))
    yield words(f"paper.scales.{data.fitted.scale}")
