"""One run of `report-gen FILE`: read, check, compute, render, write."""

from argparse import Namespace
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from report_gen.cli.earlier import EarlierRun
from report_gen.cli.progress import StatusLine
from report_gen.config.loading import ConfigFile, load_config
from report_gen.config.schema import Config, Output, ReportOptions
from report_gen.config.validation import validate
from report_gen.errors import InputError, OutputError, Problem
from report_gen.features.prepare import Prepared
from report_gen.files import SUFFIXES, check_not_inputs, slugs, write_files
from report_gen.pipeline import analyse_all, open_runner, prepare_all, size_notices
from report_gen.report.document import Document
from report_gen.report.house_style import HouseStyle, load_style
from report_gen.report.labels import labels_csv
from report_gen.report.pdf import load_weasyprint
from report_gen.report.sections.data import terminal_notes
from report_gen.report.text.catalogue import Catalogue


@dataclass(frozen=True)
class Run:
    verdicts: list[str]
    files: list[str]  # what was written and removed
    warnings: list[str]
    failed_checks: list[str]
    errors: list[str]


@dataclass(frozen=True)
class Target:
    """Where a run's files go."""

    earlier: EarlierRun
    slugs: list[str]
    warnings: list[str]

    def path(self, kind: str) -> Path:
        return self.earlier.folder / f"{self.earlier.stem}{SUFFIXES[kind]}"

    def dataset_paths(self, suffix: str) -> list[Path]:
        return [self.earlier.folder / f"{self.earlier.stem}.{slug}{suffix}" for slug in self.slugs]

    def paths(self, formats: list[str]) -> list[Path]:
        paths = [self.path(kind) for kind in formats]
        if "json" in formats:
            paths += self.dataset_paths(".labels.csv")
        return paths


def make_report(arguments: Namespace, status: StatusLine, studio: Executor | None) -> Run:
    config, source = load_config(arguments.file)
    config = _overridden(config, arguments)
    style, datasets = _checked_inputs(config, source, status)
    target = _target(arguments, config, source, datasets)
    paths = target.paths(list(config.output.formats))
    data_files = [source.path.parent / data.path.expanduser() for data in config.datasets if data.path]
    inputs = [source.path, *data_files, *style.files]
    check_not_inputs(paths, inputs)
    if not arguments.quiet:
        _show_notes(source, datasets, Catalogue(config.language), status)
    with open_runner(arguments.jobs, arguments.scheduler) as runner:
        summaries = analyse_all(datasets, config, runner, status)

    document = Document(config, summaries, style, target.earlier.stem)
    if studio and set(config.output.formats) != {"json"}:
        document.start_drawing(studio)
    if "pdf" in config.output.formats:
        with suppress(OutputError):  # reported when the PDF is made
            load_weasyprint()
    results = {target.path("json"): partial(document.render, "json")}
    for path, summary in zip(target.dataset_paths(".labels.csv"), summaries, strict=True):
        results[path] = partial(labels_csv, summary)
    makers = {target.path(kind): partial(document.render, kind) for kind in SUFFIXES} | results
    contents, errors = _made({path: makers[path] for path in paths}, status)
    removed, stale = target.earlier.leftovers(paths, results, inputs) if contents else ([], [])
    write_files(contents, removed)
    return Run(
        verdicts=[chapter.verdict.line for chapter in document.chapters],
        files=[*(f"wrote {path}" for path in contents), *(f"removed {path}, from an earlier run" for path in removed)],
        warnings=[*target.warnings, *(f"{path} is not from this run, and may be out of date." for path in stale)],
        failed_checks=[
            f"{chapter.name}: {line.striptags()}"
            for chapter in document.chapters
            for passed, line in chapter.verdict.checks
            if not passed
        ],
        errors=errors,
    )


def _checked_inputs(config: Config, source: ConfigFile, status: StatusLine) -> tuple[HouseStyle, list[Prepared]]:
    problems: list[Problem] = []
    try:
        style = load_style(config.style, source.path.parent)
    except InputError as error:
        problems += error.problems
    try:
        datasets = prepare_all(config, source.path.parent, status)
    except InputError as error:
        problems += error.problems
    if problems:
        raise source.located(problems)
    return style, datasets


def _target(arguments: Namespace, config: Config, source: ConfigFile, datasets: list[Prepared]) -> Target:
    folder = Path("output")
    if config.output.dir:
        folder = source.path.parent / config.output.dir.expanduser()
    folder = arguments.output or folder
    earlier = EarlierRun.find(folder, Path(source.path.name.removesuffix(".gz")).stem)
    names = slugs([data.name for data in datasets])
    if source.tree is not None or earlier.sources <= {source.path.name}:
        return Target(earlier, names, [])
    stem = source.path.name.replace(".", "-")
    warning = f"{folder / earlier.stem}.* are about {min(earlier.sources)}, so this report is named {stem}."
    return Target(EarlierRun.find(folder, stem), names, [warning])


def _show_notes(source: ConfigFile, datasets: list[Prepared], words: Catalogue, status: StatusLine) -> None:
    if not source.encoding.startswith(("utf", "ascii")):
        status.note(f"{source.path} was read as {source.encoding}. If its names come out garbled, save it as UTF-8.")
    for data in datasets:
        for note in (*terminal_notes(data, words), *size_notices(data)):
            status.note(f"{data.name}: {note}")


def _made(makers: Mapping[Path, Callable[[], bytes]], status: StatusLine) -> tuple[dict[Path, bytes], list[str]]:
    contents, errors = {}, []
    for path, make in makers.items():
        status(f"making {path.name}")
        try:
            contents[path] = make()
        except OutputError as error:
            outcome = "was not written, and the one there is out of date" if path.is_file() else "was not written"
            errors.append(f"{path} {outcome}: {error}")
    return contents, errors


def _overridden(config: Config, arguments: Namespace) -> Config:
    if arguments.language:
        language = validate(ReportOptions, {"language": arguments.language}).language
        config = config.model_copy(update={"language": language})
    if arguments.format is not None:
        formats = validate(Output, {"formats": arguments.format.split(",")}).formats
        config = config.model_copy(update={"output": config.output.model_copy(update={"formats": formats})})
    return config
