"""The two sweeps beside their peers, for K = 2..20: python benchmarks/kernels.py [kmeans silhouette limits]

A peer's silhouette time is that of one K, multiplied by the number of K's.
"""

import argparse
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import kmedoids
import numpy as np
from numba import njit
from sklearn.cluster import KMeans
from sklearn.datasets import load_digits
from sklearn.metrics import pairwise_distances, silhouette_samples
from threadpoolctl import threadpool_limits
from timing import best_threads, blobs, run, seconds, table

from report_gen import kmeans_sweep, silhouette_sweep

KS, ROWS, CORES = range(2, 21), 20_000, os.process_cpu_count()


def kmeans(intelex):
    heads = ["KMeans(n_init=10)", *(["intelex, n_init=10"] if intelex else [])]
    row = table("Data", "kmeans_sweep", *heads, "Mean SSE against scikit-learn's")
    sets = {f"{ROWS:,} × {columns}": blobs(ROWS, columns) for columns in (2, 16, 128)}
    sets |= {f"{ROWS:,} × 16, uniform": np.random.default_rng(0).random((ROWS, 16)), "digits": load_digits().data}
    for name, X in sets.items():
        ours = seconds(partial(kmeans_sweep, X, KS))
        theirs, inertias = best_threads(lambda X=X: [KMeans(k, n_init=10, random_state=0).fit(X).inertia_ for k in KS])
        peers = [theirs, intelex_seconds(intelex, X)] if intelex else [theirs]
        change = np.mean([fit.sse for fit in kmeans_sweep(X, KS)]) / np.mean(inertias) - 1
        row(name, f"{ours:.2f} s", *(against(peer, ours) for peer in peers), f"{change:+.3%}")


def intelex_seconds(python, X):
    with tempfile.NamedTemporaryFile(suffix=".npy") as file:
        np.save(file.name, X)
        return float(run([python, Path(__file__).with_name("intelex_peer.py"), file.name, *KS]).output)


def silhouette():
    row = table("Data", "Metric", "silhouette_sweep", "silhouette_samples", "kmedoids", "Largest difference")
    cases = [(2, "euclidean"), (16, "euclidean"), (128, "euclidean"), (16, "manhattan"), (16, "cosine")]
    for columns, metric in [*cases, (384, "cosine"), (16, "precomputed")]:
        X = blobs(ROWS // 2 if metric == "precomputed" else ROWS, columns)
        labelings = [fit.labels for fit in kmeans_sweep(X, KS)]
        X = pairwise_distances(X) if metric == "precomputed" else X
        ours = seconds(partial(silhouette_sweep, X, labelings, metric), 5)
        theirs = partial(silhouette_samples, X, labelings[9], metric=metric)
        difference = abs(silhouette_sweep(X, labelings, metric)[9] - theirs()).max()
        # kmedoids takes a table of distances, which is made once for all K's.
        making = 0 if metric == "precomputed" else seconds(partial(pairwise_distances, X, metric=metric), 1)
        distances = X if metric == "precomputed" else pairwise_distances(X, metric=metric)
        rust = seconds(partial(kmedoids.silhouette, distances, labelings[9].astype(np.uint64), n_cpu=CORES), 2)
        peers = seconds(theirs, 2) * len(KS), making + rust * len(KS)
        shape = "{:,} × {:,}".format(*X.shape)
        row(shape, metric, f"{ours:.3f} s", *(against(peer, ours) for peer in peers), f"{difference:.0e}")


@njit(nogil=True)
def roots(values, sums, repeats):
    for _ in range(repeats):
        for place in range(len(values)):
            sums[place] += np.sqrt(values[place])


def limits():
    """The kernel beside loops that do nothing but its square roots, and nothing but multiply-adds, on all cores."""
    square = np.ones((1500, 1500))
    with ThreadPoolExecutor(CORES) as pool, threadpool_limits(1):
        rooting = seconds(lambda: list(pool.map(lambda _: roots(np.ones(512), np.ones(512), 400_000), range(CORES))))
        multiplying = seconds(lambda: list(pool.map(lambda _: square @ square, range(CORES))))
    root_rate, product_rate = CORES * 512 * 400_000 / rooting, CORES * 1500**3 / multiplying
    print(f"\n{root_rate / 1e9:.1f} billion square roots, or {product_rate / 1e9:.0f} billion multiply-adds, a second")
    row = table("Data", "Kernel", "Square roots alone", "Multiply-adds alone", "Share of the limit (their sum)")
    for columns in (2, 16, 128):
        X = blobs(50_000, columns)
        ours = seconds(partial(silhouette_sweep, X, [fit.labels for fit in kmeans_sweep(X, KS)]))
        floors = len(X) ** 2 / 2 / root_rate, len(X) ** 2 / 2 * columns / product_rate
        row(f"50,000 × {columns}", *(f"{time:.2f} s" for time in (ours, *floors)), f"{sum(floors) / ours:.0%}")


def against(peer, ours):
    return f"{peer:.1f} s ({peer / ours:.{int(peer < 20 * ours)}f}×)"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=["kmeans", "silhouette", "limits"])
    parser.add_argument("--intelex", help="a Python that has scikit-learn-intelex, to add it as a peer")
    options = parser.parse_args()
    parts = {"kmeans": partial(kmeans, options.intelex), "silhouette": silhouette, "limits": limits}
    for part in options.parts or parts:
        parts[part]()
