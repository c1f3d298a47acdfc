"""Rows to fit and to weigh evidence on, with the components and the neighbour graph that all candidates share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
lazy from scipy.sparse import csr_array

from report_gen.engine.arrays import (
    Floats,
    Ints,
    Labels,
    compacted,
    from_products,
    principal_axes,
    random_stream,
)
from report_gen.engine.kernels import neighbours
from report_gen.engine.metrics import Metric
from report_gen.engine.steps import spread_over_steps

MOST_COMPONENTS = 30
ROWS_PER_COMPONENT = 5
SORTED_ROWS = 100_000
LINKS = 10


def shared_size(columns: int) -> int:
    """The rows that all algorithms are compared on. Shapes in few columns need the most."""
    return 4_000 if columns <= 3 else 2_000


@dataclass(frozen=True)
class Graph:
    neighbours: Labels  # of each row, nearest first
    distances: Floats  # as the kernels measure them, so squared where the metric takes a root


@dataclass(frozen=True, eq=False)
class Sample:
    rows: Ints  # their places among all rows
    points: Floats  # for a table of distances, the table among them
    metric: Metric
    seed: int
    population: int  # the number of all rows
    categories: Sequence[slice] = ()  # the coordinates of each category

    @classmethod
    def whole(cls, points: Floats, metric: Metric, seed: int, categories: Sequence[slice] = ()) -> Sample:
        return cls(np.arange(len(points)), points, metric, seed, len(points), categories)

    def draw(self, size: int) -> Sample:
        """Up to `size` rows in random order. A larger draw begins with a smaller one."""
        order = np.arange(len(self.rows))
        if len(order) <= SORTED_ROWS and not self.metric.is_table:  # so that the order of the file does not matter
            order = np.argsort(self.points @ np.random.default_rng(0).normal(size=self.points.shape[1]), kind="stable")
        return self.take(order[random_stream(self.seed, "sample").permutation(len(order))[:size]])

    def head(self, size: int) -> Sample:
        """If that is all of it, what was worked out already is kept."""
        return self if size >= len(self.rows) else self.take(np.arange(size))

    def take(self, positions: Ints) -> Sample:
        points = self.points[np.ix_(positions, positions)] if self.metric.is_table else self.points[positions]
        return replace(self, rows=self.rows[positions], points=points)

    @cached_property
    def _twins(self) -> Ints:
        """The same number for identical rows."""
        numbers: dict[bytes, int] = {}
        return np.array([numbers.setdefault(row.tobytes(), len(numbers)) for row in self.points + 0.0])

    def reunited(self, labels: Labels) -> Labels:
        """Identical rows take the cluster that most of them have. A graph of neighbours can part them."""
        count = int(self._twins.max()) + 1
        if count == len(labels):
            return labels
        votes = np.zeros((count, labels.max() + 2), dtype=np.int32)
        np.add.at(votes, (self._twins, labels + 1), 1)
        return compacted(votes.argmax(axis=1)[self._twins] - 1)

    @cached_property
    def plain(self) -> Floats:
        """Coordinates for every row. A table of distances gets them by classical scaling (Torgerson 1952)."""
        if not self.metric.is_table:
            return self.points
        squared = self.points**2
        squared -= squared.mean(axis=0)
        return from_products(-(squared - squared.mean(axis=1)[:, None]) / 2, MOST_COMPONENTS)

    @cached_property
    def _spread(self) -> tuple[Floats, Floats]:
        if self.plain.shape[1] > 2 * MOST_COMPONENTS:  # components then sum so many steps that they have none
            return self.plain, np.zeros(self.plain.shape[1])
        return spread_over_steps(self.plain, random_stream(self.seed, "steps"))

    @property
    def smooth(self) -> Floats:
        """The coordinates, spread over their steps."""
        return self._spread[0]

    @property
    def step_variances(self) -> Floats:
        return self._spread[1]

    @cached_property
    def axes(self) -> Floats:
        """The leading principal axes, as columns."""
        return principal_axes(self.plain, min(MOST_COMPONENTS, max(2, len(self.rows) // ROWS_PER_COMPONENT)))

    @cached_property
    def components(self) -> Floats:
        return np.asarray((self.plain - self.plain.mean(axis=0)) @ self.axes)

    @cached_property
    def smooth_components(self) -> Floats:
        return np.asarray((self.smooth - self.smooth.mean(axis=0)) @ self.axes)

    @cached_property
    def kernel_input(self) -> tuple[Floats, int]:
        """The rows as the neighbour kernels take them, and how to measure between them."""
        if self.metric.is_table:
            return self.points, neighbours.TABLE
        if self.metric.is_absolute:
            return np.ascontiguousarray(self.smooth.T), neighbours.ABSOLUTE
        return np.ascontiguousarray(self.smooth_components.T), neighbours.SQUARED

    def nearest(self, count: int) -> Graph:
        return Graph(*neighbours.nearest_neighbours(*self.kernel_input, count))

    @cached_property
    def graph(self) -> Graph:
        return self.nearest(min(len(self.rows) - 1, LINKS))

    @property
    def links(self) -> Labels:
        """Each row's nearest neighbours; fewer in a short table, so that they can stay within a cluster."""
        return self.graph.neighbours[:, : min(LINKS, max(2, len(self.rows) // 8))]

    @cached_property
    def walk(self) -> tuple[Any, Floats]:
        """The links both ways, each over the roots of its ends' degrees; and the vector that they leave as it is."""
        count, links = len(self.rows), self.links
        matrix = csr_array((np.ones(links.size), links.ravel(), np.arange(count + 1) * links.shape[1]), (count, count))
        matrix = matrix + matrix.T
        roots = np.sqrt(matrix.sum(axis=1))
        return csr_array(matrix / roots / roots[:, None]), roots / np.linalg.norm(roots)
