"""Fit every algorithm at every K, and weigh all the clusterings on one shared sample."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace

import numpy as np

from report_gen.engine.algorithms import ALGORITHMS, automatic
from report_gen.engine.algorithms.base import EVERY_ROW, Algorithm, Fit
from report_gen.engine.algorithms.models import Model, Nearest, assign_all
from report_gen.engine.arrays import Floats, Labels, cluster_sizes, compacted, distinct_rows, random_stream, sample_rows
from report_gen.engine.evidence.separation import Entry, weigh
from report_gen.engine.evidence.valleys import sharpness, valleys
from report_gen.engine.indices.base import terms_of
from report_gen.engine.paths import Paths
from report_gen.engine.results import Candidate, Evidence, Structure
from report_gen.engine.sample import Sample
from report_gen.engine.steps import spread_over_steps
from report_gen.parallel.runner import Runner

HORIZON = 15  # the first algorithm always looks this far, to notice a range that stops short
SCREENED_K = 15  # under `auto`, the others look no further
VALLEY_ROWS = 10_000


@dataclass(frozen=True)
class Run:
    """One algorithm's fits, and the rows that they were made on."""

    algorithm: Algorithm
    sample: Sample
    fits: Sequence[Fit]

    @property
    def is_partial(self) -> bool:
        return len(self.sample.rows) < self.sample.population

    def labels_of(self, other: Sample) -> list[Labels]:
        """The other sample's clusters under each fit."""
        if other is self.sample:
            return [fit.labels for fit in self.fits]
        if self.is_partial:
            return assign_all([fit.model for fit in self.fits], other.points)
        positions = np.empty(len(self.sample.rows), dtype=np.int32)
        positions[self.sample.rows] = np.arange(len(positions))
        return [fit.labels.take(positions[other.rows]) for fit in self.fits]


@dataclass(frozen=True)
class Contest:
    whole: Sample
    shared: Sample
    ks: Sequence[int]
    runs: Mapping[str, Run]  # the simplest algorithm first
    candidates: Sequence[Candidate]
    free: frozenset[str]  # the algorithms and given clusterings that `ks` does not bind
    dense_groups: Candidate | None

    def curve(self, name: str) -> list[Candidate]:
        return [found for found in self.candidates if found.algorithm == name]

    def in_range(self, name: str) -> list[Candidate]:
        return [found for found in self.curve(name) if found.k in self.ks or name in self.free]

    def candidate(self, name: str, k: int) -> Candidate:
        return next(found for found in self.curve(name) if found.k == k)

    def evidence(self, structure: Structure | None) -> Evidence:
        own_picks = []
        for name in dict.fromkeys(found.algorithm for found in self.candidates):
            if curve := [found for found in self.in_range(name) if found.k > 1]:
                own_picks.append(self.runs[name].algorithm.select(curve) if name in self.runs else curve[0])
        width = self.shared.plain.shape[1]
        rows = self.whole.population
        return Evidence(rows, width, self.ks, self.candidates, structure, self.free, own_picks, self.dense_groups)


def hold_contest(
    whole: Sample,
    shared: Sample,
    algorithms: Sequence[Algorithm],
    ks: Sequence[int],
    runner: Runner,
    screened: bool,
    given: Mapping[str, Labels] | None = None,
    shift: Floats | None = None,
    horizon: int = HORIZON,
) -> Contest:
    """If `screened`, all but the first algorithm are fitted on the shared sample. `shift` undoes the centring."""
    paths = next(runner.map(Paths.usual, [shared]))
    runs: dict[str, Run] = {}
    entries = []
    if algorithms:
        fitted = _Fitter(whole, shared, ks, runner, screened, shift, horizon).fit_all(algorithms)
        lead = next(iter(fitted.values()))
        runs = _listed_runs(fitted, algorithms, ks)
        entries = [entry for run in runs.values() for entry in _entries(run, lead, whole, shared, ks, runner)]
    for name, labels in (given or {}).items():
        entries.append(Entry.of(name, "given", labels, labels[shared.rows]))
    dense = _dense_groups(shared, paths, entries) if runs else None
    free = {*(given or {}), *(name for name, run in runs.items() if not (run.algorithm.takes_k or screened))}
    return Contest(whole, shared, ks, runs, list(runner.map(weigh, entries, shared, paths)), frozenset(free), dense)


def _listed_runs(fitted: Mapping[str, Run], algorithms: Sequence[Algorithm], ks: Sequence[int]) -> dict[str, Run]:
    """If none of them splits the rows, the lead joins them: someone who must split still needs a split."""

    def splits(run: Run) -> bool:
        return any(fit.k > 1 and (fit.k in ks or not run.algorithm.takes_k) for fit in run.fits)

    listed = [algorithm.name for algorithm in algorithms]
    if not any(splits(fitted[name]) for name in listed):
        listed.append(next(iter(fitted)))
    return {name: fitted[name] for name in ALGORITHMS if name in listed}


