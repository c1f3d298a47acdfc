import re

import numpy as np
import pytest
from sklearn.datasets import load_iris, load_wine, make_blobs, make_circles, make_moons
from sklearn.metrics import adjusted_rand_score

from report_gen import evaluate

ALL = ["kmeans", "ward", "gmm", "hdbscan"]
ONE_MODE = {
    "uniform": lambda rng, shape: rng.random(shape),
    "normal": lambda rng, shape: rng.normal(size=shape),
    "correlated": lambda rng, shape: rng.normal(size=shape) @ rng.normal(size=(shape[1], shape[1])),
    "log-normal": lambda rng, shape: rng.lognormal(size=shape),
    "Student t": lambda rng, shape: rng.standard_t(3, shape),
}
SHAPES = {
    "moons": make_moons(500, noise=0.05, random_state=0),
    "rings": make_circles(600, noise=0.04, factor=0.4, random_state=0),
}


def dataset(X, **settings):
    return evaluate(X, **settings).to_dict()["datasets"][0]


@pytest.mark.parametrize("shape", [(120, 2), (800, 12)])
@pytest.mark.parametrize("kind", ONE_MODE)
def test_one_mode_is_not_clustered(rng, kind, shape):
    found = evaluate(ONE_MODE[kind](rng, shape)).recommendation
    assert found.confidence == "none" and found.k >= 2


def test_wine_gives_three_and_iris_has_structure():
    assert evaluate(load_wine().data).recommendation.k == 3
    assert evaluate(load_iris().data).recommendation.confidence != "none"


@pytest.mark.parametrize("ks", ["1..6", "2..10", "3..10", "2..40"])
def test_the_range_moves_neither_the_answer_nor_the_elbow(ks):
    found = dataset(make_blobs(500, n_features=4, centers=5, random_state=4)[0], k=ks)
    assert found["recommendation"]["k"] == found["picks"]["kmeans"]["sse"] == 5
    assert found["recommendation"]["confidence"] == "clear"


def test_truth_is_scored_but_changes_nothing(rng):
    X, classes = load_iris(return_X_y=True)
    plain, misled = evaluate(X), evaluate(X, truth=rng.permutation(classes))
    assert misled.recommendation == plain.recommendation
    informed = evaluate(X, truth=classes, choose={"k": 3})
    assert informed.table[2]["adjusted_rand"] == pytest.approx(adjusted_rand_score(classes, informed.labels))


def test_real_clusters_are_stable_and_arbitrary_cuts_are_not():
    X = make_blobs(600, centers=[[0] * 4, [9] * 4], random_state=0)[0]
    real, cut = ([cluster["jaccard"] for cluster in dataset(X, choose={"k": k})["clusters"]] for k in (2, 7))
    assert min(real) > 0.99 and min(cut) < 0.75


def test_a_cluster_of_a_few_outliers_is_not_clear(rng):
    X = np.vstack([make_blobs(400, centers=[[0, 0], [8, 8]], random_state=0)[0], rng.normal(300, 1, (2, 2))])
    assert "outliers" in dataset(X)["recommendation"]["doubts"]


def test_a_dominant_column_is_flagged(rng):
    report = evaluate(rng.normal(size=(80, 3)) * [1, 1000, 1], scale="none")
    assert "“x2” holds" in report._repr_html_()
    assert re.findall('rg-share">(.*?)<', report._repr_html_()) == ["&lt;0.1%", "&gt;99.9%", "&lt;0.1%"]


def test_a_better_k_outside_the_range_does_not_put_the_best_at_its_edge():
    report = evaluate(make_blobs(300, centers=[[0, 0], [9, 0], [0, 9]], random_state=0)[0], k="5..10")
    assert 5 < report.recommendation.k < 10
    assert "which the config leaves out" in report._repr_html_() and "at the edge" not in report._repr_html_()


@pytest.mark.parametrize("shape", SHAPES)
def test_kmeans_alone_says_that_it_does_not_fit(shape):
    report = evaluate(SHAPES[shape][0])
    assert report.recommendation.confidence == "ambiguous"
    assert "algorithms: [kmeans, hdbscan]" in report._repr_html_()


@pytest.mark.parametrize("shape", SHAPES)
def test_all_four_algorithms_find_the_shapes(shape):
    X, classes = SHAPES[shape]
    report = evaluate(X, k="1..6", algorithms=ALL)
    assert report.recommendation.k == 2 and adjusted_rand_score(classes, report.labels) > 0.95


def test_round_clusters_go_to_the_simplest_algorithm():
    found = dataset(make_blobs(300, centers=[[0, 0], [9, 0], [0, 9]], random_state=0)[0], k="1..5", algorithms=ALL)
    assert (found["recommendation"]["algorithm"], found["recommendation"]["k"]) == ("kmeans", 3)
    assert [(best["algorithm"], best["k"]) for best in found["comparison"]] == [(name, 3) for name in ALL]


def test_discarding_points_does_not_win():
    X, classes = make_blobs(400, centers=[[0, 0], [5, 0]], random_state=0)
    cores = np.where(np.hypot(X[:, 0] - 5 * classes, X[:, 1]) < 1, classes, -1)
    report = evaluate(X, labels={"cores": cores, "whole": classes})
    assert report.table[0]["silhouette"] > report.table[1]["silhouette"]
    assert report.recommendation.algorithm == "whole"
