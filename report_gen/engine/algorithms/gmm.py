"""Gaussian mixtures, whose clusters may overlap and need not be round."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

import numpy as np
from pydantic import BeforeValidator

from report_gen.engine.algorithms.base import Algorithm, Arguments, Fit
from report_gen.engine.algorithms.mixture_em import Em, Mixture, Shape
from report_gen.engine.algorithms.mixture_starts import MOST_MERGED, kmeans_chain, merged_chain
from report_gen.engine.algorithms.models import Gaussians, Model
from report_gen.engine.arrays import Floats, Labels, principal_axes, size_numbers
from report_gen.engine.sample import Sample, shared_size
from report_gen.parallel.runner import Runner

FLOOR = 1e-4  # of the mean variance, added to every component's
FIRST_STEPS = 6  # for every start; only the best goes on (Biernacki, Celeux and Govaert 2003)
MOST_STEPS = 200
TOLERANCE = 2e-4  # in log likelihood for each row
SETTLED = 0.02  # of BIC's price for a component: on all rows, a step that gains less is the last
FEW_COMPONENTS = 4  # with these, other starts can do far better than that from the tied mixture
OWN_STARTS = 12  # above this K, the other algorithms' fits are starts enough
PROMISE = 0.5  # of BIC's price for full covariances, which their first steps must earn
MOST_TERMS = 20_000_000
FULL_COLUMNS = 100


class GmmArguments(Arguments):
    """A Gaussian mixture."""

    covariance_type: Annotated[Shape, BeforeValidator(lambda given: str(given).strip().lower())] | None = None
    """Default: tied or full, by BIC, on up to 30 principal components."""


class Gmm(Algorithm):
    name = "gmm"
    accepts = GmmArguments
    starts_from = ("kmeans", "ward", "spectral")

    def most_rows(self, columns: int) -> int:
        width = min(columns, FULL_COLUMNS)
        return int(np.clip(MOST_TERMS // (width * (width + 3) // 2), 2_000, 100_000))

    def fit(self, sample: Sample, ks: Sequence[int], runner: Runner, starts: Sequence[Model] = ()) -> list[Fit]:
        problem = _Problem.of(sample, self.arguments.get("covariance_type"))
        searched_ks = [k for k in ks if k <= OWN_STARTS or not starts or len(problem.shapes) == 1]
        chains = list(runner.map(_chain, problem.views, problem, max(searched_ks, default=1)))
        if problem.shapes == ("full",):
            finest = chains[0][:MOST_MERGED][-1]
            chains.append(merged_chain(problem.coordinates[problem.searched], problem.blur, finest))
        jobs = [
            (k, [chain[k - 1] for chain in chains if k <= len(chain)], [model for model in starts if model.k == k])
            for k in ks
        ]
        return [fit for fit in runner.map(_best, jobs, problem) if fit]

    def refit(self, sample: Sample, fits: Sequence[Fit]) -> list[Labels]:
        """From the starts of its own, and with the covariance that each fit settled on."""
        problem = _Problem.of(sample, self.arguments.get("covariance_type"))
        views = problem.views if min(fit.k for fit in fits) <= OWN_STARTS else [0]
        chains = [_chain(problem, max(fit.k for fit in fits), view) for view in views]
        labelings = []
        for fit in fits:
            em = problem.search[fit.arguments["covariance_type"]]
            starts = [chain[fit.k - 1] for chain in chains if fit.k <= len(chain)] or chains[0][-1:]
            labelings.append(problem.model(_from_starts(em, starts, fit.k, 10 * TOLERANCE)).assign(sample.points))
        return labelings


@dataclass(frozen=True, eq=False)
class _Problem:
    """A sample in the coordinates that mixtures are fitted in. The search for starts uses its first rows."""

    points: Floats
    origin: Floats
    axes: Floats
    unit: float
    blur: Floats
    prior: float
    shapes: tuple[Shape, ...]
    seed: int

    @classmethod
    def of(cls, sample: Sample, shape: Shape | None) -> _Problem:
        """A named covariance gives the plain maximum of the likelihood, on the columns as they are."""
        points = sample.points
        searched = sample.head(shared_size(points.shape[1]))
        if shape is None:
            axes = searched.axes
        elif shape in ("full", "tied") and points.shape[1] > FULL_COLUMNS:
            axes = principal_axes(searched.points, FULL_COLUMNS)
        else:
            axes = np.eye(points.shape[1])
        unit = float(np.sqrt((searched.points @ axes).var(axis=0).mean())) or 1.0
        blur = FLOOR * np.eye(axes.shape[1])
        if shape is not None:
            return cls(points, points.mean(axis=0), axes / unit, unit, blur / 100, 0, (shape,), sample.seed)
        blur += (axes.T * searched.step_variances) @ axes / unit**2
        return cls(points, points.mean(axis=0), axes / unit, unit, blur, len(blur) + 2, ("tied", "full"), sample.seed)

    @cached_property
    def coordinates(self) -> Floats:
        return np.asarray((self.points - self.origin) @ self.axes)

    @property
    def views(self) -> range:
        return range(1 + min(self.axes.shape[1], 3))

    @property
    def searched(self) -> slice:
        return slice(shared_size(self.points.shape[1]))

    @cached_property
    def search(self) -> dict[Shape, Em]:
        return {shape: Em(self.coordinates[self.searched], shape, self.blur, self.prior) for shape in self.shapes}

    @cached_property
    def whole(self) -> dict[Shape, Em]:
        return {shape: Em(self.coordinates, shape, self.blur, self.prior) for shape in self.shapes}

    def bic(self, shape: Shape, mixture: Mixture) -> float:
        """Of a mixture of all rows, in the data's own units."""
        count, width = self.coordinates.shape
        likelihood = mixture.likelihood - count * width * np.log(self.unit)
        return float(self.search[shape].parameters(len(mixture.sums)) * np.log(count) - 2 * likelihood)

    def model(self, mixture: Mixture) -> Gaussians:
        found = mixture.components
        clusters = np.arange(len(found.means), dtype=np.int32)
        return Gaussians(clusters, self.origin, self.axes, found.means, found.whiteners, found.offsets)


