"""How often the verdict is right, beside the strongest form of each peer. It prints the tables of docs/accuracy.md.

    python benchmarks/accuracy.py --data FOLDER [--families FILE] [--parts ...]

FOLDER holds the folders that tasks.py describes. FILE is a module with lists NO_CLUSTERS, CONTINUA and CLUSTERS, such
as generated.py beside this one.
"""

import argparse
import runpy
import warnings
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
from generated import mixture
from peers import index_picks, table_peers
from sklearn.metrics import adjusted_rand_score
from tasks import GROUPS, drawn_sets, real_sets, subsets
from timing import table

import report_gen
from report_gen.engine.verdict import thresholds

SAME_CLUSTERS = 0.8  # the adjusted Rand index
SEEDS = 4  # on each real set, since one seed can be lucky
WHOLE_CLASS = 0.9  # of its rows, in one cluster
GRADES = defaultdict(list)  # for each kind of data and grade: whether K was right, whether it was or merged, the index


def count(labels):
    return len(np.unique(labels[labels >= 0]))


def verdict(X, **settings):
    report = report_gen.evaluate(X, explain=[], **settings)
    return report.recommendation, report.labels


def show(arguments, name, found, result):
    if arguments.verbose:
        print(f"  {name:18} {found.algorithm:14} K = {found.k:<3} {found.confidence:10} {result}", flush=True)


def agreement(labels, truths):
    """With the better of the labelings. Dropped rows and noise are one more cluster."""
    return max(adjusted_rand_score(truth, labels) for truth in truths)


def merges_whole_classes(labels, truth):
    counts = pd.crosstab(truth, labels).to_numpy()
    return count(labels) < count(truth) and counts.max(axis=1).sum() >= WHOLE_CLASS * len(labels)


def grade(kind, found, labels, truths):
    is_right = any(found.k == count(truth) for truth in truths)
    merges = any(merges_whole_classes(labels, truth) for truth in truths)
    GRADES[kind, found.confidence].append((is_right, is_right or merges, agreement(labels, truths)))


def run_tables(arguments):
    scores, same = defaultdict(lambda: defaultdict(list)), []
    for title, folder in GROUPS.items():
        for _, name, frame, truths, settings in real_sets(arguments.data / folder):
            found, labels = verdict(frame, **settings)
            grade("Real sets", found, labels, truths)
            seeded = [labels, *(verdict(frame, seed=seed, **settings)[1] for seed in range(1, SEEDS))]
            same += [adjusted_rand_score(*pair) >= SAME_CLUSTERS for pair in combinations(seeded, 2)]
            indices = [agreement(each, truths) for each in seeded]
            show(arguments, name, found, " ".join(f"{index:.2f}" for index in indices))
            scores[f"report-gen, mean of {SEEDS} seeds"][title].append(np.mean(indices))
            peers = table_peers(frame, settings, arguments.rscript) if arguments.peers else {}
            for rule, each in {"report-gen": labels, **peers}.items():
                scores[rule][title].append(agreement(each, truths))
    row = table("Rule", *(f"{title} ({len(scores['report-gen'][title])})" for title in GROUPS), "The last three")
    for rule, by_group in scores.items():
        groups = [by_group[title] for title in GROUPS]
        row(rule, *(f"{np.mean(each):.3f}" if len(each) else "" for each in (*groups, np.concatenate(groups[1:]))))
    print(f"\nThe same clusters with another seed: {sum(same)} of {len(same)} pairs of seeds.")


def run_subsets(arguments):
    for folder in GROUPS.values():
        for _, _, frame, truths, settings in subsets(real_sets(arguments.data / folder)):
            grade("Subsets of their classes", *verdict(frame, **settings), truths)


