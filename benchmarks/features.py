"""Each feature at its usual size and at ten times that: python benchmarks/features.py [reading | FEATURE ...]"""

import sqlite3
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pyreadstat
import yaml
from sklearn.metrics import pairwise_distances
from timing import COMMAND, blobs, embeddings, run, seconds, table, write_csv

import report_gen
from report_gen.config.schema import Dataset
from report_gen.engine.algorithms import ALGORITHMS
from report_gen.features.prepare import prepare
from report_gen.reading.sources import load_table

FORMATS = {  # the usual rows, how to write it, and how pandas reads it
    ".csv": (100_000, lambda frame, path: write_csv(path, frame.to_numpy()), pd.read_csv),
    ".semicolons.csv": (
        100_000,
        partial(pd.DataFrame.to_csv, index=False, sep=";", decimal=","),
        partial(pd.read_csv, sep=";", decimal=","),
    ),
    ".csv.gz": (100_000, lambda frame, path: write_csv(path, frame.to_numpy()), pd.read_csv),
    ".txt": (
        100_000,
        lambda frame, path: np.savetxt(path, frame, fmt="%10.5f"),
        partial(pd.read_csv, sep=r"\s+", header=None),
    ),
    ".parquet": (100_000, pd.DataFrame.to_parquet, pd.read_parquet),
    ".jsonl": (20_000, partial(pd.DataFrame.to_json, orient="records", lines=True), partial(pd.read_json, lines=True)),
    ".dta": (20_000, partial(pd.DataFrame.to_stata, write_index=False), pd.read_stata),
    ".sav": (20_000, pyreadstat.write_sav, pd.read_spss),
    ".sqlite": (
        20_000,
        lambda frame, path: frame.to_sql("data", sqlite3.connect(path), index=False),
        lambda path: pd.read_sql("select * from data", sqlite3.connect(path)),
    ),
    ".npy": (100_000, lambda frame, path: np.save(path, frame), np.load),
    ".xlsx": (5_000, partial(pd.DataFrame.to_excel, index=False), partial(pd.read_excel, engine="calamine")),
}
FEATURES = {  # rows, columns and settings
    "Default settings": (2_000, 16, {}),
    "Unclustered": (2_000, 16, {}),
    "Chinese": (2_000, 16, {"language": "zh"}),
    "1,000 columns": (2_000, 1_000, {}),
    **{name: (2_000, 16, {"algorithms": name}) for name in ALGORITHMS},
    "Skewed columns": (2_000, 16, {}),
    "Categories": (2_000, 16, {"categorical": "all"}),
    "Gower": (2_000, 16, {"categorical": "all", "metric": "gower"}),
    "`describe`": (2_000, 16, {"describe": ["c0", "c1", "c15"]}),
    "Cosine, 384 columns": (2_000, 384, {"metric": "cosine"}),
    "Given labels": (2_000, 16, {"labels": "given"}),
    "Distance table": (300, 16, {"metric": "precomputed"}),
    "Workbook": (2_000, 16, {}),
    "Assigning": (100_000, 16, {}),
    "`previous`": (2_000, 16, {}),
    "Saving a Ward model": (2_000, 16, {"algorithms": "ward"}),
    "`paper`": (2_000, 16, {}),
    "Gaps": (2_000, 16, {}),
    "Worded answers and `weights`": (2_000, 16, {"weights": "wt"}),
    "`per`": (50_000, 3, {"per": "customer"}),
    "`transpose`": (2_000, 100, {"transpose": True}),
    "Embeddings and `text`": (2_000, 384, {"text": "message"}),
}
FURTHER_FORMATS = {"Workbook": ["xlsx"], "Saving a Ward model": ["model"], "`paper`": ["paper"]}
ANSWERS = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"]


