"""Fit every algorithm at its K's, and measure each clustering on one shared sample."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace

import numpy as np

from report_gen.engine import grid
from report_gen.engine.algorithms import ALGORITHMS, automatic
from report_gen.engine.algorithms.base import EVERY_ROW, Algorithm, Fit
from report_gen.engine.algorithms.hdbscan import Hdbscan
from report_gen.engine.algorithms.models import Nearest
from report_gen.engine.arrays import Floats, Labels, cluster_sizes, distinct_rows
from report_gen.engine.evidence.merits import Judges
from report_gen.engine.evidence.separation import Gaps, crossing
from report_gen.engine.indices.silhouette_sweep import silhouettes
from report_gen.engine.question import Question
from report_gen.engine.results import Candidate
from report_gen.engine.sample import Sample
from report_gen.parallel.runner import Inline, Runner

ROWS_PER_CLUSTER = 3  # the fewest, in a K that nobody asked for


@dataclass(frozen=True)
class Field:
    """What all candidates are fitted and measured on."""

    question: Question
    whole: Sample
    shared: Sample
    origin: Floats  # what was subtracted from every row
    judges: Judges
    gaps: Gaps

    @property
    def lead(self) -> Algorithm:
        """K-means, or K-medoids for a table of distances. Others start from it, and `auto` always shows it."""
        return automatic(self.whole.metric)[0]

    def sample_for(self, algorithm: Algorithm) -> Sample:
        """An algorithm that the user lists gets all the rows that it can take."""
        if self.question.is_automatic or algorithm not in self.question.algorithms:
            return self.shared
        most = algorithm.most_rows(self.whole.points.shape[1])
        if most == EVERY_ROW:
            return self.whole
        return self.shared if min(most, len(self.whole.rows)) <= len(self.shared.rows) else self.whole.draw(most)


def fitted_candidates(
    field: Field, ks: Sequence[int], further: Sequence[int], known: Sequence[Candidate], runner: Runner
) -> list[Candidate]:
    """For the range `ks`, and with `further` K's off the grid, those that are not `known` yet."""
    algorithms = _algorithms(field)
    at_once = 1 if isinstance(runner, Inline) else len(algorithms)
    with ThreadPoolExecutor(at_once) as coordinators:  # these only hand tasks to the runner, and wait
        pending: dict[str, Future[list[Fit]]] = {}
        for algorithm in algorithms:
            done = {candidate.k for candidate in known if candidate.algorithm == algorithm.name}
            wanted = [k for k in _ks_for(field, algorithm, ks, further) if k not in done]
            if known and not algorithm.takes_k:
                wanted = []
            earlier = [pending[name] for name in algorithm.starts_from if name in pending]
            pending[algorithm.name] = coordinators.submit(_fits, field, algorithm, wanted, earlier, known, runner)
        weighed = [_weighed(field, algorithm, pending[algorithm.name].result(), runner) for algorithm in algorithms]
    return [candidate for candidates in weighed for candidate in candidates]


def given_candidates(field: Field) -> list[Candidate]:
    candidates = []
    for name, labels in field.question.given.items():
        sampled = labels[field.shared.rows]
        widths = silhouettes(field.shared.points, [sampled], field.shared.metric, Inline())[0]
        # Noise counts as −1, so that discarding awkward rows cannot pay.
        silhouette = float(np.where(sampled < 0, -1, np.nan_to_num(widths)).mean())
        shares = cluster_sizes(labels) / len(labels)
        measures = _measures(field.judges, field.gaps, sampled)
        candidates.append(Candidate(name, shares, sampled, *measures, votes=True, silhouette=silhouette))
    return candidates


def _algorithms(field: Field) -> list[Algorithm]:
    """Those listed, those that give them their starts, and one that would notice shapes which they miss."""
    listed = {algorithm.name: algorithm for algorithm in field.question.algorithms}
    names = {field.lead.name, *listed, *(name for algorithm in listed.values() for name in algorithm.starts_from)}
    if not field.whole.metric.is_table:
        names.add(Hdbscan.name)
    algorithms = [listed.get(name) or ALGORITHMS[name]() for name in ALGORITHMS if name in names]
    return sorted(algorithms, key=lambda algorithm: bool(algorithm.starts_from))


def _ks_for(field: Field, algorithm: Algorithm, ks: Sequence[int], further: Sequence[int]) -> list[int]:
    sample = field.sample_for(algorithm)
    unasked = max(3, len(sample.rows) // ROWS_PER_CLUSTER)
    wanted = {k for k in (*grid.thinned(ks), *further) if k <= unasked}
    if algorithm.name == field.lead.name:  # one K further shows whether the last has an elbow
        wanted = set(range(1, max(ks[-1] + 1, min(grid.HORIZON, unasked)) + 1))
    elif not field.question.is_automatic and algorithm in field.question.algorithms:
        wanted |= set(ks if field.question.has_range else field.question.ks)
    most = min(distinct_rows(sample.points, max(wanted)), len(sample.rows) - 1)
    return sorted(k for k in wanted if k <= max(most, 1))


def _fits(
    field: Field,
    algorithm: Algorithm,
    ks: Sequence[int],
    earlier: Sequence[Future[list[Fit]]],
    known: Sequence[Candidate],
    runner: Runner,
) -> list[Fit]:
    if not ks:
        return []
    sample = field.sample_for(algorithm)
    starts = [fit.model for fits in earlier for fit in fits.result()]
    starts += [each.fit.model for each in known if each.fit and each.algorithm in algorithm.starts_from]
    if not algorithm.takes_uncentred:
        return algorithm.fit(sample, ks, runner, starts)
    fits = algorithm.fit(replace(sample, points=sample.points + field.origin), ks, runner, starts)
    return [_centred(fit, field.origin) for fit in fits]


def _centred(fit: Fit, origin: Floats) -> Fit:
    assert isinstance(fit.model, Nearest)
    return replace(fit, model=replace(fit.model, points=fit.model.points - origin))


def _weighed(field: Field, algorithm: Algorithm, fits: Sequence[Fit], runner: Runner) -> list[Candidate]:
    sample, shared = field.sample_for(algorithm), field.shared
    rows = shared.rows if sample is field.whole else slice(len(shared.rows))
    labelings = [fit.labels[rows] for fit in fits]
    gaps = field.gaps
    if fits and (columns := getattr(fits[0].model, "columns", None)) is not None:
        gaps = Gaps.of(Sample.whole(shared.points[:, columns], shared.metric, shared.seed))
    measures = runner.map(_measures, labelings, field.judges, gaps)
    votes = algorithm.votes and algorithm in field.question.algorithms
    candidates = []
    for fit, labels, measured in zip(fits, labelings, measures, strict=True):
        shares, bic = cluster_sizes(fit.labels) / len(fit.labels), fit.values.get("bic", np.inf)
        candidates.append(Candidate(algorithm.name, shares, labels, *measured, votes=votes, bic=bic, fit=fit))
    return candidates


def _measures(judges: Judges, gaps: Gaps, labels: Labels) -> tuple[tuple[float, ...], float, float, float]:
    return judges.merits(labels), *gaps.silhouettes(labels), crossing(gaps, labels)
