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


# Families for accuracy.py. Each takes a generator, and gives rows with their classes, or with None.


def one_cloud(rng):
    return one_mode(rng.choice(ONE_MODE_KINDS), rng), None


def survey(rng):
    return np.clip(np.round(3 + 0.8 * rng.normal(size=(600, 1)) + 0.8 * rng.normal(size=(600, 12))), 1, 5), None


def related_flags(rng):
    return 1 * (rng.normal(size=(800, 1)) + rng.normal(size=(800, 8)) > rng.normal(size=8)), None


def counts(rng):
    return rng.poisson(rng.gamma(2, 1, (1500, 1)) * rng.uniform(0.5, 4, 6)), None


def budget_shares(rng):
    return rng.dirichlet(np.ones(rng.integers(3, 7)), 2000), None


def arc(rng):
    angles = rng.uniform(0, 4, 1000)
    return np.column_stack([np.cos(angles), np.sin(angles), angles / 4]) + rng.normal(0, 0.12, (1000, 3)), None


def groups(rng, rows, k, columns, apart):
    classes = rng.choice(k, rows, p=rng.dirichlet(np.full(k, 12)))
    centers = apart / np.sqrt(2) * np.linalg.qr(rng.normal(size=(columns, columns)))[0][:k]
    return centers[classes] + rng.normal(size=(rows, columns)), classes


def amounts(rng):
    X, classes = groups(rng, 1500, 4, 6, 6)
    return np.exp(0.7 * X) * rng.uniform(1, 1000, 6), classes


def mistyped(rng):
    X, classes = groups(rng, 900, 3, 5, 7)
    X[rng.integers(900, size=4), rng.integers(5, size=4)] *= 1000
    return X, classes


def with_a_common_factor(rng):
    X, classes = groups(rng, 800, 3, 8, 6)
    return X + rng.normal(0, 3, (800, 1)) * rng.uniform(0.5, 1.5, 8), classes


def among_idle_columns(rng):
    X, classes = groups(rng, 700, 4, 4, 7)
    return np.hstack([X, rng.normal(0, 1.5, (700, 30))]), classes


NO_CLUSTERS = [one_cloud, survey, related_flags, counts, budget_shares]
CONTINUA = [arc]
CLUSTERS = [amounts, mistyped, with_a_common_factor, among_idle_columns]
