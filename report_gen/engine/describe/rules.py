"""A short rule in the columns' own units for each cluster, where one is accurate."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from report_gen.engine.arrays import Floats, Labels
from report_gen.engine.results import Columns, Condition, Profile, Rule

SEARCHED_ROWS = 3_000
SEARCHED_COLUMNS = 6
MOST_CLUSTERS = 12
MOST_CONDITIONS = 3
WORTH_A_CONDITION = 0.03  # in the harmonic mean of the two shares below
ACCURATE = 0.8  # the least share of the cluster that it takes in, and of what it takes in that is the cluster
LEAST_ROWS = 30


def rules_for(columns: Columns, profile: Profile, labels: Labels) -> list[Rule | None]:
    k = len(profile.deviations)
    if k > MOST_CLUSTERS or len(labels) < LEAST_ROWS or not columns.values.shape[1]:
        return [None] * k
    searched = slice(None, None, len(labels) // SEARCHED_ROWS + 1)
    telling = np.argsort(-abs(profile.deviations).round(12), axis=1, kind="stable")[:, :SEARCHED_COLUMNS]
    sample = columns.values[searched]
    by_column = {j: _conditions(j, sample[:, j], columns.levels[j]) for j in np.unique(telling).tolist()}
    rules: list[Rule | None] = []
    for cluster in range(k):
        conditions = [condition for j in telling[cluster] for condition in by_column[j]]
        chosen = _search(conditions, sample, labels[searched] == cluster)
        met = np.logical_and.reduce([_meets(condition, columns.values) for condition in chosen])
        members = labels == cluster
        hits = int((met & members).sum())
        rule = Rule(chosen, hits / int(members.sum()), hits / max(int(met.sum()), 1))
        rules.append(rule if min(rule.covers, rule.purity) >= ACCURATE else None)
    return rules


def _conditions(column: int, values: Floats, levels: int) -> list[Condition]:
    if levels:
        return [Condition(column, "is", level) for level in range(levels)]
    cuts = np.quantile(values, np.linspace(0.02, 0.98, 33))
    spread = cuts[-1] - cuts[0]
    digits = 2 + max(0, int(np.log10(max(abs(cuts).max() / spread, 1)) + 0.5)) if spread else 2
    rounded = {float(f"{cut:.{digits}g}") for cut in cuts}
    if (values == values.round()).all():
        rounded = {float(np.floor(cut)) for cut in rounded}
    above = [Condition(column, "above", cut) for cut in sorted(rounded)]
    return [*above, *(replace(condition, relation="up_to") for condition in above)]


def _meets(condition: Condition, values: Floats) -> NDArray[np.bool_]:
    compare = {"is": np.equal, "above": np.greater, "up_to": np.less_equal}[condition.relation]
    return np.asarray(compare(values[:, condition.column], condition.value))


def _search(conditions: Sequence[Condition], sample: Floats, members: NDArray[np.bool_]) -> list[Condition]:
    """Add the best condition, then choose each of the earlier ones again in its light."""
    met = np.array([_meets(condition, sample) for condition in conditions], dtype=np.float32)

    def best_beside(others: list[int]) -> tuple[int, float]:
        inside = met[others].prod(axis=0)
        scores = 2 * (met @ (inside * members)) / np.maximum(met @ inside + members.sum(), 1)
        return int(scores.argmax()), float(scores.max())

    chosen: list[int] = []
    reached = -1.0
    for _ in range(MOST_CONDITIONS):
        longer = [*chosen, best_beside(chosen)[0]]
        for place in range(len(longer)):
            longer[place], score = best_beside(longer[:place] + longer[place + 1 :])
        if score < reached + WORTH_A_CONDITION:
            break
        chosen, reached = longer, score
    return [conditions[place] for place in sorted(set(chosen))]
