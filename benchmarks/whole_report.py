"""The main table of docs/speed.md: python benchmarks/whole_report.py [PART ...]

A ratio is the baseline's time over report-gen's, and the baseline is three_curves.py unless stated.
 Commands are timed from process start, with HTML and PDF.
"""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

import kmedoids
import numpy as np
import pandas as pd
from sklearn.metrics import pairwise_distances, silhouette_score
from sklearn.mixture import GaussianMixture
from timing import COMMAND, best_threads, blobs, embeddings, run, seconds, table, timed, write_csv

import report_gen
from report_gen.config.schema import DatasetOptions
from report_gen.engine.algorithms import ALGORITHMS
from report_gen.engine.metrics import EUCLIDEAN
from report_gen.engine.sample import Sample
from report_gen.features.prepare import prepare
from report_gen.parallel.runner import local_threads
from report_gen.reading.frames import frame_table

TURNS = 5  # the two sides alternate, and the medians count
SCRIPT = [sys.executable, Path(__file__).with_name("three_curves.py")]


def command(folder, *datasets):
    (folder / "c.yaml").write_text(f"datasets: [{', '.join(datasets)}]")
    return [*COMMAND, folder / "c.yaml", "-o", folder, "--format", "html,pdf"]


def case(folder, rows, high, columns=16, make=blobs):
    data = folder / f"{rows}.csv"
    with ProcessPoolExecutor(1) as apart:  # a child reports at least the memory of its parent
        apart.submit(write_made, data, make, rows, columns).result()
    return [*SCRIPT, data, 2, high, folder], command(folder, f"{{path: {data.name}, k: 2..{high}}}")


def write_made(path, make, rows, columns):
    write_csv(path, make(rows, columns))


def whole(name, baseline, runs):
    memory = max(one.gigabytes for one in runs)
    return name, baseline, median(one.seconds for one in runs), f"{memory:.2f} GB"


def in_turns(folder, rows, high, columns=16, make=blobs):
    script, ours = case(folder, rows, high, columns, make)
    theirs, runs = zip(*((run(script).seconds, run(ours)) for _ in range(TURNS)), strict=True)
    return whole(f"{rows:,} × {columns:,} {make.__name__}, K = 2..{high}", median(theirs), runs)


def small(folder):
    yield in_turns(folder, 1_000, 10)
    yield in_turns(folder, 2_000, 99)


def first(folder):
    ours = case(folder, 1_000, 10)[1]
    cold, warm = (run(ours, NUMBA_CACHE_DIR=str(folder / "cache")).seconds for _ in range(2))
    yield "A warm run, against the first", cold, warm, f"{cold - warm:.1f} s of compiling"


def medium(folder):
    script, ours = case(folder, 20_000, 20)
    yield whole("20,000 × 16 blobs, K = 2..20", run(script).seconds, [run(ours) for _ in range(TURNS)])


def wide(folder):
    yield in_turns(folder, 2_000, 50, 384, embeddings)
    yield in_turns(folder, 1_560, 30, 617, embeddings)
    yield in_turns(folder, 100, 15, 10_000)


def long_and_wide(folder):
    script, ours = case(folder, 50_000, 50, 768, embeddings)
    theirs = run([*script, "--one-silhouette"])
    name = "50,000 × 768 embeddings, K = 2..50 (one K's silhouette × 49)"
    yield whole(name, theirs.seconds + float(theirs.output), [run(ours)])


def large(folder):
    script, ours = case(folder, 100_000, 20)
    theirs = run([*script, "--one-silhouette"])
    name = "100,000 × 16, exact (one K's silhouette × 19)"
    yield whole(name, theirs.seconds + float(theirs.output), [run(ours)])
    script, ours = case(folder, 1_000_000, 20)
    yield whole("1,000,000 × 16, against the bare fits", float(run([*script, "--fits-only"]).output), [run(ours)])


def huge(folder):
    runs = []
    for rows in (1_000_000, 10_000_000):
        pd.DataFrame(blobs(rows, 16)).add_prefix("c").to_parquet(folder / "data.parquet")
        runs.append(run(command(folder, "{path: data.parquet, k: 2..20}")))
    memory = f"{runs[1].gigabytes:.1f} GB against {runs[0].gigabytes:.2f} GB"
    yield "10,000,000 × 16 from Parquet, against ten runs on a million", 10 * runs[0].seconds, runs[1].seconds, memory


