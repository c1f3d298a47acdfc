"""The geometry behind the figures: a plane to draw rows in, and how clusters split as K grows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from report_gen.engine.arrays import Floats, Ints, Labels, random_stream
from report_gen.engine.indices.agreement import cross_table
from report_gen.engine.indices.estimate import stratified
from report_gen.engine.results import Clustering, Question

DRAWN_ROWS = 3_000
DRAWN_TABLE_ROWS = 600
MOST_LEVELS = 9


@dataclass(frozen=True)
class Projection:
    rows: Ints  # sorted
    xy: Floats
    shares: tuple[float, ...]  # of the variance, for principal components; empty where the axes are the columns


@dataclass(frozen=True)
class Level:
    k: int
    within: Ints  # (its clusters, the detailed clusters) counts
    flows: Ints | None  # (the previous level's clusters, its clusters) counts


def project(question: Question, points: Floats, labelings: Sequence[Labels], needed: Sequence[int]) -> Projection:
    size = DRAWN_TABLE_ROWS if question.metric.is_table else DRAWN_ROWS
    rows = np.arange(len(points))
    if len(rows) > size:
        rows = np.union1d(stratified(labelings, question.seed, size).rows, np.array(needed, dtype=int))
    if question.metric.is_table:  # classical scaling (Torgerson 1952)
        squared = points[np.ix_(rows, rows)] ** 2
        squared -= squared.mean(axis=0)
        strengths, axes = np.linalg.eigh(-(squared - squared.mean(axis=1)[:, None]) / 2)
        xy = axes[:, :-3:-1] * np.sqrt(np.maximum(strengths[:-3:-1], 0))
    elif points.shape[1] == 1:
        heights = random_stream(question.seed, "jitter").random(len(rows))
        return Projection(rows, np.column_stack([question.values[rows], heights]), ())
    elif points.shape[1] == 2:
        return Projection(rows, (question.values if question.metric.by_direction else question.points)[rows], ())
    else:
        xy, strengths = _principal_components(points[rows] - points[rows].mean(axis=0))
    xy *= np.where(xy[abs(xy).argmax(axis=0), [0, 1]] < 0, -1, 1)  # an axis's sign is arbitrary, so fix it
    return Projection(rows, xy, tuple(np.maximum(strengths[:-3:-1], 0) / np.maximum(strengths, 0).sum()))


def _principal_components(centred: Floats) -> tuple[Floats, Floats]:
    if centred.shape[1] > len(centred):
        strengths, axes = np.linalg.eigh(centred @ centred.T)
        return axes[:, :-3:-1] * np.sqrt(np.maximum(strengths[:-3:-1], 0)), strengths
    strengths, axes = np.linalg.eigh(centred.T @ centred)
    return centred @ axes[:, :-3:-1], strengths


def split_levels(clusterings: Sequence[Clustering], detailed: Clustering) -> list[Level]:
    """The K's around the detailed one, from the same algorithm."""
    curve = [found for found in clusterings if found.algorithm == detailed.algorithm]
    end = min(len(curve), max(curve.index(detailed) + 4, 7))
    curve = curve[max(0, end - MOST_LEVELS) : end]
    if len(curve) < 2:
        return []
    flows = [None, *(cross_table(before.labels, after.labels) for before, after in pairwise(curve))]
    steps = zip(curve, flows, strict=True)
    return [Level(found.k, cross_table(found.labels, detailed.labels), flow) for found, flow in steps]
