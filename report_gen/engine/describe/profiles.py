"""What the clusters are like."""

from dataclasses import dataclass

import numpy as np

from report_gen.engine.arrays import Floats, Ints, cluster_sizes, squared_lengths
from report_gen.engine.indices.agreement import cross_table
from report_gen.engine.indices.base import terms_of
from report_gen.engine.indices.estimate import Sample
from report_gen.engine.results import Clustering, Question

DOMINANT_SHARE = 0.8
CODE_LEVELS = 5


@dataclass(frozen=True)
class Profile:
    """Per-cluster figures. Those by column are empty for a table of distances."""

    sizes: Ints
    silhouettes: Floats
    means: Floats  # (clusters, columns), in original units
    overall: Floats
    deviations: Floats  # of the means from the overall mean, in standard deviations
    explained: Floats  # the share of each column's variance that lies between clusters
    spread: Floats  # each column's standard deviation, in original units
    variance_share: Floats  # of the scaled data
    dominant: int | None  # a column that all but decides the distances
    code: int | None  # a column of a few whole values that the clusters merely follow
    by_truth: Ints | None  # (clusters, classes) counts


def profile(question: Question, points: Floats, found: Clustering, scored: Sample) -> Profile:
    values = question.values[:, :0] if question.metric.is_table else question.values
    labels, sizes = found.labels[scored.rows] + 1, cluster_sizes(found.labels)
    totals, weights = (
        np.bincount(labels, scored.weights * x, found.k + 1)[1:] for x in (np.nan_to_num(found.widths), 1)
    )
    means = terms_of(np.ascontiguousarray(values), found.labels).centers
    overall, spread = values.mean(axis=0), np.sqrt(_variances(values))
    deviations = (means - overall) / np.where(spread > 0, spread, np.inf)
    explained = sizes @ deviations**2 / sizes.sum()
    variances = _variances(points[:, : values.shape[1]])
    share = variances / (variances.sum() or 1)
    codes = [j for j, column in enumerate(values.T) if len(share) > 1 and _is_code(column)]
    return Profile(
        sizes=sizes,
        silhouettes=totals / np.where(weights > 0, weights, np.nan),
        means=means,
        overall=overall,
        deviations=deviations,
        explained=explained,
        spread=spread,
        variance_share=share,
        dominant=int(share.argmax()) if len(share) > 1 and share.max() > DOMINANT_SHARE else None,
        code=next((j for j in codes if explained[j] > 0.9), None),
        by_truth=None if question.truth is None else cross_table(found.labels, question.truth),
    )


def _variances(values: Floats) -> Floats:
    mean, parts = values.mean(axis=0), np.array_split(values, len(values) // 20_000 + 1)
    return np.asarray(sum(squared_lengths((part - mean).T) for part in parts) / len(values))


def _is_code(column: Floats) -> bool:
    most = min(CODE_LEVELS, len(column) / 10)
    if len(np.unique(column[:100])) > most:
        return False
    levels = np.unique(column)
    return 1 < len(levels) <= most and bool((levels == levels.round()).all())
