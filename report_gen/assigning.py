"""From a saved model and new rows to their clusters."""

from dataclasses import replace

import numpy as np

from report_gen.config.saved import SavedModel
from report_gen.engine import drift, surveys
from report_gen.engine.algorithms.models import Gaussians, Model, Nearest
from report_gen.engine.arrays import NOISE, Floats, Ints, Labels, compacted
from report_gen.engine.describe.profiles import LONE_ROWS, profile, ranked, shaped, withheld
from report_gen.engine.indices.estimate import rows_to_score
from report_gen.engine.indices.silhouette_sweep import silhouettes
from report_gen.engine.metrics import squared_distances
from report_gen.engine.succession import succession
from report_gen.features.encoding import Encoder, NumberStep
from report_gen.features.matching import Matched
from report_gen.features.prepare import Prepared
from report_gen.features.question import columns_of, described_of
from report_gen.parallel.runner import Runner
from report_gen.report.summary import Assigned, Outcome, Previous, Summary


def clusters_of(matched: Matched) -> Labels:
    return _rule(matched.saved).assign(matched.data.points(np.array(matched.saved.origin)))


def assign(matched: Matched, seed: int, runner: Runner) -> Assigned:
    data, saved = matched.data, matched.saved
    origin = np.array(saved.origin)
    points = data.points(origin)
    labels = _rule(saved).assign(points)
    k = len(saved.clusters)
    then = drift.Snapshot(
        rows=saved.rows,
        sizes=np.array([found.rows for found in saved.clusters]),
        means=np.array([found.means for found in saved.clusters]),
        variances=np.array([found.variances for found in saved.clusters]),
        far=saved.far_rows,
        weighted=saved.effective_rows,
    )
    far = _far_rows(matched, points)
    now = drift.Snapshot(
        len(labels), *drift.moments(points, labels, k), len(far), drift.effective_sizes(labels, data.weights, k)
    )
    scored = rows_to_score(points, data.metric, [labels], data.settings.silhouette == "exact", seed)
    widths = np.full(len(scored.rows), np.nan)
    if np.count_nonzero(now.sizes) > 1:
        widths = silhouettes(
            points, [compacted(labels)], data.metric, runner, None if scored.is_whole else scored.rows
        )[0]
    outcomes = None
    if described := described_of(data):
        outcomes = withheld(profile(described, ranked(described), labels, k), np.flatnonzero(now.sizes <= LONE_ROWS))
    return Assigned(
        data=data,
        saved=saved,
        labels=labels,
        sizes=now.sizes,
        scored=scored,
        widths=widths,
        profile=profile(columns_of(data), shaped(points, data.encoder.blocks), labels, k),
        drift=drift.compare(then, now, data.encoder.blocks),
        far=data.rows[far],
        unseen=matched.unseen,
        changes=_changes(matched),
        described_profile=outcomes,
    )


def _far_rows(matched: Matched, points: Floats) -> Ints:
    means, reach = (np.array([getattr(each, key) for each in matched.saved.clusters]) for key in ("means", "reach"))
    return drift.far_rows(unbounded(matched.data, points, np.array(matched.saved.origin)), means, reach)


def _changes(matched: Matched) -> dict[str, list[surveys.Change]]:
    saved = matched.saved
    every = {column.name: survey for column, survey in zip(saved.columns, saved.surveys, strict=False)}
    every |= {column.name: column.survey for column in saved.described}
    then = [surveys.Survey(**every[name].model_dump()) for name in matched.surveys]
    found = zip(matched.surveys, surveys.changes(then, list(matched.surveys.values())), strict=True)
    return {name: changes for name, changes in found if changes}


def previous_of(matched: Matched, summary: Summary) -> Previous:
    """A row that is far from every earlier cluster was in none, or a new group would pass for part of an old one."""
    points = matched.data.points(np.array(matched.saved.origin))
    assigned = _rule(matched.saved).assign(points)
    assigned[_far_rows(matched, points)] = NOISE
    by_row = np.full(matched.data.table_rows + 1, NOISE, dtype=np.int32)
    by_row[matched.data.rows] = assigned
    labels = by_row[summary.data.rows]
    return Previous(
        matched.saved, labels, succession(labels, len(matched.saved.clusters), summary.labels, summary.described.k)
    )


def second_nearest(outcome: Outcome) -> Labels:
    """Of the other clusters, the one with the nearest mean; in a table of distances, the nearest on average."""
    data, labels, k = outcome.data, outcome.labels, len(outcome.clusters)
    is_member = labels[:, None] == np.arange(k)
    if data.metric.is_table:
        distances = data.values @ is_member / np.maximum(is_member.sum(axis=0), 1)
    else:
        points = data.points(np.zeros(1))
        points = points - points.mean(axis=0)
        distances = squared_distances(points, drift.moments(points, labels, k)[1])
    distances[is_member | ~is_member.any(axis=0)] = np.inf
    return np.where(np.isfinite(distances.min(axis=1)), distances.argmin(axis=1), NOISE).astype(np.int32)


def unbounded(data: Prepared, points: Floats, origin: Floats) -> Floats:
    """Pulling a wild cell in would hide how far its row is."""
    steps = [replace(s, low=None, high=None) if isinstance(s, NumberStep) else s for s in data.encoder.steps]
    return points if steps == list(data.encoder.steps) else data.points(origin, Encoder(steps))


def _rule(saved: SavedModel) -> Model:
    rule = saved.assign
    clusters = np.array(rule.clusters, dtype=np.int32) - 1
    if rule.kind == "nearest":
        columns, offsets, weights = (
            None if part is None else np.array(part) for part in (rule.columns, rule.offsets, rule.weights)
        )
        return Nearest(clusters, np.array(rule.points), rule.absolute, columns, offsets, weights)
    return Gaussians(clusters, *map(np.array, (rule.origin, rule.axes, rule.means, rule.whiteners, rule.offsets)))
