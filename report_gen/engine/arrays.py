"""Array types, and the few operations on points and labels that every part of the engine needs."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

type Floats = NDArray[np.float64]
type Ints = NDArray[np.integer]
type Labels = NDArray[np.int32]  # 0 to K − 1, or NOISE

NOISE = -1
COMPONENTS = 50  # that a wide matrix is searched in


def as_matrix(values: ArrayLike) -> Floats:
    """A finite float matrix with one row per point; a flat array is one column."""
    if np.ma.is_masked(values):
        raise ValueError("X has masked cells; remove their rows or fill them")
    matrix = np.ascontiguousarray(values, dtype=np.float64)
    if matrix.ndim == 1:
        matrix = matrix[:, None]
    if matrix.ndim != 2 or matrix.size == 0:
        raise ValueError(f"X must have rows and columns, but its shape is {matrix.shape}")
    if not np.isfinite(matrix).all():
        row, column = np.argwhere(~np.isfinite(matrix))[0]
        raise ValueError(f"X[{row}, {column}] is {matrix[row, column]}; remove or fill it")
    return matrix


def middle(points: Floats) -> Floats:
    """A point inside the bulk of the data. Subtracting it keeps products of coordinates accurate."""
    spread_out = points[:: max(1, len(points) // 256)]
    return np.asarray(np.sort(spread_out, axis=0)[len(spread_out) // 2])


def binary_unit(points: Floats) -> float:
    """A power of two near the largest value. Dividing by it is exact, and keeps squares within range."""
    return float(np.ldexp(0.5, np.frexp(max(points.max(), -points.min()))[1]))


def unit_rows(points: Floats) -> Floats:
    """Rows scaled to length one. A row of zeros stays as it is."""
    points = points / binary_unit(points)
    lengths = np.sqrt(squared_lengths(points))
    points /= np.where(lengths > 0, lengths, 1)[:, None]
    return points


def directions(points: Floats) -> Floats:
    """Unit rows without their last few bits, so that multiples of one row are identical and not tiny clusters."""
    return unit_rows(points).round(13)


def squared_lengths(points: Floats) -> Floats:
    return np.asarray(np.einsum("ij,ij->i", points, points))


def distinct_rows(points: Floats, enough: int) -> int:
    """How many different rows there are, counting no further than `enough`."""
    if len({row.tobytes() for row in points[: 4 * enough] + 0.0}) >= enough:  # adding 0 makes −0 into 0
        return enough
    return min(len(np.unique(points, axis=0)), enough)


def size_numbers(labels: Ints, k: int) -> Labels:
    """Each cluster's place in the fixed order: largest first, ties in order of first row. NOISE indexes the last."""
    sizes = np.bincount(labels + 1, minlength=k + 1)[1:]
    first = np.full(k + 1, len(labels))
    if len(np.unique(sizes)) < k:
        np.minimum.at(first, labels, np.arange(len(labels)))
    numbers = np.full(k + 1, NOISE, dtype=np.int32)
    numbers[np.lexsort((first[:-1], -sizes))] = np.arange(k)
    return numbers


def cluster_sizes(labels: Ints) -> Ints:
    return np.bincount(labels + 1)[1:]


def random_stream(seed: int, purpose: str, *index: int) -> np.random.Generator:
    """Random numbers that depend on what they are for, not on which task ran first."""
    return np.random.default_rng([seed, *index, *purpose.encode()])


def sample_rows(count: int, most: int, rng: np.random.Generator) -> Ints:
    """Every row, or a random `most` of them, in order."""
    return np.arange(count) if count <= most else np.sort(rng.choice(count, most, replace=False))


def compacted(labels: Ints) -> Labels:
    """The same clusters in the same order, numbered without gaps."""
    numbers = np.append(np.cumsum(cluster_sizes(labels) > 0) - 1, NOISE).astype(np.int32)
    return numbers[labels]


def skewness(values: Floats) -> Floats:
    """Along the last axis."""
    centred = values - values.mean(axis=-1, keepdims=True)
    spread = centred.std(axis=-1, keepdims=True)
    scores = centred / np.where(spread > 0, spread, np.inf)
    return np.asarray((scores * scores * scores).mean(axis=-1))


def principal_axes(points: Floats, most: int) -> Floats:
    """The directions of the largest variance, as columns. Those without any variance are left out."""
    centred = points - points.mean(axis=0)
    if not centred.any():
        return np.eye(points.shape[1], 1)
    centred /= binary_unit(centred)
    wide = centred.shape[1] > len(centred)
    strengths, axes = np.linalg.eigh(centred @ centred.T if wide else centred.T @ centred)
    axes = axes[:, np.flatnonzero(strengths > 1e-12 * strengths[-1])[::-1][:most]]
    if wide:
        axes = centred.T @ axes
        axes /= np.linalg.norm(axes, axis=0)
    signs = np.sign(axes[abs(axes).argmax(axis=0), np.arange(axes.shape[1])])  # an axis's sign is arbitrary, so fix it
    return np.asarray(axes * signs)


def reduced(points: Floats, most: int = COMPONENTS) -> Floats:
    """A wide matrix as its leading principal components, in which a search is far quicker."""
    if points.shape[1] <= 2 * most:
        return points
    centred = points - points.mean(axis=0)
    if len(points) > points.shape[1]:
        return np.asarray(centred @ principal_axes(points, most))
    return from_products(centred @ centred.T, most)


def from_products(products: Floats, most: int) -> Floats:
    """The leading components of centred rows that have these products with each other."""
    strengths, axes = np.linalg.eigh(products)
    kept = np.flatnonzero(strengths >= 1e-12 * strengths[-1])[::-1][:most]
    return np.ascontiguousarray(axes[:, kept] * np.sqrt(abs(strengths[kept])))
