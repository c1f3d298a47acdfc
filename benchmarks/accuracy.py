"""How often the verdict is right, beside the rules that people use today.

    python benchmarks/accuracy.py SUITE_FOLDER [--parts suite algorithms one-mode mixtures] [--no-peers]

SUITE_FOLDER holds NAME.data.gz and NAME.labelsN.gz files from Gagolewski's benchmark suite for clustering.
"""

import argparse
import warnings
from collections import Counter
from pathlib import Path

import numpy as np
from generated import ONE_MODE_KINDS, mixture, one_mode
from kneed import KneeLocator
from sklearn import metrics
from sklearn.cluster import HDBSCAN, KMeans
from sklearn.mixture import GaussianMixture

import report_gen

ALGORITHMS = ["kmeans", "ward", "gmm", "hdbscan"]
SCORES = {
    "silhouette": metrics.silhouette_score,
    "Calinski-Harabasz": metrics.calinski_harabasz_score,
    "Davies-Bouldin": lambda X, labels: -metrics.davies_bouldin_score(X, labels),
}


def peers(X, most):
    ks = range(1, most + 1)
    fits = [KMeans(k, random_state=0).fit(X) for k in ks]
    found = {name: max((fit.labels_ for fit in fits[1:]), key=lambda y: score(X, y)) for name, score in SCORES.items()}
    knee = KneeLocator(ks, [fit.inertia_ for fit in fits], curve="convex", direction="decreasing").knee
    found["kneed"] = fits[(knee or 1) - 1].labels_
    mixtures = [GaussianMixture(k, random_state=0).fit(X) for k in ks]
    found["Gaussian mixture, BIC"] = min(mixtures, key=lambda model: model.bic(X)).predict(X)
    found["HDBSCAN, defaults"] = HDBSCAN(copy=True).fit_predict(X)
    return found


def count(labels):
    return len(np.unique(labels[labels >= 0]))


def solves(labels, references):
    """A reference's K, and an adjusted Rand index of 0.7 against it, without its noise rows."""
    return any(
        count(labels) == truth.max() and metrics.adjusted_rand_score(truth[truth > 0], labels[truth > 0]) >= 0.7
        for truth in references
    )


def suite(folder):
    for file in sorted(folder.rglob("*.data.gz")):
        name = file.name.removesuffix(".data.gz")
        references = [np.loadtxt(path, dtype=int) for path in sorted(file.parent.glob(f"{name}.labels*.gz"))]
        most = max(20, 10 * int(np.ceil(0.15 * max(truth.max() for truth in references))))
        yield name, np.loadtxt(file), references, most


def run_suite(arguments, algorithms):
    tally, rival_right, rival_solved = Counter(), Counter(), Counter()
    for name, X, references, most in suite(arguments.folder):
        ks, right_ks = range(1, most + 1), {truth.max() for truth in references}
        report = report_gen.evaluate(X, k=ks, scale="none", algorithms=algorithms)
        found, solved = report.recommendation, solves(report.labels, references)
        clear, right = found.confidence == "clear", found.k in right_ks
        solvable = solves(report_gen.kmeans_sweep(X, [references[0].max()])[0].labels, references[:1])
        tally.update({"sets": 1, "right K": right, "solved": solved, "clear": clear, "clear, right K": clear and right})
        if solvable:
            tally.update(
                {"K-means can solve": 1, "of those, solved": solved, "of those, solved and clear": solved and clear}
            )
        print(f"  {name:18} {found.algorithm:8} K = {found.k:<3} {found.confidence:10} {'solved' * solved}", flush=True)
        for rule, labels in peers(X, most).items() if arguments.peers and algorithms == ["kmeans"] else ():
            rival_right[rule] += count(labels) in right_ks
            rival_solved[rule] += solves(labels, references)
    print(f"report-gen with {', '.join(algorithms)}:", ", ".join(f"{key} {int(n)}" for key, n in tally.items()))
    for rule in rival_right:
        print(f"{rule}: right K {rival_right[rule]}, solved {rival_solved[rule]}")


def run_one_mode(arguments):
    rng = np.random.default_rng(arguments.seed)
    for kind in ONE_MODE_KINDS:
        tables = (one_mode(kind, rng) for _ in range(arguments.sets // len(ONE_MODE_KINDS)))
        found = Counter(report_gen.evaluate(X).recommendation.confidence for X in tables)
        print(f"one mode, {kind}: {dict(found)}", flush=True)


def run_mixtures(arguments):
    rng, right = np.random.default_rng(arguments.seed), Counter()
    for _ in range(arguments.sets):
        X, truth = mixture(rng)
        found = report_gen.evaluate(X, k=range(1, 21), scale="none").recommendation
        right["report-gen"] += found.k == count(truth)
        right[f"  called {found.confidence}"] += 1
        right[f"  called {found.confidence}, right K"] += found.k == count(truth)
        for rule, labels in peers(X, 20).items() if arguments.peers else ():
            right[rule] += count(labels) == count(truth)
    print(f"right K in {arguments.sets} mixtures:", *(f"{rule}: {n}" for rule, n in right.items()), sep="\n")


PARTS = {
    "suite": lambda arguments: run_suite(arguments, ["kmeans"]),
    "algorithms": lambda arguments: run_suite(arguments, ALGORITHMS),
    "one-mode": run_one_mode,
    "mixtures": run_mixtures,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--no-peers", dest="peers", action="store_false")
    parser.add_argument("--sets", type=int, default=200, help="generated sets in each part")
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    for part in options.parts:
        PARTS[part](options)
