"""Each rule of the verdict, on evidence that is written out by hand."""

from dataclasses import replace

import numpy as np
import pytest

from report_gen.engine.results import Candidate, Evidence, Structure
from report_gen.engine.verdict import judge

ROWS = 1200
FAMILIES = {"kmeans": "round", "ward": "round", "gmm": "mixture", "spectral": "shapes", "hdbscan": "dense"}
ELBOW = {"sharpness": 4, "valley": 4, "level": 0.1}
PARTED = {"valley": 2.5, "level": 0.1}


def runs(k):
    return np.arange(ROWS) * k // ROWS


def stripes(k):
    return np.arange(ROWS) % k


def candidate(algorithm, k, labels=None, bic=0.0, **figures):
    """By default an arbitrary cut of one cloud."""
    labels = runs(k) if labels is None else labels
    plain = {"valley": 0.3, "level": 0.6, "inside": 1 - 0.06 * k, "chance": 1 / k, "path_silhouette": 0.0}
    plain["sharpness"] = 1.0 if FAMILIES.get(algorithm) == "round" else None
    shares = np.bincount(labels[labels >= 0]) / ROWS
    return Candidate(
        algorithm, FAMILIES.get(algorithm, "given"), k, labels, shares, values={"bic": bic}, **plain | figures
    )


def curve(algorithm="kmeans", **by_k):
    return [candidate(algorithm, k, **by_k.get(f"k{k}", {})) for k in range(2, 7)]


def mixtures(best, **by_k):
    """BIC falls up to `best` components."""
    own = {k: {"bic": abs(k - best), "labels": stripes(k)} | by_k.get(f"k{k}", {}) for k in range(2, 7)}
    return [candidate("gmm", k, **figures) for k, figures in own.items()]


def evidence(*candidates, p=0.001, columns=8, ks=range(1, 7), **rest):
    return Evidence(ROWS, columns, ks, candidates, Structure(p, [], ROWS, 0), frozenset({"hdbscan"}), **rest)


def answer(found):
    verdict = judge(found)
    return verdict.best.algorithm, verdict.best.k, verdict.confidence


def test_an_elbow_with_valleys_is_clear():
    assert answer(evidence(*curve(k4=ELBOW), *mixtures(3))) == ("kmeans", 4, "clear")


def test_an_elbow_without_a_valley_decides_nothing():
    assert judge(evidence(*curve(k4={"sharpness": 4}), *mixtures(3))).basis == "modularity"


def test_overlapping_groups_go_to_the_mixture_with_the_best_modularity():
    verdict = judge(evidence(*curve(), *mixtures(6, k4={"inside": 0.95})))
    assert (verdict.best.algorithm, verdict.best.k) == ("gmm", 4) and "overlap" in verdict.doubts


def test_the_rival_of_overlapping_groups_is_never_one_that_was_ruled_out():
    verdict = judge(evidence(*curve(), *mixtures(6, k4={"inside": 0.99, "level": 0.9})))
    assert (verdict.best.k, verdict.runner_up.k, verdict.doubts) == (3, 2, ("overlap",))


def test_a_mixture_must_earn_its_components_by_bic():
    assert judge(evidence(*curve(), *mixtures(3, k4={"inside": 0.99}))).best.k <= 3


@pytest.mark.parametrize("flaw", [{"level": 0.9}, {"labels": np.where(np.arange(ROWS) < 10, 3, stripes(3))}])
def test_a_flat_boundary_or_a_tail_rules_a_mixture_out(flaw):
    assert judge(evidence(*curve(), *mixtures(6, k4={"inside": 0.99} | flaw))).best.k != 4


def test_kmeans_stays_where_another_algorithm_finds_its_clusters():
    verdict = judge(evidence(*curve(), *mixtures(4, k4={"inside": 0.99, "labels": runs(4)})))
    assert (verdict.decider.algorithm, verdict.best.algorithm, verdict.best.k) == ("gmm", "kmeans", 4)


def test_the_finest_parted_clustering_stands():
    verdict = judge(evidence(*curve(k2=ELBOW, k5=PARTED | {"sharpness": 1.6})))
    assert (verdict.best.k, verdict.basis) == (5, "valleys")


def test_a_dip_alone_does_not_make_a_finer_clustering():
    assert judge(evidence(*curve(k2=ELBOW, k5=PARTED))).best.k == 2