def _dense_groups(shared: Sample, paths: Paths, entries: Sequence[Entry]) -> Candidate | None:
    """A look for shapes, where no algorithm that finds them was listed."""
    if any(entry.family in ("shapes", "dense") for entry in entries):
        return None
    labels = paths.dense_groups(max(5, len(shared.rows) // 20))
    return weigh(shared, paths, Entry.of("", "dense", labels, labels)) if labels.max() > 0 else None


@dataclass(frozen=True)
class _Fitter:
    whole: Sample
    shared: Sample
    ks: Sequence[int]
    runner: Runner
    screened: bool
    shift: Floats | None
    horizon: int

    def fit_all(self, algorithms: Sequence[Algorithm]) -> dict[str, Run]:
        """The lead comes first. Those that only give others their starts are fitted too."""
        listed = {algorithm.name: algorithm for algorithm in algorithms}
        lead = automatic(self.whole.metric)[0].name
        helpers = [name for algorithm in algorithms for name in algorithm.starts_from]
        names = list(dict.fromkeys([lead, *helpers, *listed]))
        with ThreadPoolExecutor(len(names)) as coordinators:  # these only hand tasks to the runner, and wait
            pending: dict[str, Future[Run]] = {}
            for name in names:
                algorithm = listed.get(name) or ALGORITHMS[name]()
                earlier = [pending[other] for other in algorithm.starts_from]
                in_full = name in listed and not self.screened
                pending[name] = coordinators.submit(self._fit, algorithm, name == lead, in_full, earlier)
            return {name: future.result() for name, future in pending.items()}

    def _fit(self, algorithm: Algorithm, leads: bool, in_full: bool, earlier: Sequence[Future[Run]]) -> Run:
        sample = self._sample_for(algorithm) if leads or in_full else self.shared
        ks = self._ks_for(algorithm, sample, leads, in_full)
        starts = [fit.model for run in earlier for fit in run.result().fits]
        if not algorithm.takes_uncentred or self.shift is None:
            return Run(algorithm, sample, algorithm.fit(sample, ks, self.runner, starts))
        fits = algorithm.fit(replace(sample, points=sample.points + self.shift), ks, self.runner, starts)
        return Run(algorithm, sample, [replace(fit, model=_moved(fit.model, -self.shift)) for fit in fits])

    def _ks_for(self, algorithm: Algorithm, sample: Sample, leads: bool, in_full: bool) -> list[int]:
        top = self.ks[-1]
        if leads:
            top = max(top, self.horizon)
        elif not in_full:
            top = min(top, SCREENED_K)
        ks: Sequence[int] = range(1, top + 1 + (algorithm.elbow == "own"))
        if in_full and not leads and algorithm.elbow != "own":
            ks = sorted({1, *self.ks})
        most = distinct_rows(sample.points, ks[-1])
        if not leads:
            most = min(most, len(sample.rows) - 1 if in_full else max(3, len(sample.rows) // 3))
        return [k for k in ks if k <= most] or [1]

    def _sample_for(self, algorithm: Algorithm) -> Sample:
        most = algorithm.most_rows(self.whole.points.shape[1])
        if most == EVERY_ROW:
            return self.whole
        return self.shared if min(most, len(self.whole.rows)) <= len(self.shared.rows) else self.whole.draw(most)


def _moved(model: Model, shift: Floats) -> Model:
    assert isinstance(model, Nearest)
    return replace(model, points=model.points + shift)


def _entries(run: Run, lead: Run, whole: Sample, shared: Sample, ks: Sequence[int], runner: Runner) -> list[Entry]:
    algorithm = run.algorithm
    labelings = {fit.k: labels for fit, labels in zip(run.fits, run.labels_of(shared), strict=True)}
    sse = _sse_curve(lead if algorithm.elbow == "kmeans" else run, shared, labelings) if algorithm.elbow else {}
    # The last K has no successor to measure its elbow by, and K's near the row count have no meaning.
    fits = [
        fit
        for fit in run.fits
        if fit.k in ks or not sse or (3 * fit.k <= len(whole.rows) and (fit.k + 1 in sse or not sse[fit.k]))
    ]
    deeper = _valleys_on_more_rows(run, fits, shared, runner)
    entries = []
    for fit in fits:
        bend = None
        if fit.k in sse and fit.k > 1:
            bend = sharpness(sse, fit.k) if 2 * fit.k <= len(whole.rows) or not sse[fit.k] else 0.0
        shares = cluster_sizes(fit.labels) / len(fit.labels)
        light = replace(fit, labels=fit.labels[:0])
        entry = Entry(
            algorithm.name, algorithm.family, fit.k, shares, labelings[fit.k], algorithm, light, bend, deeper.get(fit.k)
        )
        entries.append(entry)
    return entries


def _sse_curve(run: Run, shared: Sample, labelings: Mapping[int, Labels]) -> dict[int, float]:
    if all("sse" in fit.values for fit in run.fits):
        return {fit.k: fit.values["sse"] for fit in run.fits}
    columns = getattr(run.fits[0].model, "columns", None)
    points = np.ascontiguousarray(shared.plain if columns is None else shared.plain[:, columns])
    return {k: float(terms_of(points, compacted(labels)).within.sum()) for k, labels in labelings.items()}


def _valleys_on_more_rows(run: Run, fits: Sequence[Fit], shared: Sample, runner: Runner) -> dict[int, float]:
    """Many clusters leave each too few of the shared rows, so a fit of all rows is measured on more."""
    sample = run.sample
    size = int(np.clip(1_000_000 // sample.points.shape[1], VALLEY_ROWS // 5, VALLEY_ROWS))
    if min(size, len(sample.rows)) <= len(shared.rows) or run.algorithm.family != "round" or sample.metric.is_table:
        return {}
    if run.is_partial or any(getattr(fit.model, "columns", None) is not None for fit in fits):
        return {}
    rng = random_stream(sample.seed, "valleys")
    rows = sample_rows(len(sample.rows), size, rng)
    depths = runner.map(_weakest, [fit.labels[rows] for fit in fits], spread_over_steps(sample.points[rows], rng)[0])
    return {fit.k: depth for fit, depth in zip(fits, depths, strict=True)}


def _weakest(points: Floats, labels: Labels) -> float:
    return float(valleys(points, labels)[0].min())
