"""What a run does about the files of an earlier one."""

from pathlib import Path

from report_gen import cli

WITH_IDS = "datasets: [{name: a, path: t.csv, id: name, k: 2..3}]"


def names(run):
    return sorted(path.name for path in run.folder.iterdir())


def test_earlier_labels_and_results_go_and_earlier_pages_are_named(command, three_groups):
    command(WITH_IDS, formats="json,fragment", files={"t.csv": three_groups})
    run = command(WITH_IDS.replace("id: name, ", ""), formats="html")
    assert names(run) == ["report.fragment.html", "report.html"]
    assert "removed output/report.a.labels.csv" in run.out and "report.fragment.html is not from this run" in run.err


def test_the_labels_of_a_renamed_dataset_go(command, three_groups):
    command(WITH_IDS, files={"t.csv": three_groups})
    assert names(command(WITH_IDS.replace("name: a", "name: b"))) == ["report.b.labels.csv", "report.json"]


def test_files_that_still_fit_stay_without_a_word(command, three_groups):
    command(WITH_IDS, formats="json,fragment", files={"t.csv": three_groups})
    run = command(WITH_IDS, formats="html")
    assert len(names(run)) == 4 and "not from this run" not in run.err


def test_only_our_own_files_are_ever_removed(command, three_groups):
    labels = command(WITH_IDS, files={"t.csv": three_groups}).read("a.labels.csv")
    theirs = {"output/report.copy.labels.csv": labels, "output/report.a.labels.csv": "mine," + labels}
    run = command(WITH_IDS.replace("name: a", "name: b"), files=theirs)
    assert all(Path(name).read_text() == content and name in run.err for name, content in theirs.items())
    run = command(WITH_IDS, formats="html", files={"output/report.json": '{"mine": 1}'})
    assert run.read("json") == '{"mine": 1}' and "report.json is not from this run" in run.err


def test_two_files_of_one_stem_keep_their_outputs_apart(command, people, capsys):
    people.to_csv("sales.csv", index=False)
    people[:60].to_excel("sales.xlsx", index=False)
    for name in ("sales.csv", "sales.xlsx", "sales.csv"):
        assert cli.main([name, "--format", "json"]) == 0
    assert "so this report is named sales-xlsx" in capsys.readouterr().err
    assert [len(path.read_text().splitlines()) for path in sorted(Path("output").glob("*.csv"))] == [61, 91]
