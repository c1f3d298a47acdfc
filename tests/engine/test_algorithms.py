import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.cluster import HDBSCAN, AgglomerativeClustering, KMeans
from sklearn.datasets import make_blobs
from sklearn.metrics import adjusted_rand_score, silhouette_score
from sklearn.mixture import GaussianMixture

from report_gen import evaluate
from report_gen.engine.algorithms import KMedoids, Ward
from report_gen.engine.metrics import EUCLIDEAN
from report_gen.engine.sample import Sample
from report_gen.parallel.runner import Inline

X = make_blobs(500, centers=[[-2, -2], [2, 2], [0, 0]], cluster_std=[0.3, 0.4, 0.6], random_state=2)[0]


def test_sklearn_kmeans_matches_the_users_own_call_poor_optima_included():
    arguments = {"max_iter": 50, "random_state": 0}
    table = evaluate(X, k="2..25", algorithms=[{"sklearn-kmeans": arguments}]).table
    fits = [KMeans(k, **arguments).fit(X) for k in range(2, 26)]
    assert [row["sse"] for row in table] == pytest.approx([fit.inertia_ for fit in fits], rel=1e-9)
    assert [row["silhouette"] for row in table] == pytest.approx([silhouette_score(X, fit.labels_) for fit in fits])


def test_ward_matches_scikit_learn_at_every_k():
    expected = [silhouette_score(X, AgglomerativeClustering(k).fit_predict(X)) for k in range(2, 9)]
    assert [row["silhouette"] for row in evaluate(X, k="2..8", algorithms="ward").table] == pytest.approx(expected)


def test_the_mixtures_bic_is_in_the_datas_own_units():
    report = evaluate(X * 1000, k="2..4", algorithms=[{"gmm": {"covariance_type": "full"}}])
    assert report.recommendation.k == 3
    expected = GaussianMixture(3, random_state=0).fit(X * 1000).bic(X * 1000)
    assert report.table[1]["bic"] == pytest.approx(expected, rel=1e-4)


def test_hdbscan_takes_its_arguments(rng):
    """Equal steps are cut in any order, so scikit-learn itself moves a border row when the rows are shuffled."""
    arguments = {"min_cluster_size": 30, "min_samples": 20}
    labels = evaluate(X, algorithms=[{"hdbscan": arguments}]).labels
    orders = [rng.permutation(len(X)) for _ in range(12)]
    theirs = [HDBSCAN(copy=True, **arguments).fit_predict(X[order]) for order in orders]
    assert max(adjusted_rand_score(labels[order], own) for order, own in zip(orders, theirs, strict=True)) == 1


def test_a_large_table_is_announced_and_fitted_on_a_sample(command):
    run = command("datasets: [{blobs: {n_samples: 7000, centers: [[0, 0], [9, 9]]}, k: 2..3, algorithms: ward}]")
    assert "ward is fitted on a sample of 6,000 of the 7,000 rows" in run.err
    assert [cluster["size"] for cluster in run.dataset["clusters"]] == [3500, 3500]


@pytest.mark.parametrize("metric", ["cosine", "manhattan"])
def test_other_metrics_match_scikit_learn(rng, metric):
    wide = np.column_stack([X, rng.normal(size=(500, 4)) * 30]) if metric == "cosine" else X
    report = evaluate(wide, k=3, metric=metric)
    found = report.to_dict()["datasets"][0]
    assert found["scale"] == "none" and (report.table[0]["sse"] is None) == (metric == "manhattan")
    (winner,) = (row for row in report.table if row["algorithm"] == report.recommendation.algorithm)
    assert winner["silhouette"] == pytest.approx(silhouette_score(wide, report.labels, metric=metric))
    for point in found["worked"]:
        assert point["silhouette"] == pytest.approx(report.silhouettes[point["row"] - 1])


def test_multiples_of_one_row_are_one_direction(rng):
    X = rng.normal(size=(120, 1)) * [1, 2, 3]
    assert [row["k"] for row in evaluate(X, metric="cosine").table] == [1, 2]


@pytest.mark.parametrize(("seed", "k", "loss"), [(0, 2, 410_112), (2, 5, 267_563)])  # from the kmedoids package
def test_medoids_of_a_long_table_come_within_a_percent_of_fasterpam_on_all_rows(seed, k, loss):
    points = make_blobs(20_000, n_features=16, centers=8, cluster_std=2, random_state=seed)[0]
    (fit,) = KMedoids().fit(Sample.whole(points, EUCLIDEAN, 0), [k], Inline())
    assert cdist(points, fit.model.points).min(axis=1).sum() < 1.01 * loss


def test_ward_on_many_columns_matches_scikit_learn():
    points = make_blobs(200, n_features=150, centers=4, cluster_std=20, random_state=0)[0]
    (fit,) = Ward().fit(Sample.whole(points, EUCLIDEAN, 0), [7], Inline())
    assert adjusted_rand_score(fit.labels, AgglomerativeClustering(7).fit_predict(points)) == 1


def test_a_new_row_joins_the_nearest_fitted_row_or_medoid():
    sample = Sample.whole(X[:300], EUCLIDEAN, 0)
    models = [fit.model for algorithm in (Ward(), KMedoids()) for fit in algorithm.fit(sample, [2, 3], Inline())]
    expected = [model.clusters[cdist(X, model.points).argmin(axis=1)] for model in models]
    assert np.array_equal([model.assign(X) for model in models], expected)


@pytest.mark.parametrize("algorithm", ["spectral", "hdbscan", "ward", "gmm", "kmedoids", "kmeans"])
def test_identical_rows_share_a_cluster(rng, algorithm):
    grid = rng.binomial(8, 0.5, (400, 2))
    labels = evaluate(grid, algorithms=algorithm, k=5).labels
    assert len(np.unique(np.column_stack([grid, labels]), axis=0)) == len(np.unique(grid, axis=0))


def test_a_mixture_of_one_cloud_is_not_stable(rng):
    clusters = evaluate(rng.normal(size=(600, 4)), algorithms="gmm", k=5).to_dict()["datasets"][0]["clusters"]
    assert np.mean([cluster["jaccard"] for cluster in clusters]) < 0.55


@pytest.mark.parametrize("rows", [5_000, 120_000])
def test_a_larger_draw_begins_with_a_smaller_one(rng, rows):
    whole = Sample.whole(rng.normal(size=(rows, 2)), EUCLIDEAN, 3)
    assert (whole.draw(4_000).rows[:2_000] == whole.draw(2_000).rows).all()


@pytest.mark.parametrize(("offset", "is_copied"), [(0, False), (1e9, True)])
def test_rows_are_moved_only_if_they_lie_far_from_zero(rng, offset, is_copied):
    X = offset + rng.normal(size=(100, 4))
    X[0] = 1e15
    assert (EUCLIDEAN.conditioned(X, EUCLIDEAN.origin(X)) is not X) == is_copied
