"""How often the verdict is right, beside the strongest form of each peer. It prints the tables of docs/accuracy.md.

    python benchmarks/accuracy.py --tables FOLDER [FOLDER ...] --suite FOLDER --families FILE [--parts ...]

A table is a CSV whose columns `class` and `class2` are the known classes. The suite is Gagolewski's: NAME.data.gz and
NAME.labelsN.gz. FILE is a module with lists NO_CLUSTERS, CONTINUA and CLUSTERS, such as generated.py beside this one.
"""

import argparse
import runpy
import tempfile
import warnings
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
from generated import mixture
from peers import index_picks, table_peers
from sklearn.metrics import adjusted_rand_score
from timing import table

import report_gen

CLEAR = Counter()  # verdicts called clear, and those of them with the right K


def count(labels):
    return len(np.unique(labels[labels >= 0]))


def verdict(X, right_ks=None, **settings):
    report = report_gen.evaluate(X, explain=[], **settings)
    found = report.recommendation
    if right_ks is not None and found.confidence == "clear":
        CLEAR.update(called=1, right=found.k in right_ks)
    return found, report.labels


def show(arguments, name, found, result):
    if arguments.verbose:
        print(f"  {name:18} {found.algorithm:14} K = {found.k:<3} {found.confidence:10} {result}", flush=True)


def agreement(labels, truths):
    """With the better of the labelings. Dropped rows and noise are one more cluster."""
    return max(adjusted_rand_score(truth, labels) for truth in truths)


def real_tables(folder):
    for path in sorted(folder.glob("*.csv*")):
        frame = pd.read_csv(path)
        truths = [pd.factorize(frame.pop(name))[0] for name in ("class", "class2") if name in frame]
        has_text = frame.select_dtypes("number").shape != frame.shape
        yield path.name.split(".csv")[0], frame, truths, {"k": "1..15", "categorical": "all" if has_text else []}


def run_tables(arguments):
    for folder in arguments.tables:
        scores, unfound = {"report-gen": []}, []
        for name, frame, truths, settings in real_tables(folder):
            found, labels = verdict(frame, {count(truth) for truth in truths}, **settings)
            scores["report-gen"].append(agreement(labels, truths))
            show(arguments, name, found, f"{scores['report-gen'][-1]:.2f}")
            unfound += [name] if found.confidence == "none" else []
            for rule, theirs in table_peers(frame, settings, arguments.rscript).items() if arguments.peers else ():
                scores.setdefault(rule, []).append(agreement(theirs, truths))
        row = table(f"Rule, on {len(scores['report-gen'])} tables in {folder.name}", "Mean adjusted Rand index")
        for rule, values in scores.items():
            row(rule, f"{np.mean(values):.3f}")
        print(f"\nCalled none: {', '.join(unfound)}")


def run_repeats(arguments):
    """The same K, and the same answer on whether there is structure."""
    same = Counter()
    for folder in arguments.tables:
        for name, frame, _, settings in real_tables(folder):
            runs = {"first": (frame, 0), "another seed": (frame, 1), "another row order": (frame[::-1], 0)}
            found = {change: verdict(X, seed=seed, **settings)[0] for change, (X, seed) in runs.items()}
            for change, other in found.items():
                alike = (other.k, other.confidence == "none") == (found["first"].k, found["first"].confidence == "none")
                same.update(
                    {
                        change: alike,
                        f"{change}, with the same confidence": alike and other.confidence == found["first"].confidence,
                    }
                )
                if not alike:
                    show(arguments, name, other, f"under {change}; first {found['first']}")
    print(*(f"{change}: {n} of {same['first']}" for change, n in same.items() if "first" not in change), sep="\n")


