import numpy as np
import pytest
from scipy.special import logsumexp
from scipy.stats import multivariate_normal
from sklearn.datasets import make_blobs
from sklearn.mixture import GaussianMixture

from report_gen.engine.algorithms.gmm import Gmm
from report_gen.engine.algorithms.mixture_em import Em
from report_gen.engine.metrics import EUCLIDEAN
from report_gen.engine.sample import Sample
from report_gen.parallel.runner import Inline


def fitted(X, ks, **arguments):
    return Gmm(arguments).fit(Sample.whole(X, EUCLIDEAN, 0), ks, Inline())


@pytest.mark.parametrize("shape", ["full", "tied", "diag", "spherical"])
@pytest.mark.parametrize("spread", [0.6, 9], ids=["parted", "overlapping"])
def test_steps_match_scikit_learns(shape, spread):
    X, labels = make_blobs(700, n_features=5, centers=6, cluster_std=spread, random_state=1)
    em = Em(X, shape, np.zeros((5, 5)), 0)
    start = em.start(labels.astype(np.int32), 6)
    precisions = start.components.whiteners @ start.components.whiteners.transpose(0, 2, 1)
    diagonals = precisions.diagonal(0, 1, 2)
    given = {"full": precisions, "tied": precisions[0], "diag": diagonals, "spherical": diagonals[:, 0]}[shape]
    theirs = GaussianMixture(6, covariance_type=shape, reg_covar=0, tol=0, max_iter=5, precisions_init=given)
    theirs.set_params(means_init=start.components.means, weights_init=np.bincount(labels) / 700)
    with pytest.warns(match="did not converge"):
        theirs.fit(X)
    ours = em.run(start, 5, -np.inf)
    assert ours.components.means == pytest.approx(theirs.means_, abs=1e-6)
    assert ours.likelihood == pytest.approx(700 * theirs.score(X))


def test_the_bic_of_a_long_table_is_that_of_the_model_on_all_rows():
    X = make_blobs(5000, n_features=4, centers=3, random_state=0)[0]
    (fit,) = fitted(X, [5], covariance_type="full")
    model, densities = fit.model, []
    for mean, whitener, offset in zip(model.means, model.whiteners, model.offsets, strict=True):
        in_data = model.axes @ whitener
        normal = multivariate_normal(
            model.origin + mean @ np.linalg.inv(model.axes), np.linalg.inv(in_data @ in_data.T)
        )
        weight = offset - np.log(whitener.diagonal()).sum() + 2 * np.log(2 * np.pi)
        densities.append(normal.logpdf(X) + weight)
    assert fit.values["bic"] == pytest.approx(74 * np.log(5000) - 2 * logsumexp(densities, axis=0).sum())


def test_too_few_components_join_the_groups_that_a_full_covariance_covers_best():
    X = make_blobs(2000, n_features=16, centers=8, cluster_std=2, random_state=0)[0]
    theirs = GaussianMixture(4, n_init=10, random_state=0).fit(X).bic(X)
    assert fitted(X, range(4, 11), covariance_type="full")[0].values["bic"] < theirs


@pytest.mark.parametrize(("stretch", "shape"), [(1, "tied"), (8, "full")])
def test_full_covariances_are_searched_where_they_pay(rng, stretch, shape):
    X = np.vstack([rng.normal(size=(200, 6)) * (1 + (stretch - 1) * axis) + 60 * axis for axis in np.eye(6)])
    assert fitted(X, [6])[0].arguments == {"covariance_type": shape}
