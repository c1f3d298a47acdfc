"""Counts, ratings and flags come in steps. The space between two steps is no gap in the data."""

import numpy as np

from report_gen.engine.arrays import Floats

FEW_LEVELS = 12


def step_bounds(points: Floats) -> tuple[Floats, Floats]:
    """How far below and above each cell its step reaches. Both are 0 in a column that has no steps."""
    below, above = np.zeros(points.shape), np.zeros(points.shape)
    levels = np.count_nonzero(np.diff(np.sort(points, axis=0), axis=0), axis=0) + 1
    most = np.where(levels > FEW_LEVELS, 0.8, 0.2) * len(points)
    for j in np.flatnonzero((levels > 1) & (levels <= most)):
        values, position, counts = np.unique(points[:, j], return_inverse=True, return_counts=True)
        gaps = np.diff(values)
        down = np.append(gaps[0], gaps)
        up = np.append(gaps, gaps[-1])
        if len(values) > 2:
            down[0] = up[0] = min(gaps[0], 2 * gaps[1])
            down[-1] = up[-1] = min(gaps[-1], 2 * gaps[-2])
        shared = counts > 1
        below[:, j] = (np.minimum(down, 2 * up) * shared / 2)[position]  # a far wider space is a real gap
        above[:, j] = (np.minimum(up, 2 * down) * shared / 2)[position]
    return below, above


def spread_over_steps(points: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Each cell moved to a random place within its step, and the variance that this adds to each column."""
    below, above = step_bounds(points)
    widths = below + above
    return points - below + widths * rng.random(points.shape), (widths**2).mean(axis=0) / 12