def run_suite(arguments):
    """Solved: a reference's K, and an adjusted Rand index of 0.7 against it, without its noise rows."""
    solved = Counter()
    for _, name, X, truths, settings in drawn_sets(arguments.data / "labelled"):
        found, labels = verdict(X, **settings)
        grade("Drawn sets", found, labels, truths)
        for rule, each in {"report-gen": labels, **(index_picks(X, settings["k"]) if arguments.peers else {})}.items():
            hit = any(count(each) == count(t) and adjusted_rand_score(t[t >= 0], each[t >= 0]) >= 0.7 for t in truths)
            solved[rule] += hit
            if rule == "report-gen":
                show(arguments, name, found, "solved" if hit else "")
        solved["sets"] += 1
    row = table("Rule", f"Solved, of {solved.pop('sets')}")
    for rule, n in solved.items():
        row(rule, n)


def run_cases(arguments):
    """Two tables of words: one has four classes, and the other has some."""
    for name in ("latent_classes", "words_only"):
        found, _ = verdict(pd.read_csv(arguments.data / "cases" / f"{name}.csv"), categorical="all")
        print(f"\n{name}: K = {found.k}, {found.confidence}.")


def run_families(arguments):
    module = runpy.run_path(arguments.families)
    row = table("Kind", "Right", "Wrong, by family")
    for kind in ("NO_CLUSTERS", "CONTINUA", "CLUSTERS"):
        wrong = Counter()
        for family in module[kind]:
            for seed in range(arguments.seed, arguments.seed + arguments.sets):
                X, truth = family(np.random.default_rng(seed))
                text = {"categorical": "all"} if isinstance(X, pd.DataFrame) else {}
                found, labels = verdict(X, **text)
                grade("Generated", found, labels, [np.zeros(len(X), int) if truth is None else truth])
                if not is_right(kind, found, labels, truth):
                    wrong[family.__name__] += 1
                    show(arguments, family.__name__, found, f"seed {seed}")
        total = len(module[kind]) * arguments.sets
        row(kind, f"{total - wrong.total()} of {total}", ", ".join(f"{name} {n}" for name, n in wrong.items()))


def is_right(kind, found, labels, truth):
    if kind == "CLUSTERS":
        return found.confidence != "none" and found.k == count(truth) and adjusted_rand_score(truth, labels) >= 0.8
    return found.confidence == "none" if kind == "NO_CLUSTERS" else found.confidence != "clear"


def run_mixtures(arguments):
    rng, right = np.random.default_rng(arguments.seed + 2027), Counter()
    for _ in range(10 * arguments.sets):
        X, truth = mixture(rng)
        found, labels = verdict(X, k="1..20", scale="none")
        grade("Generated", found, labels, [truth])
        for rule, each in {"report-gen": labels, **(index_picks(X, range(1, 21)) if arguments.peers else {})}.items():
            right[rule] += count(each) == count(truth)
    row = table("Rule", f"Right K, of {10 * arguments.sets} mixtures")
    for rule, n in right.items():
        row(rule, n)


def print_grades():
    row = table("Data", "Grade", "Verdicts", "Right K", "Right K, or whole classes merged", "Mean index")
    for (kind, confidence), results in sorted(GRADES.items()):
        right, merged, index = np.array(results).T
        row(kind, confidence, len(results), int(right.sum()), int(merged.sum()), f"{index.mean():.2f}")
    numbers = sum(np.size(value) for name, value in vars(thresholds).items() if name.isupper())
    print(f"\nNumbers in the verdict's thresholds: {numbers}.")


ON_DATA = {"tables": run_tables, "subsets": run_subsets, "suite": run_suite, "cases": run_cases}
PARTS = ON_DATA | {"families": run_families, "mixtures": run_mixtures}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path)
    parser.add_argument("--families", default=str(Path(__file__).with_name("generated.py")))
    parser.add_argument("--rscript", help="an Rscript that has mclust, to add it as a peer")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--no-peers", dest="peers", action="store_false")
    parser.add_argument("--sets", type=int, default=10, help="seeds of each family")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    for part in options.parts:
        if options.data or part not in ON_DATA:
            PARTS[part](options)
    print_grades()
