"""Tiny and degenerate tables under random settings give a whole report or a plain refusal."""

import json
import re

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import silhouette_score

from report_gen import InputError, evaluate

TABLES = [
    lambda rng, shape: rng.normal(size=shape),
    lambda rng, shape: rng.integers(0, 3, shape),
    lambda rng, shape: rng.standard_cauchy(shape),
    lambda rng, shape: rng.normal(size=(shape[0], 1)) * np.arange(1, shape[1] + 1),
    lambda rng, shape: rng.normal(size=shape) + 9 * rng.integers(0, 3, (shape[0], 1)),
]
OPTIONS = {
    "k": st.sampled_from(["2", "1..3", "4..6", "2, 5, 9"]),
    "algorithms": st.lists(st.sampled_from(["kmeans", "ward", "gmm", "hdbscan"]), min_size=1, unique=True),
    "metric": st.sampled_from(["cosine", "manhattan"]),
    "choose": st.just({"k": 3}),
    "language": st.just("zh"),
}


@settings(max_examples=50)
@given(
    make=st.sampled_from(TABLES),
    shape=st.tuples(st.sampled_from([3, 4, 7, 12, 40]), st.sampled_from([1, 2, 5])),
    options=st.fixed_dictionaries({}, optional=OPTIONS),
    classes=st.sets(st.sampled_from(["labels", "truth"])),
    seed=st.integers(0, 99),
)
def test_a_report_or_a_refusal(make, shape, options, classes, seed):
    rng = np.random.default_rng(seed)
    X = make(rng, shape)
    try:
        report = evaluate(X, scale="none", **options, **{key: rng.integers(-1, 3, len(X)) for key in classes})
    except InputError as error:
        assert str(error).endswith(".")
        return
    text = re.sub(r"(?s)<style>.*</style>|<.*?>", " ", report._repr_html_())
    assert not re.search(r"\b(nan|inf|None(?! was))\b", text) and json.dumps(report.to_dict(), allow_nan=False)
    placed = report.labels >= 0
    if "metric" not in options and 1 < len(set(report.labels[placed])) < placed.sum():
        assert np.isclose(report.silhouettes[placed].mean(), silhouette_score(X[placed], report.labels[placed]))
