"""What the engine finds. Data types only."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from report_gen.engine.arrays import Floats, Ints, Labels, squared_lengths
lazy from report_gen.engine.algorithms.base import Fit
lazy from report_gen.engine.algorithms.models import Model

type Confidence = Literal["clear", "ambiguous", "none"]
type Basis = Literal["gaps", "vote", "silhouette"]


@dataclass(frozen=True)
class ClusterTerms:
    """Per-cluster sums, from which the indices based on centroids follow. Noise is left out."""

    sizes: Floats
    centers: Floats
    within: Floats  # sum of squared distances to the centroid
    radius: Floats  # mean distance to the centroid

    @property
    def offsets(self) -> Floats:
        """Each centroid's squared distance from the overall mean."""
        return squared_lengths(self.centers - self.sizes @ self.centers / self.sizes.sum())

    @property
    def between(self) -> Floats:
        return self.sizes * self.offsets


@dataclass(frozen=True, eq=False)
class Candidate:
    """A fit or a given clustering, with its measures on the shared sample."""

    algorithm: str  # or the name of a given column
    shares: Floats  # of the rows, by cluster; the rest is noise
    labels: Labels  # of the shared sample
    merits: tuple[float, ...]  # its silhouette in each view of the rows
    path_silhouette: float
    gap: float  # the path silhouette of its weakest cluster
    crossing: float  # the links between neighbours across its boundaries, for each across a cluster's middle
    votes: bool = False
    bic: float = np.inf  # of a mixture
    silhouette: float | None = None  # of a given clustering, with noise as −1
    fit: Fit | None = None

    @property
    def k(self) -> int:
        return len(self.shares)

    @property
    def is_given(self) -> bool:
        return self.silhouette is not None

    @property
    def noise(self) -> float:
        return max(0.0, round(1 - float(self.shares.sum()), 12))


@dataclass(frozen=True)
class Test:
    """One sign of structure, in the data and in a typical reference set."""

    __test__ = False

    sign: str
    data: float
    typical: float
    p_value: float


@dataclass(frozen=True)
class Structure:
    p_value: float  # corrected for the number of signs
    tests: Sequence[Test]
    rows: int
    spread_columns: int  # the coordinates that were spread over their steps
    references: int = 0


@dataclass(frozen=True)
class Evidence:
    """All that the verdict may look at."""

    rows: int
    candidates: Sequence[Candidate]  # by algorithm, simplest first, and then by K
    allowed: frozenset[Candidate]  # by the config; the others only show what it leaves out
    agreement: Floats  # the adjusted Rand index of every two candidates
    structure: Structure
    unsplit: Sequence[Candidate] = ()  # those with one cluster, where curves begin

    @property
    def eligible(self) -> list[Candidate]:
        """Those that are allowed, in the order of `candidates`."""
        return [candidate for candidate in self.candidates if candidate in self.allowed]

    def agreement_of(self, first: Candidate, second: Candidate) -> float:
        return float(self.agreement[self.candidates.index(first), self.candidates.index(second)])


@dataclass(frozen=True)
class Reason:
    key: str  # in the results and the catalogues
    figures: Mapping[str, float]  # those that were compared


@dataclass(frozen=True)
class Verdict:
    best: Candidate
    basis: Basis
    reasons: tuple[Reason, ...]  # one for each step that was taken
    confidence: Confidence
    support: Mapping[Candidate, float]
    by_k: Mapping[int, Candidate]  # the one clustering that each K stands for
    runners_up: tuple[Candidate, ...]  # by the figure that decided
    views: tuple[Candidate, ...] = ()  # a coarser and a finer one, where they carry weight
    doubts: tuple[str, ...] = ()  # why it is not clear
    beyond: int | None = None  # a K outside the range that would have won
    shape: Candidate | None = None  # dense groups that no listed algorithm fits

    @property
    def runner_up(self) -> Candidate | None:
        return self.runners_up[0] if self.runners_up else None

    def figure(self, candidate: Candidate) -> float:
        """The one that decided."""
        return {"gaps": candidate.gap, "vote": self.support[candidate], "silhouette": candidate.silhouette or 0}[
            self.basis
        ]


@dataclass(frozen=True, eq=False)
class Clustering:
    """A candidate on all rows, with its indices."""

    candidate: Candidate
    labels: Labels
    model: Model | None
    terms: ClusterTerms | None
    values: Mapping[str, float | None]  # by index
    errors: Mapping[str, float]  # the gap's standard error; the half-width of an estimated silhouette's 95% interval
    widths: Floats  # the silhouettes of the scored rows
    noise: float  # as a share of the rows
    jaccard: Floats | None = None  # each cluster's stability, for the K's near the answer
    on_curve: bool = False  # its algorithm is shown at every K

    @property
    def algorithm(self) -> str:
        return self.candidate.algorithm

    @property
    def k(self) -> int:
        return self.candidate.k

    @property
    def given(self) -> bool:
        return self.candidate.is_given


