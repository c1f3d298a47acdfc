import json
import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, settings

from report_gen import OutputError, cli
from report_gen.config.schema import Dataset
from report_gen.features.prepare import prepare
from report_gen.reading.sources import load_table
from report_gen.report.pdf import render_pdf

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every system package, so a skip there is a failure."""
    report = yield
    if report.skipped and os.environ.get("NO_SKIPS"):
        report.outcome = "failed"
    return report


@dataclass
class Run:
    code: int
    out: str
    err: str
    folder: Path

    def read(self, suffix):
        return (self.folder / f"report.{suffix}").read_text(encoding="utf-8")

    @property
    def dataset(self):
        assert self.code in (0, 1), self.err
        return json.loads(self.read("json"))["datasets"][0]


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs the command in a folder of its own, on a config given as text."""
    monkeypatch.chdir(tmp_path)

    def run(config, *flags, formats="json", files=None):
        for name, content in {"report.yaml": config, **(files or {})}.items():
            Path(name).parent.mkdir(exist_ok=True, parents=True)
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        code = cli.main(["report.yaml", "--format", formats, *flags])
        return Run(code, *capsys.readouterr(), tmp_path / "output")

    return run


def _skip_unless_pdf_of(text):
    try:
        render_pdf(f"<p>{text}")
    except OutputError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def pango():
    _skip_unless_pdf_of("")


@pytest.fixture(scope="session")
def chinese_font():
    _skip_unless_pdf_of("簇")


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture(scope="session")
def configs():
    return Path(__file__).parent.parent / "configs"


@pytest.fixture(scope="session")
def three_groups():
    """Sixty rows as CSV text, with columns name, a, b and secret."""
    values = np.random.default_rng(1).normal(size=(60, 2)) + np.repeat([[0, 0], [9, 0], [0, 9]], 20, axis=0)
    return "name,a,b,secret\n" + "".join(f"who{n},{a:.2f},{b:.2f},hush{n}\n" for n, (a, b) in enumerate(values))


@pytest.fixture
def read(tmp_path):
    """A file's content, or a source among the settings, prepared for the engine."""

    def prepared(content=None, name="table.csv", **settings):
        if content is not None:
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
            settings["path"] = name
        dataset = Dataset(**settings)
        return prepare(load_table(dataset, tmp_path, 0), dataset, "table")

    return prepared


@pytest.fixture
def people(rng):
    """Ninety records in three groups."""
    values = rng.normal(0, 2, (90, 3)) + np.tile([[25, 30, 20], [45, 80, 70], [65, 40, 90]], (30, 1))
    frame = pd.DataFrame(values.round(1), columns=["age", "income", "spend"])
    frame.insert(0, "name", [f"Person{n:03}" for n in range(90)])
    return frame
