"""Cross-validates the constants that choose the winner, with whole sources held out.

    python benchmarks/tune.py FOLDER

Each set's evidence is gathered once, and judged under many constants. Those that do best on the other sources, with the
subsets of their classes and the drawn sets, are then scored on the source that was held out. "Best" is taken in two
ways: the one trial with the highest mean, and the top of a smooth surface through all trials, which follows noise less.
"""

import sys
import warnings
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd
from sklearn.metrics import adjusted_rand_score
from tasks import GROUPS, drawn_sets, real_sets, subsets
from timing import table

from report_gen.config.schema import DatasetOptions, ReportOptions
from report_gen.engine.analysis import decide
from report_gen.engine.verdict import judge, thresholds
from report_gen.features.prepare import prepare
from report_gen.features.question import question_of
from report_gen.parallel.runner import Inline
from report_gen.reading.frames import frame_table

TRIALS = 400
TOP = 20  # trials at the top of the smooth surface


def drawn_constants(rng):
    return {
        "APART": rng.uniform(0.1, 0.5),
        "THIN": rng.uniform(0.1, 0.5),
        "FOCUS": tuple(np.exp(rng.uniform(np.log(2), np.log(32), 3))),
        "MIXTURE_SHARE": rng.uniform(0.02, 0.3),
        "ROWS_PER_CLUSTER": int(rng.integers(3, 13)),
    }


def scores(X, truths, settings, trials):
    data = prepare(frame_table(X, {}, None), DatasetOptions(**settings), "")
    field, evidence, _ = decide(question_of(data, ReportOptions()), Inline())
    truths = [truth[data.rows - 1][field.shared.rows] for truth in truths]
    winners = []
    for constants in trials:
        with patch.dict(vars(thresholds), constants):
            winners.append(judge(evidence).best)
    index = {best: max(adjusted_rand_score(truth, best.labels) for truth in truths) for best in set(winners)}
    return [index[best] for best in winners]


def smoothing(trials):
    """The matrix that fits scores by a parabola in the logarithm of each constant."""
    logs = np.log([np.hstack(list(constants.values())) for constants in trials])
    terms = np.column_stack([np.ones(len(logs)), logs, logs**2])
    return terms @ np.linalg.pinv(terms)


def tasks(data):
    for title, folder in GROUPS.items():
        sets = list(real_sets(data / folder))
        yield from ((title, task) for task in sets)
        yield from (("Subsets", task) for task in subsets(sets))
    yield from (("Drawn", task) for task in drawn_sets(data / "labelled"))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    rng = np.random.default_rng(0)
    trials = [{}, *(drawn_constants(rng) for _ in range(TRIALS))]  # the first is what ships, and is never chosen
    found = {(group, source, name): scores(*task, trials) for group, (source, name, *task) in tasks(Path(sys.argv[1]))}
    results = pd.DataFrame(found).T.rename_axis(["group", "source", "name"])
    by_source = results.groupby("source").mean().drop(columns=0)
    smoother = smoothing(trials[1:])
    both = pd.DataFrame(0.0, results.index, ["Held out, smoothed", "Held out, single best"])
    for key, scored in results.drop(columns=0).iterrows():
        means = by_source.drop(key[1]).mean().to_numpy()
        both.loc[key] = scored.iloc[np.argsort(smoother @ means)[-TOP:]].mean(), scored.iloc[means.argmax()]
    both["As shipped"] = results[0]
    groups = {group: [group] for group in both.index.unique("group")} | {"The last three": list(GROUPS)[1:]}
    row = table("Sets", "Count", *both.columns)
    for title, members in groups.items():
        row(title, len(both.loc[members]), *(f"{mean:.3f}" for mean in both.loc[members].mean()))