@pytest.mark.parametrize(("columns", "algorithm"), [(8, "ward"), (2, "gmm")])
def test_another_elbow_counts_only_in_many_columns(columns, algorithm):
    ward = curve("ward", k2={"sharpness": 4, "valley": 1.8, "labels": stripes(2)})
    assert judge(evidence(*curve(), *ward, *mixtures(3), columns=columns)).best.algorithm == algorithm


def test_wide_gaps_overrule_round_clusters_that_cut_across_them():
    rings = candidate("hdbscan", 2, stripes(2), path_silhouette=0.8)
    assert answer(evidence(*curve(k4=ELBOW), rings, columns=2)) == ("hdbscan", 2, "clear")


def test_wide_gaps_do_not_merge_round_clusters():
    pairs = candidate("hdbscan", 2, runs(2), path_silhouette=0.8)
    assert answer(evidence(*curve(k4=ELBOW), pairs, columns=2)) == ("kmeans", 4, "clear")


@pytest.mark.parametrize(("columns", "algorithm"), [(2, "hdbscan"), (3, "kmeans")])
def test_narrow_gaps_count_only_in_a_plane(columns, algorithm):
    chains = candidate("hdbscan", 2, stripes(2), path_silhouette=0.2)
    assert answer(evidence(*curve(), chains, columns=columns))[::2] == (algorithm, "ambiguous")


@pytest.mark.parametrize("labels", [np.where(np.arange(ROWS) < 600, -1, stripes(2)), (np.arange(ROWS) < 20) * 1])
def test_gaps_from_discarding_rows_or_from_outliers_are_no_shape(labels):
    found = candidate("hdbscan", 2, labels, path_silhouette=0.9)
    assert answer(evidence(*curve(), found, columns=2))[0] == "kmeans"


def test_the_cores_of_round_clusters_are_no_shape():
    cores = candidate("hdbscan", 3, np.where(stripes(8) == 0, -1, runs(3)), path_silhouette=0.3)
    assert answer(evidence(*curve(), cores, columns=2))[0] == "kmeans"


def test_a_tie_between_gaps_goes_to_the_finer():
    shapes = [candidate("spectral", k, stripes(k), path_silhouette=value) for k, value in ((2, 0.82), (3, 0.8))]
    assert answer(evidence(*curve(), *shapes))[:2] == ("spectral", 3)


def test_without_structure_the_most_reproducible_split_of_useful_size_is_offered():
    splits = curve(k2={"labels": (np.arange(ROWS) < 12) * 1}, k5=ELBOW)
    stability = {found: np.full(found.k, mean) for found, mean in zip(splits, (0.99, 0.7, 0.9, 0.6, 0.91), strict=True)}
    assert answer(evidence(*splits, p=0.06, stability=stability)) == ("kmeans", 4, "none")


def test_a_better_k_outside_the_range_is_named():
    verdict = judge(evidence(*curve(k6=ELBOW), ks=range(2, 5)))
    assert (verdict.best.k, verdict.beyond, verdict.confidence) == (4, 6, "ambiguous")


def test_dense_groups_that_no_listed_algorithm_fits_are_a_doubt():
    rings = candidate("hdbscan", 2, stripes(2), path_silhouette=0.8)
    assert judge(evidence(*curve(k4=ELBOW), dense_groups=rings)).doubts == ("shape",)


def doubted(doubt):
    good = curve(k4=ELBOW)
    noisy = np.where(np.arange(ROWS) < 200, -1, stripes(2))
    return {
        "faint": evidence(*good, p=0.04),
        "close": evidence(*curve(k4=ELBOW, k2=ELBOW | {"sharpness": 3})),
        "unstable": replace(evidence(*good), stability={good[2]: np.array([0.9, 0.9, 0.9, 0.55])}),
        "outliers": evidence(*curve(k3=ELBOW | {"labels": np.where(np.arange(ROWS) < 2, 2, runs(2))})),
        "noise": evidence(*curve(), candidate("hdbscan", 2, noisy, path_silhouette=0.8)),
        "overlap": evidence(*curve(), *mixtures(2)),
        "unconfirmed": evidence(*curve(), *mixtures(2, k2=PARTED)),
    }[doubt]


@pytest.mark.parametrize("doubt", ["faint", "close", "unstable", "outliers", "noise", "overlap", "unconfirmed"])
def test_each_doubt_alone_takes_clear_away(doubt):
    verdict = judge(doubted(doubt))
    assert (verdict.doubts, verdict.confidence) == ((doubt,), "ambiguous")
