"""What the engine is asked, and what it answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from report_gen.engine.arrays import Floats, Ints, Labels, squared_lengths
from report_gen.engine.metrics import EUCLIDEAN, Metric

if TYPE_CHECKING:
    from report_gen.engine.algorithms import Method
    from report_gen.engine.describe.profiles import Profile
    from report_gen.engine.describe.projection import Level, Projection
    from report_gen.engine.describe.worked import WorkedPoint
    from report_gen.engine.evidence.shape import Shape
    from report_gen.engine.evidence.stability import Sensitivity, Stability
    from report_gen.engine.evidence.structure import Structure
    from report_gen.engine.evidence.valleys import Score
    from report_gen.engine.indices.estimate import Sample

Confidence: TypeAlias = Literal["clear", "ambiguous", "none"]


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


@dataclass(frozen=True)
class Question:
    values: Floats  # in original units
    points: Floats  # scaled; the one matrix behind every index
    ks: Sequence[int]
    methods: "Sequence[Method]"
    given: Mapping[str, Labels] = field(default_factory=dict)  # clusterings made elsewhere
    truth: Labels | None = None
    metric: Metric = EUCLIDEAN
    seed: int = 0
    exact: bool = False
    explain: Sequence[int] | None = None
    choose: int | None = None


@dataclass(frozen=True, eq=False)
class Clustering:
    algorithm: str  # or the name of a given column
    k: int
    labels: Labels
    given: bool
    terms: ClusterTerms | None
    values: Mapping[str, float | None]  # by index
    errors: Mapping[str, float]  # the gap's standard error; the half-width of an estimated silhouette's 95% interval
    widths: Floats  # the silhouettes of the scored rows
    noise: float  # as a share of the rows
    score: "Score | None"
    arguments: Mapping[str, Any]

    @property
    def full_score(self) -> "Score | None":
        """A given clustering has no elbow to measure, nor has a K above half the rows."""
        return self.score if self.score and self.score.sharpness and not self.given else None


@dataclass(frozen=True)
class Contender:
    """One algorithm's best clustering, or a given one."""

    clustering: Clustering
    path_silhouette: float


@dataclass(frozen=True)
class Verdict:
    best: Clustering
    runner_up: Clustering | None
    confidence: Confidence
    basis: Literal["score", "gaps", "bic", "silhouette"]  # what decided
    doubts: tuple[str, ...]  # why it is not clear
    beyond: int | None = None  # a K outside the range that scores higher


@dataclass(frozen=True)
class Dissent:
    """How the K that an index prefers relates to the recommended one."""

    index: str
    other: Clustering
    splits: Sequence[int]  # the pieces that each split cluster of the coarser falls into; empty if they are not nested


@dataclass(frozen=True)
class Analysis:
    clusterings: Sequence[Clustering]
    skipped: Sequence[int]  # K's that the data has too few distinct rows for
    picks: Mapping[str, Mapping[str, int | None]]  # by algorithm, then by index
    contenders: Sequence[Contender]
    agreement: Sequence[Sequence[float | None]]  # adjusted Rand index between the contenders
    verdict: Verdict
    dissent: Dissent | None
    structure: "Structure | None"
    shape: "Shape | None"
    sensitivity: "Sensitivity | None"
    fitted_rows: Mapping[str, int]  # for the algorithms that fitted a sample
    path_rows: int
    scored: "Sample"
    # The rest describes `detailed`, which is the author's choice or else the recommendation, beside `beside`.
    detailed: Clustering
    beside: Clustering | None
    overlap: Ints | None  # (clusters of `beside`, clusters of `detailed`) counts
    stability: "Stability | None"
    profile: "Profile"
    projection: "Projection"
    levels: "Sequence[Level]"
    worked: "Sequence[WorkedPoint]"
