"""Each feature at its usual size and at ten times that: python benchmarks/features.py [reading features]"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from sklearn.metrics import pairwise_distances
from timing import COMMAND, blobs, run, seconds, table, write_csv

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
}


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


def features(folder):
    row = table("Feature", "Rows", "`evaluate`", "Command", "Ten times the rows: `evaluate`", "Command")
    for name, (usual, columns, settings) in FEATURES.items():
        times = []
        for rows in (usual, 10 * usual):
            frame = table_for(name, blobs(rows, columns, centers=1 if name == "Unclustered" else 6, seed=1))
            frame.to_parquet(folder / "data.parquet")
            if name == "Assigning":
                report_gen.evaluate(frame[:2000]).save(folder / "x.model.json")
                settings = {"model": str(folder / "x.model.json")}
            own = {key: value for key, value in settings.items() if key != "language"}
            config = {"language": settings.get("language", "en"), "datasets": [{"path": "data.parquet", **own}]}
            config["output"] = {"formats": ["html", "pdf", "json", *(["xlsx"] if name == "Workbook" else [])]}
            (folder / "c.yaml").write_text(yaml.safe_dump(config))
            times.append(seconds(partial(report_gen.evaluate, frame, **settings), 1))
            times.append(run([*COMMAND, folder / "c.yaml", "-o", folder]).seconds)
        row(name, f"{usual:,}", *(f"{time:.1f} s" for time in times))


def table_for(name, X):
    frame = pd.DataFrame(pairwise_distances(X) if name == "Distance table" else X).add_prefix("c")
    if name == "Skewed columns":
        return np.exp(frame / 4)
    if name in ("Categories", "Gower", "`describe`"):
        return frame.assign(**{f"c{j}": pd.cut(frame[f"c{j}"], 4, labels=list("abcd")).astype(str) for j in range(8)})
    if name == "Given labels":
        return frame.assign(given=report_gen.kmeans_sweep(X, [6])[0].labels)
    return frame


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        for part in sys.argv[1:] or ["reading", "features"]:
            {"reading": reading, "features": features}[part](Path(temporary))