def _is_long(points: Floats) -> bool:
    return len(points) > shared_size(points.shape[1])


def _chain(problem: _Problem, most: int, view: int) -> list[Labels]:
    return kmeans_chain(problem.coordinates[problem.searched], problem.blur, problem.seed, most, view)


def _from_starts(em: Em, starts: Sequence[Labels], k: int, tolerance: float) -> Mixture:
    begun = [em.run(em.start(labels, k), FIRST_STEPS, tolerance) for labels in _distinct(starts, k)]
    return _finished(em, max(begun, key=lambda mixture: mixture.likelihood), tolerance)


def _distinct(starts: Sequence[Labels], k: int) -> list[Labels]:
    return list({size_numbers(labels, k)[labels].tobytes(): labels for labels in starts}.values())


def _finished(em: Em, mixture: Mixture, tolerance: float) -> Mixture:
    """The last look is at all components, so that the likelihood is whole."""
    return em.met(em.run(mixture, MOST_STEPS, tolerance).components)


def _best(problem: _Problem, job: tuple[int, list[Labels], list[Model]]) -> Fit | None:
    k, starts, models = job
    rows = problem.points[problem.searched]
    starts = [*starts, *(model.assign(rows) for model in models)]
    if not starts:
        return None
    first, *richer = problem.shapes
    found = {first: _from_starts(problem.search[first], starts, k, TOLERANCE)}
    for shape in richer:
        labels = problem.search[first].labels(found[first])
        if k <= FEW_COMPONENTS or _may_pay(problem, found[first], labels):
            found[shape] = _from_starts(problem.search[shape], [labels, *starts], k, TOLERANCE)
    if _is_long(problem.points):
        found = {shape: _on_all_rows(problem.whole[shape], mixture) for shape, mixture in found.items()}
    bics = {shape: problem.bic(shape, mixture) for shape, mixture in found.items()}
    shape = min(bics, key=bics.__getitem__)
    model = problem.model(found[shape])
    fit = Fit(model.assign(problem.points), model, {"covariance_type": shape}, {"bic": bics[shape]}).numbered()
    return fit if fit.k == k else None  # a component that wins no row makes it another K


def _may_pay(problem: _Problem, tied: Mixture, labels: Labels) -> bool:
    """Full covariances are the dearest to search, and BIC mostly rejects them by far."""
    em, k, count = problem.search["full"], len(tied.sums), len(problem.points)
    if em.parameters(k) > 2 * count:
        return False
    gain = em.run(em.start(labels, k), FIRST_STEPS, TOLERANCE).likelihood - tied.likelihood
    price = (em.parameters(k) - problem.search["tied"].parameters(k)) * np.log(count) / 2
    return bool(gain * count / em.count > PROMISE * price)


def _on_all_rows(em: Em, mixture: Mixture) -> Mixture:
    price = (em.parameters(2) - em.parameters(1)) * np.log(em.count) / 2
    return _finished(em, em.met(mixture.components), max(TOLERANCE, SETTLED * price / em.count))