def run_suite(arguments):
    """Solved: a reference's K, and an adjusted Rand index of 0.7 against it, without its noise rows."""
    solved = Counter()
    for file in sorted(arguments.suite.rglob("*.data.gz")):
        name, X = file.name.removesuffix(".data.gz"), np.loadtxt(file)
        truths = [np.loadtxt(path, dtype=int) for path in sorted(file.parent.glob(f"{name}.labels*.gz"))]
        ks = range(1, max(20, 10 * int(np.ceil(0.15 * max(truth.max() for truth in truths)))) + 1)
        found, labels = verdict(X, {truth.max() for truth in truths}, k=ks, scale="none")
        for rule, each in {"report-gen": labels, **(index_picks(X, ks) if arguments.peers else {})}.items():
            hit = any(count(each) == t.max() and adjusted_rand_score(t[t > 0], each[t > 0]) >= 0.7 for t in truths)
            solved[rule] += hit
            if rule == "report-gen":
                show(arguments, name, found, "solved" if hit else "")
        solved["sets"] += 1
    row = table("Rule", f"Solved, of {solved.pop('sets')}")
    for rule, n in solved.items():
        row(rule, n)


def run_families(arguments):
    module = runpy.run_path(arguments.families)
    row = table("Kind", "Right", "Wrong, by family")
    for kind in ("NO_CLUSTERS", "CONTINUA", "CLUSTERS"):
        wrong = Counter()
        for family in module[kind]:
            for seed in range(arguments.seed, arguments.seed + arguments.sets):
                X, truth = family(np.random.default_rng(seed))
                text = {"categorical": "all"} if isinstance(X, pd.DataFrame) else {}
                found, labels = verdict(X, set() if truth is None else {count(truth)}, **text)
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
        _, labels = verdict(X, {count(truth)}, k="1..20", scale="none")
        for rule, each in {"report-gen": labels, **(index_picks(X, range(1, 21)) if arguments.peers else {})}.items():
            right[rule] += count(each) == count(truth)
    row = table("Rule", f"Right K, of {10 * arguments.sets} mixtures")
    for rule, n in right.items():
        row(rule, n)


def run_drift(arguments):
    """A model of each family's first half meets its second half, and then rows in which one share is 10 points off."""
    module, tally = runpy.run_path(arguments.families), Counter()
    rng = np.random.default_rng(arguments.seed)
    with tempfile.TemporaryDirectory() as folder:
        for family in (*module["NO_CLUSTERS"], *module["CONTINUA"], *module["CLUSTERS"]):
            for _ in range(arguments.sets):
                frame = pd.DataFrame(family(rng)[0]).sample(frac=1, random_state=rng).add_prefix("c")
                fitted = report_gen.evaluate(frame[::2], categorical=list(frame.select_dtypes(exclude="number")))
                model = fitted.save(Path(folder, "x.model.json"))
                tally.update(same=1, alarms=report_gen.evaluate(frame[1::2], model=model).drift["found"])
                tally.update(rows=len(fitted.labels), kept=int((fitted.assign(frame[::2]) == fitted.labels).sum()))
        for _ in range(10 * arguments.sets):
            k = rng.integers(2, 7)
            shares, centers = rng.dirichlet(np.full(k, 12)), 4 * np.eye(k, 6)
            moved = shares * (0.9 - shares[0]) / (1 - shares[0]) + np.eye(k)[0] * 0.1 / (1 - shares[0])
            then, now = (centers[rng.choice(k, 1000, p=p)] + rng.normal(size=(1000, 6)) for p in (shares, moved))
            report_gen.evaluate(then, k=int(k), algorithms="kmeans").save(model)
            tally.update(shifted=1, found=report_gen.evaluate(now, model=model).drift["found"])
    print(
        f"\nFalse alarms: {tally['alarms']} of {tally['same']}. Shifts found: {tally['found']} of {tally['shifted']}."
    )
    print(f"Rows that got their own cluster again: {tally['kept']:,} of {tally['rows']:,}.")


PARTS = {
    "drift": run_drift,
    "tables": run_tables,
    "suite": run_suite,
    "families": run_families,
    "mixtures": run_mixtures,
    "repeats": run_repeats,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=Path, nargs="+", default=[])
    parser.add_argument("--suite", type=Path)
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
        if part != "suite" or options.suite:
            PARTS[part](options)
            print(f"\nSo far, `clear` had the right K {CLEAR['right']} times of {CLEAR['called']}.")
