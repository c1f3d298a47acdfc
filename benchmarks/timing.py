"""What the timing benchmarks share."""

import compileall
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from sklearn.datasets import make_blobs
from threadpoolctl import threadpool_limits

# As installing does. Where no bytecode is written, a checkout would be parsed again on every run.
compileall.compile_dir(Path(find_spec("report_gen").origin).parent, quiet=1)
COMMAND = [sys.executable, "-m", "report_gen", "--quiet"]


def blobs(rows, columns, centers=8, seed=0):
    return make_blobs(rows, n_features=columns, centers=centers, cluster_std=2.0, random_state=seed)[0]


def embeddings(rows, columns, topics=20, seed=0):
    """Unit vectors as a text model gives them: topics that overlap, in a few dozen strong directions."""
    rng = np.random.default_rng(seed)
    meaning = rng.normal(size=(topics, 60))[rng.integers(topics, size=rows)] + 1.2 * rng.normal(size=(rows, 60))
    X = meaning @ (rng.normal(size=(60, columns)) * np.linspace(1, 0.2, 60)[:, None]) + rng.normal(
        0, 5, (rows, columns)
    )
    return X / np.linalg.norm(X, axis=1, keepdims=True)


def write_csv(path, X):
    header = ",".join(f"c{j}" for j in range(X.shape[1]))
    np.savetxt(path, X, fmt="%.5f", delimiter=",", header=header, comments="")
    return path


def timed(function):
    started = time.perf_counter()
    result = function()
    return time.perf_counter() - started, result


def seconds(function, repeats=3):
    """The best of a few calls, so that compilation and cold caches are left out."""
    return min(timed(function)[0] for _ in range(repeats))


def best_threads(function):
    """A peer's time on all cores or on one, whichever is less: small matrices can lose by threads."""
    on_all, result = timed(function)
    with threadpool_limits(1):
        return min(on_all, timed(function)[0]), result


@dataclass(order=True)
class Process:
    seconds: float
    gigabytes: float
    output: str


def run(command, **environment):
    """Wall time from process start, and peak memory. Unix only."""
    started = time.perf_counter()
    child = subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True, env=os.environ | environment)
    output = child.stdout.read()
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"failed: {command}")
    unit = 1e9 if sys.platform == "darwin" else 1e9 / 1024
    return Process(time.perf_counter() - started, usage.ru_maxrss / unit, output)


def table(*heads):
    print("\n|", " | ".join(heads), "|\n|" + "---|" * len(heads))
    return lambda *cells: print("|", " | ".join(map(str, cells)), "|", flush=True)
