"""Plain distances, for the few rows that are sampled or worked out."""

import numpy as np

from report_gen.engine.arrays import Floats, Metric, squared_lengths


def distances_from(points: Floats, row: int, metric: Metric) -> Floats:
    """From one row to every row, without cancellation. Cosine needs rows of length one."""
    if metric == "precomputed":
        return np.asarray(points[row])
    found = np.empty(len(points))
    step = max(1, 100_000 // points.shape[1])
    for start in range(0, len(points), step):
        differences = points[start : start + step] - points[row]
        found[start : start + step] = abs(differences).sum(1) if metric == "manhattan" else squared_lengths(differences)
    return np.sqrt(found) if metric == "euclidean" else found / 2 if metric == "cosine" else found


def distance_table(sample: Floats, metric: Metric) -> Floats:
    """Between all pairs. For cosine this is the chord, which orders pairs in the same way."""
    if metric == "manhattan":
        from scipy.spatial.distance import cdist

        return np.asarray(cdist(sample, sample, "cityblock"))
    lengths, ones = squared_lengths(sample), np.ones(len(sample))
    table = np.column_stack([-2 * sample, lengths, ones]) @ np.column_stack([sample, ones, lengths]).T
    np.fill_diagonal(table, 0)
    return np.asarray(np.sqrt(np.abs(table, out=table), out=table))
