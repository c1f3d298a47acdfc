"""Keywords, the paper folder, and the scikit-learn estimator."""

import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import make_blobs
from sklearn.metrics import adjusted_rand_score
from sklearn.mixture import GaussianMixture
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

from report_gen import AutoCluster, evaluate

SUBJECTS = {
    "en": ("please help me with the {} <b>today</b> {}", ["refund", "password", "luggage", "invoice", "delivery"]),
    "zh": ("请问，{}，怎么办 {}", ["退款", "密码", "行李", "发票", "快递"]),
}


def messages(rng, language):
    pattern, subjects = SUBJECTS[language]
    classes = np.arange(150) % 5
    vectors = rng.normal(size=(5, 64))[classes] + rng.normal(0, 0.5, (150, 64))
    texts = [pattern.format(subjects[each], number) for number, each in enumerate(classes)]
    return pd.DataFrame({"message": texts, "embedding": list(vectors)}), np.array(subjects)[classes]


@pytest.mark.parametrize("language", SUBJECTS)
def test_clusters_of_texts_get_their_own_keywords_and_texts(rng, language):
    frame, subjects = messages(rng, language)
    report = evaluate(frame, text="message")
    page = report._repr_html_()
    for number, cluster in enumerate(report.to_dict()["datasets"][0]["clusters"], 1):
        (subject,) = set(subjects[report.labels == number])
        assert cluster["keywords"][0] == subject and f">{number} {subject}<" in page
        assert len(cluster["texts"]) == 3 and all(subject in text for text in cluster["texts"])
    assert "<b>today</b>" not in page and "t-SNE" in page


def test_texts_are_not_published_without_the_key(rng):
    report = evaluate(messages(rng, "en")[0], k=5)
    assert "refund" not in report._repr_html_() + str(report.to_dict())


def test_a_mixture_labels_each_row_with_its_probability(command):
    X = make_blobs(400, centers=[[0, 0], [3, 0]], random_state=0)[0]
    config = "datasets: [{path: t.csv, k: 2, scale: none, algorithms: [{gmm: {covariance_type: full}}]}]"
    run = command(config, files={"t.csv": pd.DataFrame(X, columns=["a", "b"]).to_csv(index=False)})
    expected = GaussianMixture(2, tol=1e-8, random_state=0).fit(X).predict_proba(X).max(axis=1)
    assert pd.read_csv(run.folder / "report.t.labels.csv").probability.to_numpy() == pytest.approx(expected, abs=0.05)


def test_the_paper_folder(command, people):
    files = {"t.csv": people.rename(columns={"age": "=a_b % & #"}).to_csv(index=False)}
    run = command("seed: 7\ndatasets: [{path: t.csv, k: 2..5, scale: standard}]", formats="json,paper", files=files)
    folder = run.folder / "report.paper"
    methods, found = (folder / "t.methods.txt").read_text(encoding="utf-8"), run.dataset
    silhouettes = [row["silhouette"] for row in found["clusterings"][:4]]
    for fact in (
        "90 of 90 rows",
        "Euclidean",
        "standardisation",
        "K from 2 to 5",
        "K = 3",
        "seed was 7",
        f"{silhouettes[1]:.3f}",
    ):
        assert fact in methods
    assert pd.read_csv(folder / "t.indices.csv").Silhouette.tolist() == pytest.approx(silhouettes, abs=0.00051)
    assert r"=a\_b \% \& \#" in (folder / "t.profile-1.tex").read_text(encoding="utf-8")
    assert "'=a_b % & #" in pd.read_csv(folder / "t.profile-1.csv").Column.tolist()
    assert (folder / "t.sse.pdf").read_bytes().startswith(b"%PDF") and b"<svg" in (folder / "t.sse.svg").read_bytes()
    assert "Beer, A. and Krieger, L. and" in (folder / "references.bib").read_text(encoding="utf-8")

    (folder / "notes.txt").write_text("mine")
    assert command("datasets: [{name: u, path: t.csv, k: 3}]", formats="paper").code == 0
    assert not list(folder.glob("t.*")) and (folder / "notes.txt").exists()
    (folder / "u.methods.tex").write_text("edited")
    assert command("datasets: [{name: u, path: t.csv, k: 3}]", formats="paper").code == 2
    assert (folder / "u.methods.tex").read_text() == "edited"


def test_a_wide_table_has_a_heat_map():
    X = make_blobs(60, 80, centers=3, random_state=0)[0]
    assert "30 most telling of 80 columns" in evaluate(X, k=3)._repr_html_()


def test_scikit_learns_own_checks():
    results = check_estimator(AutoCluster(), on_skip=None)
    assert [each["check_name"] for each in results if each["status"] != "passed"] in ([], ["check_array_api_input"])


def test_the_estimator_works_in_a_pipeline():
    X, classes = make_blobs(300, centers=[[0, 0], [9, 0], [0, 9], [9, 9]], random_state=0)
    pipeline = make_pipeline(StandardScaler(), AutoCluster()).fit(X[:200])
    assert pipeline[-1].n_clusters_ == 4 and set(pipeline[-1].labels_) == {0, 1, 2, 3}
    assert adjusted_rand_score(classes, pipeline.predict(X)) == 1
    assert (pipeline.predict(X[:200]) == pipeline[-1].labels_).all()


def test_a_report_can_be_pickled_after_it_was_shown(people, tmp_path):
    report = evaluate(people, id="name")
    page = report._repr_html_()
    report.save(tmp_path / "x.xlsx")
    again = pickle.loads(pickle.dumps(report))
    assert again._repr_html_() == page and (again.assign(people) == report.labels).all()


def test_fitting_draws_nothing():
    code = """
import sys, report_gen
assert "sklearn" not in sys.modules
report_gen.AutoCluster().fit([[0], [1], [9], [10]])
assert "matplotlib.axes" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_methods_paragraph_names_scored_answers_and_row_weights(command, configs):
    files = {"data/survey.csv": (configs / "data/survey.csv").read_bytes()}
    page = command((configs / "survey.yaml").read_bytes(), formats="html", files=files).read("html")
    assert "worded answers scored in order for price" in page and "and the clustering is not" in page
