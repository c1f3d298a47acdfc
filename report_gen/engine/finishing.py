"""The candidates that the report shows, carried to all rows, with every index of each and their stability."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from report_gen.engine.algorithms import ALGORITHMS
from report_gen.engine.algorithms.base import Algorithm, Fit
from report_gen.engine.algorithms.models import FittedRows, Model
from report_gen.engine.algorithms.prototypes import prototypes
from report_gen.engine.arrays import Floats, Labels, cluster_sizes
from report_gen.engine.candidates import Field
from report_gen.engine.evidence.stability import stability
from report_gen.engine.indices import INDICES
from report_gen.engine.indices.agreement import adjusted_rand
from report_gen.engine.indices.base import terms_of
from report_gen.engine.indices.estimate import rows_to_score
from report_gen.engine.indices.gap import Gap, gap_curve, gap_pick
from report_gen.engine.indices.silhouette_sweep import silhouettes
from report_gen.engine.indices.sse import elbow, sharpness
from report_gen.engine.results import Candidate, Clustering, ClusterTerms, Evidence, Scored, Verdict
from report_gen.engine.sample import Sample
from report_gen.parallel.runner import Runner

ROWS_PER_TASK = 8_192
WEIGHED_KS = 5  # around the one described; their stability is measured
EVERY_K_ROWS = 50_000  # above this, only those K's have their best supported clustering carried to all rows


@dataclass(frozen=True)
class Finished:
    clusterings: Sequence[Clustering]
    picks: Mapping[str, Mapping[str, int | None]]
    scored: Scored
    fitted_rows: Mapping[str, int]


def finish(
    field: Field, evidence: Evidence, verdict: Verdict, chosen: Candidate, ks: Sequence[int], runner: Runner
) -> Finished:
    question, points = field.question, field.whole.points
    by_k = {**verdict.by_k, chosen.k: chosen}
    nearest = sorted((k for k in by_k if k in ks or k == chosen.k), key=lambda k: abs(k - chosen.k))[:WEIGHED_KS]
    weighed = {verdict.best, *(by_k[k] for k in nearest)}
    curves = _curves(field, evidence, ks)
    wanted = {*curves, *weighed, *verdict.views, *verdict.runners_up[:1]}
    if len(points) <= EVERY_K_ROWS:
        wanted |= {candidate for k, candidate in verdict.by_k.items() if k in ks}
    shown = sorted([*evidence.unsplit, *evidence.candidates], key=lambda each: _place(field, each))
    top = max(ks[-1], *(each.k for each in wanted if each.algorithm == field.lead.name), 1)
    lead = _lead_fits(field, shown, top, runner)
    shown = [candidate for candidate in shown if candidate in wanted]
    fits = _fits(field, shown, lead, runner)
    jaccards = _jaccards(field, {each: fit for each, fit in fits.items() if each in weighed}, runner)
    labelings = [fits[each].labels if each in fits else question.given[each.algorithm] for each in shown]
    scored = rows_to_score(points, question.metric, labelings, question.exact, question.seed)
    all_terms = runner.map(terms_of, labelings if question.metric.has_centroids else [], points)
    all_widths = silhouettes(points, labelings, question.metric, runner, None if scored.is_whole else scored.rows)
    sse = {k: fit.values["sse"] for k, fit in lead.items() if "sse" in fit.values and question.metric.has_centroids}
    gaps = {}
    if sse and field.lead in question.algorithms:
        on_curve = {k: fit for k, fit in lead.items() if k <= ks[-1] + 1}
        gaps = gap_curve(points, on_curve, question.seed, runner, question.is_automatic)
    clusterings = []
    for candidate, labels, widths in zip(shown, labelings, all_widths, strict=True):
        measured = _measured(field, candidate, fits.get(candidate), labels, next(all_terms, None), widths, scored)
        if candidate.algorithm == field.lead.name and sse:
            measured = _with_lead_figures(measured, sse, gaps)
        clusterings.append(replace(measured, jaccard=jaccards.get(candidate), on_curve=candidate in curves))
    samples = {algorithm.name: field.sample_for(algorithm) for algorithm in question.algorithms}
    partial = {name: len(sample.rows) for name, sample in samples.items() if len(sample.rows) < len(points)}
    partial.pop(field.lead.name, None)
    return Finished(clusterings, _picks(clusterings, sse, gaps), scored, partial)


def _place(field: Field, candidate: Candidate) -> tuple[int, int]:
    return [*ALGORITHMS, *field.question.given].index(candidate.algorithm), candidate.k


def _curves(field: Field, evidence: Evidence, ks: Sequence[int]) -> set[Candidate]:
    """The algorithms that are shown at every K: those listed, or under `auto` the first."""
    names = {candidate.algorithm for candidate in evidence.allowed}
    if field.question.is_automatic:
        names = {field.lead.name, *field.question.given}
    curves = {each for each in (*evidence.unsplit, *evidence.candidates) if each.algorithm in names and each.k in ks}
    is_free = [each for each in evidence.allowed if each.fit is None or not ALGORITHMS[each.algorithm].takes_k]
    return curves | {each for each in is_free if each.algorithm in names}


def _algorithm(field: Field, name: str) -> Algorithm:
    return next((algorithm for algorithm in field.question.algorithms if algorithm.name == name), field.lead)


def _lead_fits(field: Field, candidates: Sequence[Candidate], top: int, runner: Runner) -> dict[int, Fit]:
    """The first algorithm's curve is always that of all rows, to one K further than is shown."""
    fits = {each.k: each.fit for each in candidates if each.algorithm == field.lead.name and each.fit}
    fits = {k: fit for k, fit in fits.items() if k <= top + 1}
    sample = field.sample_for(field.lead)
    if fits and len(sample.rows) < sample.population:
        return {fit.k: fit for fit in field.lead.fit(field.whole, list(fits), runner)}
    return dict(zip(fits, _on_all_rows(sample, list(fits.values()), field.whole.points, runner), strict=True))


