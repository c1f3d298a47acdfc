"""Datasets of one config that share their rows, and so can be compared by agreement."""

from collections.abc import Sequence

import numpy as np

from report_gen.config.schema import SOURCES
from report_gen.engine.indices.agreement import adjusted_rand
from report_gen.report.summary import Summary


def agreements(summaries: Sequence[Summary]) -> dict[tuple[int, int], float | None]:
    """The adjusted Rand index of the described clusters, on the rows that both use, by the datasets' places."""
    keys = [summary.data.settings.model_dump(include={*SOURCES, "sheet"}) for summary in summaries]
    found = {}
    for second, later in enumerate(summaries):
        for first, earlier in enumerate(summaries[:second]):
            if keys[first] == keys[second] and earlier.data.table_rows == later.data.table_rows:
                _, left, right = np.intersect1d(earlier.data.rows, later.data.rows, True, return_indices=True)
                value = adjusted_rand(earlier.labels[left], later.labels[right]) if len(left) else None
                found[first, second] = found[second, first] = value
    return found
