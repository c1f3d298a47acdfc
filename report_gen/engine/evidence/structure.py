"""Is there any structure? The data beside reference sets drawn from one population.

Four signs are tested: a dip in one column, a valley between K-means clusters, gaps between dense groups of any shape,
and clusters that are tighter than the references', which needs no dip. The p-value is corrected for all of them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import stdtr

from report_gen.engine.algorithms.kmeans_search import grow
from report_gen.engine.arrays import Floats, principal_axes, random_stream
from report_gen.engine.evidence.column_dips import column_test
from report_gen.engine.evidence.one_population import OnePopulation
from report_gen.engine.evidence.valleys import deepest_divide, valleys
from report_gen.engine.kernels.kmeans import lloyd
from report_gen.engine.metrics import EUCLIDEAN
from report_gen.engine.paths import Paths
from report_gen.engine.results import Structure, Test
from report_gen.engine.sample import Sample
from report_gen.parallel.runner import Runner

FIRST_SETS = 7
# Further reference sets are drawn, up to so many, while the p-value lies in the range.
FURTHER_SETS = ((19, 1e-5, 1.0), (99, 0.005, 0.3))
MOST_ROWS = 1_000
LEAST_P = 1e-6  # the tails are extrapolated, and mean nothing beyond this
KS = (2, 3, 4, 6)
WHITENED_COMPONENTS = 6
FLATTEST_AXES = 2
LONE_ROWS, HEAVY_TAILS = 10, 20  # a component has so few rows in effect, and such a kurtosis, only by outliers
# One population with corners or flat sides is tighter than its references by up to these shares, for each K.
OUTLINE = np.array([[0.06, 0.11, 0.11, 0.10], [0.14, 0.14, 0.15, 0.16]])
LEAST_SCATTER = {"tightness": 0.02, "valley": 0.4, "gaps": 0.05}  # few references can agree by luck
PARTED = 0.25  # the path silhouette below which no reference need be searched for gaps
SHARES = {"column": 0.4, "valley": 0.2, "gaps": 0.1, "tightness": 0.3}  # of the chance of a false alarm


def start_structure_test(shared: Sample, runner: Runner) -> Callable[[], Structure]:
    sample = shared.head(MOST_ROWS)
    whitened, spreads = _principal(sample.smooth, sample.axes.shape[1])
    # Where columns sum to a total, one mistyped cell is a component of its own, which whitening would blow up.
    while len(spreads) > 1 and np.mean(whitened[:, -1] ** 4) > max(len(whitened) / LONE_ROWS, HEAVY_TAILS):
        whitened, spreads = whitened[:, :-1], spreads[:-1]
    gaps = _gaps(whitened * spreads, sample.seed)
    population = OnePopulation.like(sample)
    shared_by_all = (population, spreads, len(whitened), gaps, sample.seed)
    pending = runner.map(_reference, range(FIRST_SETS), *shared_by_all)
    columns = runner.map(column_test, [shared], shared.axes[:, :2])  # found here, or two threads would each find them

    def finish() -> Structure:
        own = _signs(whitened, spreads, random_stream(sample.seed, "structure"), gaps)
        column, references = next(columns), list(pending)
        tests = _tests(own, references, column)
        for count, low, high in FURTHER_SETS:
            if low < _corrected(tests) <= high:
                references += runner.map(_reference, range(len(references), count), *shared_by_all)
                tests = _tests(own, references, column)
        spread_columns = int(np.count_nonzero(sample.step_variances))
        return Structure(_corrected(tests), tests, len(sample.rows), spread_columns, len(references))

    return finish


@dataclass(frozen=True)
class _Signs:
    tightness: Floats  # by view and K
    valley: float
    gaps: float


def _tests(own: _Signs, references: Sequence[_Signs], column: Test | None) -> list[Test]:
    tests = [column] if column else []
    tests.append(_extreme_test("valley", own.valley, np.array([each.valley for each in references])))
    if own.gaps:
        tests.append(_extreme_test("gaps", own.gaps, np.array([each.gaps for each in references])))
    return [*tests, _tightness_test(own.tightness, np.array([each.tightness for each in references]))]


def _corrected(tests: Sequence[Test]) -> float:
    """Bonferroni's correction, with the chance of a false alarm shared among the signs that could have been seen."""
    whole = sum(SHARES[sign] for sign in {"gaps", *(test.sign for test in tests)})
    return float(np.clip(min(test.p_value * whole / SHARES[test.sign] for test in tests), LEAST_P, 1))