def reading(folder):
    row = table("Format", "Rows × 16", "Reading", "pandas", "Ratio", "With the checks and the matrix")
    for suffix, (usual, write, read) in FORMATS.items():
        for rows in (usual, 10 * usual):
            dataset = Dataset(path=folder / f"{rows}{suffix}")
            write(pd.DataFrame(blobs(rows, 16).round(5)).add_prefix("c"), dataset.path)
            load = partial(load_table, dataset, folder, 0)
            ours, theirs = seconds(load), seconds(partial(read, dataset.path))
            whole = seconds(lambda load=load, dataset=dataset: prepare(load(), dataset, ""))
            row(suffix, f"{rows:,}", f"{ours:.3f} s", f"{theirs:.3f} s", f"{theirs / ours:.2f}×", f"{whole:.3f} s")


def features(folder, names):
    row = table("Feature", "Usual size", "Usual", "Ten times the rows", "Ten times the columns")
    print("Each cell is the time of `evaluate`, and then of the command.", file=sys.stderr)
    for name in names:
        rows, columns, _ = FEATURES[name]
        sizes = [(rows, columns), (10 * rows, columns), (rows, 10 * columns)]
        row(
            name,
            f"{rows:,} × {columns:,}",
            *("{:.1f} s, {:.1f} s".format(*both_ways(folder, name, *size)) for size in sizes),
        )


def both_ways(folder, name, rows, columns):
    frame = table_for(name, blobs(rows, columns, centers=1 if name == "Unclustered" else 6, seed=1))
    frame.to_parquet(folder / "data.parquet")
    settings = FEATURES[name][2]
    if key := {"Assigning": "model", "`previous`": "previous"}.get(name):
        report_gen.evaluate(frame[:2000]).save(folder / "x.model.json")
        settings = {key: str(folder / "x.model.json")}
    own = {key: value for key, value in settings.items() if key != "language"}
    config = {"language": settings.get("language", "en"), "datasets": [{"path": "data.parquet", **own}]}
    config["output"] = {"formats": ["html", "pdf", "json", *FURTHER_FORMATS.get(name, [])]}
    (folder / "c.yaml").write_text(yaml.safe_dump(config))
    command = [*COMMAND, folder / "c.yaml", "-o", tempfile.mkdtemp(dir=folder)]
    return seconds(partial(report_gen.evaluate, frame, **settings), 1), run(command).seconds


def table_for(name, X):
    frame = pd.DataFrame(pairwise_distances(X) if name == "Distance table" else X).add_prefix("c")
    if name == "Skewed columns":
        return np.exp(frame / 4)
    if name in ("Categories", "Gower", "`describe`"):
        return frame.assign(**{f"c{j}": pd.cut(frame[f"c{j}"], 4, labels=list("abcd")).astype(str) for j in range(8)})
    if name == "Given labels":
        return frame.assign(given=report_gen.kmeans_sweep(X, [6])[0].labels)
    return messy(name, frame)


def messy(name, frame):
    rng, rows = np.random.default_rng(0), len(frame)
    if name == "Gaps":
        return frame.mask(rng.random(frame.shape) < 0.05)
    if name == "Worded answers and `weights`":
        worded = frame.apply(lambda column: pd.cut(column, 5, labels=ANSWERS).astype(str))
        return worded.assign(wt=rng.uniform(0.5, 1.5, rows))
    if name == "`per`":
        return frame.abs().assign(customer=rng.integers(rows // 20, size=rows))
    if name == "Embeddings and `text`":
        words = np.array(["".join(letters) for letters in rng.choice(list("abcdefghij"), (5_000, 6))])
        texts = [" ".join(own) for own in words[rng.zipf(1.3, (rows, 25)) % len(words)]]
        return pd.DataFrame({"message": texts, "embedding": list(embeddings(*frame.shape, seed=1))})
    return frame


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        if sys.argv[1:] == ["reading"]:
            reading(Path(temporary))
        else:
            report_gen.evaluate(blobs(300, 4))  # load the kernels
            features(Path(temporary), sys.argv[1:] or FEATURES)
