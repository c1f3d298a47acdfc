import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris, load_wine, make_blobs, make_circles, make_moons
from sklearn.metrics import adjusted_rand_score

from report_gen import evaluate
from report_gen.engine.evidence.merits import Judges
from report_gen.engine.evidence.structure import start_structure_test
from report_gen.engine.metrics import EUCLIDEAN
from report_gen.engine.sample import Sample
from report_gen.parallel.runner import Inline

ALL = ["kmeans", "ward", "gmm", "hdbscan"]
ONE_MODE = {
    "uniform": lambda rng, shape: rng.random(shape),
    "normal": lambda rng, shape: rng.normal(size=shape),
    "correlated": lambda rng, shape: rng.normal(size=shape) @ rng.normal(size=(shape[1], shape[1])),
    "log-normal": lambda rng, shape: rng.lognormal(size=shape),
    "Student t": lambda rng, shape: rng.standard_t(3, shape),
}
STEPS = {
    "coins": lambda rng: rng.integers(2, size=(600, 3)),
    "counts": lambda rng: rng.poisson(2, (600, 2)),
    "ratings": lambda rng: rng.integers(1, 6, (600, 4)),
    "shares of a whole": lambda rng: rng.dirichlet(np.ones(6), 2000),
    "one column": lambda rng: rng.normal(size=600),
}
SHAPES = {
    "moons": make_moons(500, noise=0.05, random_state=0),
    "rings": make_circles(600, noise=0.04, factor=0.4, random_state=0),
}


def dataset(X, **settings):
    return evaluate(X, **settings).to_dict()["datasets"][0]


def test_one_mode_is_rarely_taken_for_clusters(rng):
    found = [evaluate(draw(rng, shape)).recommendation for draw in ONE_MODE.values() for shape in [(120, 2), (800, 12)]]
    assert sum(each.confidence != "none" for each in found) <= 1 and min(each.k for each in found) >= 2


@pytest.mark.parametrize("kind", STEPS)
def test_steps_and_corners_are_not_clusters(rng, kind):
    assert evaluate(STEPS[kind](rng)).recommendation.confidence == "none"


def test_a_cut_made_elsewhere_faces_the_same_test(rng):
    X = rng.lognormal(size=(500, 2))
    assert evaluate(X, labels=(X.sum(axis=1) > 8) * 1, scale="none").recommendation.confidence == "none"


def test_the_default_range_widens_when_the_evidence_points_past_it(rng):
    assert evaluate(np.repeat(np.eye(14), 30, axis=0) + rng.normal(0, 0.05, (420, 14))).recommendation.k == 14


def test_long_bands_go_to_a_mixture(rng):
    classes = np.arange(600) % 3
    X = np.column_stack([rng.normal(0, 8, 600), rng.normal(6 * classes, 0.7)]) @ [[0.8, 0.6], [-0.6, 0.8]]
    assert adjusted_rand_score(classes, evaluate(X).labels) > 0.95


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


def test_a_few_wild_rows_do_not_hide_the_groups_but_cost_the_certainty(rng):
    X, classes = make_blobs(400, centers=[[0, 0], [8, 8]], random_state=0)
    report = evaluate(np.vstack([X, rng.normal(300, 1, (2, 2))]), transform="none")
    assert adjusted_rand_score(classes, report.labels[:400]) == 1 and report.recommendation.confidence == "ambiguous"


def test_a_dominant_column_is_flagged(rng):
    report = evaluate(rng.normal(size=(80, 3)) * [1, 1000, 1], scale="none")
    assert "“x2” all but decides" in report._repr_html_()
    assert [caution["key"] for caution in report.to_dict()["datasets"][0]["cautions"]] == ["dominant"]


def test_a_better_k_outside_the_range_is_named_in_place_of_a_warning_on_the_edge():
    report = evaluate(make_blobs(300, centers=[[0, 0], [9, 0], [0, 9]], random_state=0)[0], k="5..10")
    assert report.to_dict()["datasets"][0]["recommendation"]["better_k_outside_range"] == 3
    assert report.to_dict()["datasets"][0]["cautions"] == []


@pytest.mark.parametrize("shape", SHAPES)
def test_kmeans_alone_says_that_it_does_not_fit(shape):
    report = evaluate(SHAPES[shape][0], algorithms="kmeans")
    assert report.recommendation.confidence == "ambiguous"
    assert "none of the algorithms listed" in report._repr_html_()


@pytest.mark.parametrize("shape", SHAPES)
def test_the_default_finds_the_shapes(shape):
    X, classes = SHAPES[shape]
    report = evaluate(X)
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


@pytest.mark.parametrize("seed", range(4))
def test_groups_behind_a_common_size_are_found_with_any_seed(rng, seed):
    classes = np.arange(200) % 2
    X = (
        rng.normal(0, 8, (200, 1))
        + rng.normal(size=(200, 6)) * [1, 2, 2, 2, 2, 1]
        + np.outer(classes, [4, 0, 0, 0, 0, -4])
    )
    assert evaluate(X, k="1..3", seed=seed).recommendation.confidence != "none"


def test_a_column_of_faint_noise_changes_nothing(rng):
    X, classes = SHAPES["moons"]
    noisy = evaluate(np.column_stack([X, rng.normal(0, 1e-6, len(X))]), scale="none")
    assert adjusted_rand_score(classes, noisy.labels) > 0.95


def test_the_default_range_reaches_forty_clusters():
    X, classes = make_blobs(800, 6, centers=40, cluster_std=0.4, random_state=1)
    assert adjusted_rand_score(classes, evaluate(X).labels) > 0.99


def test_answers_of_yes_and_no_give_their_latent_classes(rng):
    classes, patterns = np.arange(400) % 4, np.repeat(np.eye(4, dtype=bool), 3, axis=1)
    answers = np.where(rng.random((400, 12)) < np.where(patterns, 0.9, 0.08)[classes], "yes", "no")
    found = evaluate(pd.DataFrame(answers).add_prefix("q"), categorical="all").recommendation
    assert found.k == 4 and found.confidence != "none"


def test_one_mistyped_share_is_not_structure(rng):
    shares = rng.dirichlet(np.ones(5), 900)
    shares[7, 0] += 0.05
    assert evaluate(shares).recommendation.confidence == "none"


def test_plain_structure_needs_few_reference_sets_and_none_needs_more(rng):
    def references(X):
        return start_structure_test(Sample.whole(X, EUCLIDEAN, 0), Inline())().references

    cloud = rng.normal(size=(300, 3))
    assert references(cloud + 12 * (np.arange(300) % 2)[:, None]) == 7 and references(cloud) >= 19


def test_the_gap_statistic_of_a_wide_table_peaks_at_its_clusters():
    X = make_blobs(700, n_features=200, centers=4, cluster_std=6, random_state=0)[0]
    assert dataset(X, k="1..7", algorithms="kmeans")["picks"]["kmeans"]["gap"] == 4


@pytest.mark.parametrize("rows", [60, 600])
def test_the_view_by_neighbours_has_the_distances_of_the_whole_walk_whatever_the_seed(rows):
    X = np.random.default_rng(0).normal(size=(rows, 5))
    for seed in range(2):
        sample = Sample.whole(X, EUCLIDEAN, seed)
        walk, stationary = sample.walk
        exact = np.linalg.matrix_power(walk.toarray(), 12) - np.outer(stationary, stationary)
        exact /= np.linalg.norm(exact, axis=1, keepdims=True)
        found = Judges.of(sample).walks
        assert found @ found.T == pytest.approx(exact @ exact.T, abs=1e-3)
