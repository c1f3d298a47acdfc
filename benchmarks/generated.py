"""Generated data with a known answer."""

import numpy as np

ONE_MODE_KINDS = ("uniform", "normal", "correlated", "log-normal", "Student t")


def one_mode(kind, rng):
    """100 to 5,000 rows of 2 to 25 columns, with no clusters."""
    rows, columns = (round(np.exp(rng.uniform(np.log(low), np.log(high)))) for low, high in ((100, 5000), (2, 25)))
    normal = rng.normal(size=(rows, columns))
    shared = rng.choice([0, rng.uniform(0.3, 0.9)])
    related = np.sqrt(1 - shared) * normal + np.sqrt(shared) * rng.normal(size=(rows, 1))
    if kind == "uniform":
        return rng.random((rows, columns))
    if kind == "correlated":
        return normal @ rng.normal(size=(columns, columns))
    if kind == "log-normal":
        return np.exp(rng.uniform(0.5, 1.3) * related)
    if kind == "Student t":
        freedom = rng.choice([2, 3, 5])
        return related / np.sqrt(rng.chisquare(freedom, (rows, rng.choice([1, columns]))) / freedom)
    return normal


def mixture(rng):
    """Gaussian clusters of varied number, overlap, balance, spread, shape and dimension, with their labels."""
    k, columns = rng.integers(2, 13), rng.choice([2, 3, 5, 10, 25])
    shares = rng.dirichlet(np.full(k, rng.choice([3, 100])))
    sizes = np.maximum(15, shares * k * rng.choice([40, 80, 160])).astype(int)
    spreads = np.exp(rng.uniform(-1, 1, k) * rng.choice([0, 0.4]))
    apart = rng.uniform(3.5, 7)  # the least distance between centres, in standard deviations
    centers, box = np.empty((0, columns)), apart / np.sqrt(columns) * rng.uniform(1, 4)
    while len(centers) < k:
        center, box = rng.uniform(0, box, columns), box * 1.01
        needed = apart * (spreads[: len(centers)] + spreads[len(centers)]) / 2
        if (np.linalg.norm(centers - center, axis=1) >= needed).all():
            centers = np.vstack([centers, center])
    stretch, parts = rng.choice([0, 0.5]), []
    for size, spread, center in zip(sizes, spreads, centers, strict=True):
        rotation = np.linalg.qr(rng.normal(size=(columns, columns)))[0]
        axes = spread * np.exp(rng.uniform(-stretch, stretch, columns))
        parts.append(center + (rng.normal(size=(size, columns)) * axes) @ rotation)
    return np.vstack(parts), np.repeat(np.arange(k), sizes)