def datasets(folder):
    files = [f"{{path: {write_csv(folder / f'{seed}.csv', blobs(500, 8, 4, seed)).name}}}" for seed in range(20)]
    apart = sum(run(command(folder, file)).seconds for file in files)
    yield whole("Twenty datasets of 500 × 8, against twenty runs", apart, [run(command(folder, *files))])


def fitted(name, X, ks, **arguments):
    with local_threads() as runner:
        return ALGORITHMS[name](arguments).fit(Sample.whole(X - X.mean(axis=0), EUCLIDEAN, 0), ks, runner)


def algorithms(folder):
    X = blobs(20_000, 16)
    fitted("gmm", X[:200], [2]), fitted("kmedoids", X[:200], [2])

    ours, fits = timed(partial(fitted, "gmm", X, range(1, 21), covariance_type="full"))
    theirs, models = best_threads(lambda: [GaussianMixture(k, random_state=0).fit(X) for k in range(1, 21)])
    excess = max(fit.values["bic"] / models[fit.k - 1].bic(X) - 1 for fit in fits)
    yield "Full mixtures, K = 1..20 on 20,000 × 16, against scikit-learn", theirs, ours, f"BIC at worst {excess:+.3%}"

    def faster_pam():
        distances = pairwise_distances(X.astype(np.float32))
        return [kmedoids.fasterpam(distances, k, random_state=0).loss for k in range(2, 11)]

    ours, fits = timed(partial(fitted, "kmedoids", X, range(2, 11)))
    theirs, losses = timed(faster_pam)
    own = [pairwise_distances(X - X.mean(axis=0), fit.model.points).min(axis=1).sum() for fit in fits]
    excess = max(np.divide(own, losses)) - 1
    yield "K-medoids, K = 2..10 on 20,000 × 16, against FasterPAM", theirs, ours, f"loss at worst {excess:+.2%}"

    yield gower(X)


def gower(X):
    """Both sides start from the frame. The baseline's table is made once, and one silhouette stands for 19."""
    codes = (X[:, 12:] // 8).astype(int)
    frame = pd.DataFrame(X[:, :12]).add_prefix("c").join(pd.DataFrame(codes).add_prefix("level"))
    labels = {f"k{fit.k}": fit.labels for fit in report_gen.kmeans_sweep(X, range(2, 21))}

    def distances():
        numbers = pairwise_distances(X[:, :12] / np.ptp(X[:, :12], axis=0), metric="manhattan")
        for column in codes.T:
            numbers += column[:, None] != column
        return np.divide(numbers, 16, out=numbers)

    making, found = timed(distances)
    scoring, value = timed(partial(silhouette_score, found, labels["k8"], metric="precomputed"))

    def judge():
        settings = DatasetOptions(metric="gower", categorical=list(frame.columns[12:]))
        data = prepare(frame_table(frame, {}, None), settings, "")
        return report_gen.silhouette_sweep(data.encoder.apply(data.values), list(labels.values()), "manhattan")

    difference = abs(judge()[6].mean() - value)
    name = "Gower silhouettes of 19 clusterings, 20,000 rows, against a table and scikit-learn"
    return name, making + 19 * scoring, seconds(judge, 2), f"difference {difference:.0e}"


# A child process reports at least the memory of its parent, so the parts that make this one large come last.
PARTS = {part.__name__: part for part in (small, first, medium, wide, datasets, long_and_wide, large, huge, algorithms)}

if __name__ == "__main__":
    row = table("Work", "Baseline", "report-gen", "Ratio", "Peak memory, or quality")
    with tempfile.TemporaryDirectory() as temporary:
        run(case(Path(temporary), 300, 25, 120, embeddings)[1])  # compile
        for part in sys.argv[1:] or PARTS:
            for name, baseline, ours, remark in PARTS[part](Path(temporary)):
                row(name, f"{baseline:.2f} s", f"{ours:.2f} s", f"{baseline / ours:.2f}×", remark)
