"""One run of `report-gen FILE`: read, check, compute, render, write."""

from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from report_gen.cli.progress import StatusLine
from report_gen.config.loading import load_config
from report_gen.config.schema import Config, Output, ReportOptions
from report_gen.config.validation import validate
from report_gen.errors import InputError, OutputError, Problem
from report_gen.files import SUFFIXES, check_not_inputs, slugs, write_files
from report_gen.pipeline import analyse_all, open_runner, prepare_all, size_notices
from report_gen.report.catalogue import Catalogue
from report_gen.report.data_section import data_notes
from report_gen.report.document import Document
from report_gen.report.exports import labels_csv
from report_gen.report.house_style import load_style
from report_gen.report.pdf import load_weasyprint


@dataclass(frozen=True)
class Run:
    verdicts: list[str]
    written: list[Path]
    failed_checks: list[str]
    errors: list[str]


def make_report(arguments: Namespace, status: StatusLine, studio: Executor | None) -> Run:
    config, source = load_config(arguments.file)
    config, folder = _overridden(config, arguments), arguments.file.parent
    problems: list[Problem] = []
    try:
        style = load_style(config.style, folder)
    except InputError as error:
        problems += error.problems
    try:
        datasets = prepare_all(config, folder, status)
    except InputError as error:
        problems += error.problems
    if problems:
        raise source.located(problems)

    target = arguments.output or (folder / config.output.dir.expanduser() if config.output.dir else Path("output"))
    stem = Path(arguments.file.name.removesuffix(".gz")).stem
    paths = {kind: target / f"{stem}{SUFFIXES[kind]}" for kind in config.output.formats}
    label_paths = [target / f"{stem}.{slug}.labels.csv" for slug in slugs([data.name for data in datasets])]
    label_paths = label_paths if "json" in paths else []
    inputs = [arguments.file, *(folder / data.path.expanduser() for data in config.datasets if data.path)]
    check_not_inputs([*paths.values(), *label_paths], [*inputs, *style.files])

    words = Catalogue(config.language)
    for data in [] if arguments.quiet else datasets:
        for note in (*(note.striptags() for note in data_notes(data, words)), *size_notices(data)):
            status.note(f"{data.name}: {note}")
    with open_runner(arguments.jobs, arguments.scheduler) as runner:
        outcomes = analyse_all(datasets, config, runner, status)

    document = Document(config, outcomes, style, stem)
    if studio and set(paths) != {"json"}:
        document.start_drawing(studio)
    if "pdf" in paths:
        with suppress(OutputError):  # reported when the PDF is made
            load_weasyprint()
    makers: dict[Path, Callable[[], bytes]] = {path: partial(document.render, kind) for kind, path in paths.items()}
    makers |= {path: partial(labels_csv, outcome) for path, outcome in zip(label_paths, outcomes, strict=False)}
    contents, errors = {}, []
    for path, make in makers.items():
        status(f"making {path.name}")
        try:
            contents[path] = make()
        except OutputError as error:
            errors.append(f"{path} was not written{', and the one there is out of date' * path.is_file()}: {error}")
    write_files(contents)
    return Run(
        verdicts=[chapter.verdict.line for chapter in document.chapters],
        written=list(contents),
        failed_checks=[
            f"{chapter.name}: {line.striptags()}"
            for chapter in document.chapters
            for passed, line in chapter.checks
            if not passed
        ],
        errors=errors,
    )


def _overridden(config: Config, arguments: Namespace) -> Config:
    if arguments.language:
        language = validate(ReportOptions, {"language": arguments.language}).language
        config = config.model_copy(update={"language": language})
    if arguments.format is not None:
        formats = validate(Output, {"formats": arguments.format.split(",")}).formats
        config = config.model_copy(update={"output": config.output.model_copy(update={"formats": formats})})
    return config