def _fits(field: Field, shown: Sequence[Candidate], lead: Mapping[int, Fit], runner: Runner) -> dict[Candidate, Fit]:
    fits: dict[Candidate, Fit] = {}
    for name, group in groupby(shown, lambda candidate: candidate.algorithm):
        own = {candidate: candidate.fit for candidate in group if candidate.fit}
        if name == field.lead.name:
            fits |= {candidate: lead[candidate.k] for candidate in own}
        elif own:
            sample = field.sample_for(_algorithm(field, name))
            fits |= zip(own, _on_all_rows(sample, list(own.values()), field.whole.points, runner), strict=True)
    return fits


def _on_all_rows(sample: Sample, fits: Sequence[Fit], points: Floats, runner: Runner) -> list[Fit]:
    """A fit of a sample has every row assigned by its model, which is then just what a saved model does."""
    if sample.points is points:
        return list(fits)
    if len(sample.rows) == len(points):
        order = np.argsort(sample.rows)
        return [replace(fit, labels=fit.labels[order]).numbered() for fit in fits]
    models = list(runner.map(_lasting_model, fits))
    parts = runner.map(_assigned, range(0, len(points) if fits else 0, ROWS_PER_TASK), points, models)
    labelings = [np.concatenate(labels) for labels in zip(*parts, strict=True)]
    for labels, fit in zip(labelings, fits, strict=True):
        if np.count_nonzero(cluster_sizes(labels)) < fit.k:  # a cluster too slight for the model
            labels[sample.rows] = fit.labels
    finished = zip(fits, labelings, models, strict=True)
    return [replace(fit, labels=labels, model=model).numbered() for fit, labels, model in finished]


def _lasting_model(fit: Fit) -> Model:
    return prototypes(fit.model.points, fit.labels) if isinstance(fit.model, FittedRows) else fit.model


def _assigned(points: Floats, models: Sequence[Model], start: int) -> list[Labels]:
    return [model.assign(points[start : start + ROWS_PER_TASK]) for model in models]


def _jaccards(field: Field, fits: Mapping[Candidate, Fit], runner: Runner) -> dict[Candidate, Floats]:
    jaccards: dict[Candidate, Floats] = {}
    for name, group in groupby(fits, lambda candidate: candidate.algorithm):
        own = {candidate: fits[candidate] for candidate in group}
        algorithm, thrifty = _algorithm(field, name), field.question.is_automatic
        jaccards |= zip(
            own, stability(field.whole, field.shared, algorithm, [*own.values()], runner, thrifty), strict=True
        )
    return jaccards


def _measured(
    field: Field,
    candidate: Candidate,
    fit: Fit | None,
    labels: Labels,
    terms: ClusterTerms | None,
    widths: Floats,
    scored: Scored,
) -> Clustering:
    values = {index.key: index.compute(terms) if terms else None for index in INDICES if index.compute}
    placed = np.count_nonzero(labels >= 0)
    values["silhouette"], margin = scored.mean(widths) if candidate.k < placed else (None, None)
    own = fit.values if fit else {}
    values |= {
        index.key: float(own[index.key])
        for index in INDICES
        if index.key in own and (terms or not index.needs_centroids)
    }
    if field.question.truth is not None:
        # Noise counts as one more class here, or discarding rows would raise the agreement.
        values["adjusted_rand"] = adjusted_rand(labels + 1, field.question.truth)
    errors = {} if margin is None else {"silhouette": margin}
    model = fit.model if fit else None
    return Clustering(candidate, labels, model, terms, values, errors, widths, 1 - placed / len(labels))


def _with_lead_figures(clustering: Clustering, sse: Mapping[int, float], gaps: Mapping[int, Gap]) -> Clustering:
    gap = gaps.get(clustering.k)
    values = {**clustering.values, "gap": gap.value if gap else None, "sharpness": sharpness(sse, clustering.k)}
    errors = {**clustering.errors, "gap": gap.error} if gap else clustering.errors
    return replace(clustering, values=values, errors=errors)


def _picks(
    clusterings: Sequence[Clustering], lead_sse: Mapping[int, float], gaps: Mapping[int, Gap]
) -> dict[str, dict[str, int | None]]:
    """What each index would choose on its own, by algorithm."""
    picks: dict[str, dict[str, int | None]] = {}
    for name, group in groupby((each for each in clusterings if each.on_curve), lambda each: each.algorithm):
        curve = list(group)
        ks = [clustering.k for clustering in curve]
        for index in INDICES if len(curve) > 1 else ():
            values = {clustering.k: clustering.values.get(index.key) for clustering in curve}
            if all(value is None for value in values.values()):
                continue
            # The elbow is always that of our own K-means, since poorer optima would add false ones.
            special = {"gap": gap_pick(gaps, ks), "elbow": elbow(lead_sse, ks, len(curve[0].labels))}
            picks.setdefault(name, {})[index.key] = special.get(index.best, index.pick(values))
    return picks