@dataclass(frozen=True)
class Scored:
    """The rows whose silhouettes are computed. Each stands for `weights` rows of its stratum."""

    rows: Ints
    strata: Ints
    weights: Floats

    @property
    def is_whole(self) -> bool:
        return bool((self.weights == 1).all())

    def by_row(self, widths: Floats, count: int) -> Floats:
        """NaN for noise, and for rows that an estimate did not score."""
        every = np.full(count, np.nan)
        every[self.rows] = widths
        return every

    def mean(self, widths: Floats) -> tuple[float | None, float | None]:
        """The mean over all clustered rows and, for an estimate, the half-width of its 95% interval."""
        scored = ~np.isnan(widths)
        if not scored.any():
            return None, None
        mean = float(np.average(widths[scored], weights=self.weights[scored]))
        if self.is_whole:
            return mean, None
        shares = np.where(scored, widths - mean, 0) * self.weights / self.weights[scored].sum()
        taken = np.bincount(self.strata)
        shares -= (np.bincount(self.strata, shares) / taken)[self.strata]
        variance = (shares**2 * (1 - 1 / self.weights) * (taken / np.maximum(taken - 1, 1))[self.strata]).sum()
        return mean, float(1.96 * np.sqrt(variance))


@dataclass(frozen=True)
class Columns:
    values: Floats  # numbers in their own units, and categories as the numbers of their levels
    levels: Sequence[int]  # of each column; 0 for numbers
    by_median: frozenset[int] = frozenset()  # those too skewed for a mean
    amounts: frozenset[int] = frozenset()  # those whose sum means something
    weights: Floats | None = None  # of the rows


@dataclass(frozen=True)
class Profile:
    """Columns by cluster. In `means`, `quartiles` and `shares`, one more row is for all rows together."""

    means: Floats
    spread: Floats  # each column's standard deviation
    deviations: Floats  # of each cluster from the whole, in standard deviations of the values as they were clustered
    explained: Floats  # the share of each column's variation that lies between clusters
    quartiles: Mapping[int, Floats]
    shares: Mapping[int, Floats]  # of a category's levels
    totals: Mapping[int, Floats] = frozendict()  # each cluster's share of an amount's sum

    def typical(self, cluster: int, column: int) -> float:
        """The median where there are quartiles, and otherwise the mean."""
        return float(self.quartiles[column][cluster, 1] if column in self.quartiles else self.means[cluster, column])

    def direction(self, cluster: int, column: int) -> float:
        """Of the typical value from that of all rows. It can differ from that of the mean logarithm."""
        return float(np.sign(self.typical(cluster, column) - self.typical(-1, column)))


@dataclass(frozen=True)
class Trait:
    column: int
    deviation: float
    level: int | None


@dataclass(frozen=True)
class Condition:
    column: int
    relation: Literal["is", "above", "up_to"]
    value: float


@dataclass(frozen=True)
class Rule:
    conditions: Sequence[Condition]
    covers: float  # the share of the cluster's rows that meet them all
    purity: float  # the share of the rows that meet them all which are in the cluster


@dataclass(frozen=True)
class Projection:
    rows: Ints  # sorted
    xy: Floats
    kind: str  # line, columns, components, coordinates or contrasts
    shares: tuple[float, ...] = ()  # of the variance
    components: Floats | None = None  # to lay out by neighbours, where no plane can show so many clusters


@dataclass(frozen=True)
class Distances:
    """From one point to the other members of one cluster."""

    cluster: int
    count: int
    total: float
    first: Sequence[tuple[int, float]]  # the first rows, each with its distance

    @property
    def mean(self) -> float:
        return self.total / self.count


@dataclass(frozen=True)
class WorkedPoint:
    row: int
    role: str  # asked, typical, borderline or worst
    own: Distances | None  # None for noise
    others: Sequence[Distances]  # nearest first

    @property
    def cohesion(self) -> float | None:
        """a: the mean distance to the rest of its own cluster."""
        return self.own.mean if self.own and self.own.count else None

    @property
    def separation(self) -> float:
        """b: the nearest other cluster, by mean distance and not by centroid."""
        return self.others[0].mean

    @property
    def silhouette(self) -> float | None:
        a, b = self.cohesion, self.separation
        if self.own is None:
            return None
        return 0.0 if a is None or a == b else (b - a) / max(a, b)


@dataclass(frozen=True)
class Description:
    clustering: Clustering
    sizes: Ints
    silhouettes: Floats
    profile: Profile
    traits: Sequence[Sequence[Trait]]
    rules: Sequence[Rule | None]
    variance_share: Floats  # of the matrix, by column
    described: Profile | None  # the columns that were not clustered
    by_truth: Ints | None  # (clusters, classes) counts
    projection: Projection
    worked: Sequence[WorkedPoint]
    traits_by_k: Mapping[Clustering, Sequence[Sequence[Trait]]]  # of the K's near it
    described_by_k: Mapping[Clustering, Profile]


@dataclass(frozen=True)
class Analysis:
    ks: Sequence[int]  # as asked, or as widened
    clusterings: Sequence[Clustering]
    skipped: Sequence[int]  # K's that the data has too few distinct rows for
    picks: Mapping[str, Mapping[str, int | None]]  # by algorithm, then by index
    evidence: Evidence
    verdict: Verdict
    fitted_rows: Mapping[str, int]  # for the algorithms that fitted a sample
    shared_rows: int  # that the evidence was weighed on
    scored: Scored
    description: Description  # of the author's choice, or else of the recommendation

    def measured(self, found: Candidate) -> Clustering:
        return next(clustering for clustering in self.clusterings if clustering.candidate is found)
