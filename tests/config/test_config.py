import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from report_gen import InputError, cli
from report_gen.config.loading import load_config


@pytest.fixture
def load(tmp_path):
    def loaded(text, encoding="utf-8"):
        (tmp_path / "c.yaml").write_bytes(text.encode(encoding))
        return load_config(tmp_path / "c.yaml")[0]

    return loaded


@pytest.mark.parametrize("k", ["2..4", "2:4", "2-4", "2 to 4", "[2, 3, 4]", "{min: 2, max: 4}", "２～４", "2，3，4"])
def test_forms_of_k(load, k):
    assert load(f"datasets:\n  - builtin: iris\n    k: {k}").datasets[0].k == (2, 3, 4)


def test_yaml_does_not_retype_names_or_paths(load):
    (dataset,) = load("datasets:\n  - path: data\\new.csv\n    columns: [no, 2024, 010, on]").datasets
    assert dataset.columns == ["no", "2024", "010", "on"] and dataset.path.as_posix() == "data/new.csv"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_encodings(load, encoding):
    assert load("title: 客户分群报告\r\ndatasets: [{builtin: iris}]\r\n", encoding).title == "客户分群报告"


def test_defaults_apply_unless_a_dataset_has_its_own(load):
    config = load("defaults: {k: 2..3, builtin: iris}\ndatasets: [{name: a}, {k: 5, path: b.csv}]")
    assert [(dataset.k, dataset.builtin) for dataset in config.datasets] == [((2, 3), "iris"), ((5,), None)]


def test_all_errors_come_at_once_with_their_lines(load):
    with pytest.raises(InputError) as caught:
        load("titel: x\nseed: 1\nseed: 2\ndatasets:\n  - builtin: iris\n    scale: standart\n    k: 9..2\n")
    expected = [(1, "Did you mean 'title'"), (3, "duplicate key"), (6, "Did you mean 'standard'"), (7, "Write 2..9")]
    for line, (number, words) in zip(str(caught.value).splitlines(), expected, strict=True):
        assert f"c.yaml:{number}: " in line and words in line


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(18))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("datasets:\n  - builtin：iris\n", ":2: .*full-width"),
        ("datasets:\n\t- builtin: iris\n", ":2: .*tab"),
        ('datasets:\n  - path: "C:\\Users\\a.csv"\n', ":2: .*backslash"),
        ('datasets:\n  - path: "data\\new.csv"\n', ":2: .*backslash"),
        ("datasets:\n  - name: a\n", ":2: .*exactly one of"),
        ("k: 3\ndatasets: [{builtin: iris}]", ":1: .*belongs to a dataset"),
        ("datasets: [{builtin: iris, k: 1..1000000000000000000000}]", "above the limit"),
        ("", "`datasets` is required"),
        pytest.param("a: " + "[" * 50 + "]" * 50, "nested deeper", id="deep"),
        pytest.param(BOMB, "aliases expanded", id="aliases"),
        pytest.param("#" * 2_000_001, "over the limit", id="large"),
    ],
)
def test_faults_are_explained(load, text, message):
    with pytest.raises(InputError, match=message):
        load(text)


TOPS = st.sampled_from(["defaults", "style", "output"])
KEYS = st.sampled_from(["k", "blobs", "points", "algorithms", "expect", "choose", "columns", "header", "min", "gmm"])
VALUES = st.recursive(
    st.none() | st.integers(-2, 9) | st.sampled_from(["a", "", "2..3", "ward", "1.5"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)


@settings(max_examples=300)
@given(dataset=st.dictionaries(KEYS, VALUES, max_size=2), top=TOPS, x=VALUES)
def test_any_config_loads_or_is_refused_with_a_line(load, dataset, top, x):
    try:
        assert load(json.dumps({"datasets": [{"builtin": "iris", **dataset}], top: x})).datasets[0].builtin == "iris"
    except InputError as error:
        assert "c.yaml:1: " in str(error)


def test_the_schema_describes_every_example(configs, capsys):
    import jsonschema
    import yaml

    assert cli.main(["--schema"]) == 0
    validator = jsonschema.Draft202012Validator(json.loads(capsys.readouterr().out))
    for path in configs.glob("*.yaml"):
        assert not list(validator.iter_errors(yaml.safe_load(path.read_bytes()))), path.name
    assert validator.is_valid(
        {"datasets": [{"builtin": "iris", "algorithms": "ward", "expect": {"confidence": "clear"}}]}
    )
    assert not validator.is_valid({"datasets": [{"builtin": "iris", "scael": "none"}]})
