"""Whether a single column, or a sum of many, has two peaks."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import ndtr

from report_gen.engine.arrays import Floats, random_stream
from report_gen.engine.evidence.one_population import has_spike, single_peaked, variable_numbers
from report_gen.engine.results import Test
from report_gen.engine.sample import Sample
from report_gen.engine.steps import FEW_LEVELS

BINS = 48
WINDOWS = (2, 4, 8)  # in bins
DRAWS = 1_000
TESTED_COLUMNS = 3  # the others are shallower, and count in the correction
LEAST_ROWS = 30
BROAD = 6  # columns


def column_test(leading_axes: Floats, sample: Sample) -> Test | None:
    """The deepest dip in any column's histogram, against draws from the nearest single-peaked one."""
    columns = [*_continuous_parts(sample), *_broad_components(sample, leading_axes)]
    if not columns:
        return None
    depths = _depths(_histograms(columns, columns))
    rng = random_stream(sample.seed, "columns")
    tests = []
    for j in np.argsort(-depths, kind="stable")[:TESTED_COLUMNS]:
        shares = _histograms([single_peaked(columns[j])], [columns[j]])[0]
        drawn = _depths(rng.multinomial(int(shares.sum()), shares / shares.sum(), DRAWS))
        typical, rare, rarer = np.quantile(drawn, [0.5, 0.9, 0.99])
        # Beyond the draws, the tail is that of a normal variable with the same 90% and 99% points.
        z = 1.282 + 1.045 * (depths[j] - rare) / max(rarer - rare, 0.4)
        tests.append(Test("column", float(depths[j]), float(typical), min(1.0, float(ndtr(-z)) * len(columns))))
    return min(tests, key=lambda test: test.p_value)


def _continuous_parts(sample: Sample) -> Iterator[Floats]:
    """Each column sorted, without a pile at either end, such as zeros. Not ratings, flags or heaped values."""
    plain = np.ascontiguousarray(sample.plain.T)
    is_inner = (plain > plain.min(axis=1, keepdims=True)) & (plain < plain.max(axis=1, keepdims=True))
    inner, smooth = (np.sort(np.where(is_inner, values, np.nan)) for values in (plain, sample.smooth.T))  # NaN last
    counts = is_inner.sum(axis=1)
    for j in np.flatnonzero((counts >= LEAST_ROWS) & ((np.diff(inner) > 0).sum(axis=1) >= FEW_LEVELS)):
        ordered = inner[j, : counts[j]]
        if not has_spike(ordered) or sample.step_variances[j] > 1e-4 * ordered.var():
            yield smooth[j, : counts[j]]


def _broad_components(sample: Sample, axes: Floats) -> list[Floats]:
    """A leading component that sums many columns has no steps, so it is tested as a column is."""
    variables = variable_numbers(sample.plain.shape[1], sample.categories)
    broad = [1 / (np.bincount(variables, axis**2) ** 2).sum() >= BROAD for axis in axes.T]
    if len(sample.rows) < LEAST_ROWS:
        return []
    return [np.sort(sample.smooth_components[:, j]) for j in np.flatnonzero(broad)]


def _histograms(columns: Sequence[Floats], ranges_of: Sequence[Floats]) -> Floats:
    """Of sorted values, without the extremes of `ranges_of`."""
    ends = np.array([(ordered[len(ordered) // 200], ordered[-1 - len(ordered) // 200]) for ordered in ranges_of])
    edges = np.linspace(ends[:, 0], np.nextafter(ends[:, 1], np.inf), BINS + 1, axis=1)
    counts = np.diff([column.searchsorted(own) for column, own in zip(columns, edges, strict=True)]).astype(float)
    for side in (counts, counts[:, ::-1]):
        level = side[:, 2:5].mean(axis=1)
        is_piled = (side[:, 0] > 1.5 * level) & side[:, 2:5].all(axis=1)  # against a bound, such as zero: no peak
        side[is_piled, :3] = level[is_piled, None]
    return counts


def _depths(histograms: np.ndarray) -> Floats:
    """The most that a window's root count falls short of the fullest window's on either side of it."""
    running = np.pad(np.cumsum(histograms, axis=1), ((0, 0), (1, 0)))
    deepest = np.zeros(len(histograms))
    for width in WINDOWS:
        roots = np.sqrt(2 * (running[:, width:] - running[:, :-width] + 0.375))
        rims = np.minimum(np.maximum.accumulate(roots, 1), np.maximum.accumulate(roots[:, ::-1], 1)[:, ::-1])
        deepest = np.maximum(deepest, (rims - roots).max(axis=1))
    return deepest