def _principal(points: Floats, most: int) -> tuple[Floats, Floats]:
    """The leading components, each with a spread of 1, and their spreads."""
    components = (points - points.mean(axis=0)) @ principal_axes(points, most)
    spreads = components.std(axis=0)
    return components / spreads, spreads


def _reference(
    population: OnePopulation, spreads: Floats, count: int, with_gaps: float, seed: int, number: int
) -> _Signs:
    """Its components get exactly the data's spreads, so that only their shape can differ."""
    rng = random_stream(seed, "one population", number)
    whitened = _principal(population.draw(count, rng), len(spreads))[0]
    spreads = spreads[: whitened.shape[1]]
    return _signs(whitened, spreads, rng, _gaps(whitened * spreads, seed, 0) if with_gaps else 0.0)


def _signs(whitened: Floats, spreads: Floats, rng: np.random.Generator, gaps: float) -> _Signs:
    """Tightness and valleys are those of the components as they are, and whitened."""
    tightness = np.zeros((2, len(KS)))
    deepest = np.zeros(2)
    for view, points in enumerate((whitened * spreads / spreads[0], whitened[:, :WHITENED_COMPONENTS].copy())):
        fits = grow(points, np.ones(len(points)), min(KS[-1], max(2, len(points) // 3)), 4, rng)
        for place, k in enumerate(KS):
            if k <= len(fits):
                tightness[view, place] = np.log(fits[0].sse / max(fits[k - 1].sse, 1e-12 * fits[0].sse))
                deepest[view] = max(deepest[view], deepest_divide(valleys(points, fits[k - 1].labels)))
    deepest[1] = max(deepest[1], _valley_of_flattest(whitened[:, :WHITENED_COMPONENTS].copy()))
    return _Signs(tightness, float(deepest.max()), gaps)


def _valley_of_flattest(points: Floats) -> float:
    """All directions of whitened rows vary alike, so random starts often miss the one that parts two groups. It has
    a low kurtosis (Peña, Prieto and Viladomat 2010).
    """
    axes = np.linalg.eigh((points.T * (points**2).sum(axis=1)) @ points)[1]
    deepest = 0.0
    for axis in axes.T[:FLATTEST_AXES]:
        labels = lloyd(points, np.array([axis, -axis]), 0.0)[0]
        deepest = max(deepest, deepest_divide(valleys(points, labels)))
    return deepest


def _gaps(points: Floats, seed: int, least: float = PARTED) -> float:
    if len(points) < 30:
        return 0.0
    sample = Sample.whole(points, EUCLIDEAN, seed)
    paths = Paths.among(sample, sample.nearest(2), 2)
    found = paths.silhouette(paths.dense_groups(max(5, len(points) // 10)))
    return found if found >= least else 0.0


def _extreme_test(sign: str, own: float, references: Floats) -> Test:
    """The figure is the largest of many, so its tail is taken from Gumbel's distribution."""
    mean = references.mean()
    z = (own - mean) / max(references.std(ddof=1), LEAST_SCATTER[sign])
    return Test(sign, own, float(mean), float(-np.expm1(-np.exp(-1.2825 * max(z, -3) - 0.5772))))


def _tightness_test(own: Floats, references: Floats) -> Test:
    means = references.mean(axis=0)
    scatter = np.maximum(references.std(axis=0, ddof=1), LEAST_SCATTER["tightness"] * means)
    tried = means > 0
    z = (own - means * (1 + OUTLINE))[tried] / scatter[tried] / np.sqrt(1 + 1 / len(references))
    best = z.argmax()
    p_value = float(stdtr(len(references) - 1, -z[best])) * len(z)
    return Test("tightness", float(own[tried][best]), float(means[tried][best]), min(1.0, p_value))
