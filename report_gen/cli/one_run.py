"""One run of `report-gen FILE`: read, check, compute, render, write."""

from argparse import Namespace
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from report_gen.cli.earlier import EarlierRun
from report_gen.cli.names import moved_names
from report_gen.cli.paper_folder import placed
from report_gen.cli.terminal import warn
from report_gen.config.loading import ConfigFile
from report_gen.config.schema import Config
from report_gen.errors import InputError, OutputError, Problem
from report_gen.exports import EXPORTS
from report_gen.features.prepare import Prepared
from report_gen.files import DATASET_SUFFIXES, SUFFIXES, check_not_inputs, slugs, write_files
from report_gen.parallel.progress import Progress
from report_gen.pipeline import Ready, analyse_all, data_of, open_runner, prepare_all, size_notices
from report_gen.report.document import Document
from report_gen.report.house_style import HouseStyle, load_style
from report_gen.report.paper import paper_files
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

    def dataset_path(self, kind: str, place: int) -> Path:
        return self.earlier.folder / f"{self.earlier.stem}.{self.slugs[place]}{DATASET_SUFFIXES[kind]}"

    def paths(self, config: Config) -> list[Path]:
        """A dataset that is assigned from a model makes no other."""
        formats = config.output.formats
        paths = [self.path(kind) for kind in formats if kind in SUFFIXES]
        for kind in (kind for kind in DATASET_SUFFIXES if kind in formats):
            places = [place for place, data in enumerate(config.datasets) if kind != "model" or not data.model]
            paths += [self.dataset_path(kind, place) for place in places]
        return paths


def run_config(
    arguments: Namespace, config: Config, source: ConfigFile, progress: Progress, helper: Executor | None
) -> Run:
    style, datasets = _checked_inputs(config, source, progress)
    prepared = [data_of(dataset) for dataset in datasets]
    target = _target(arguments, config, source, prepared)
    paths = target.paths(config)
    named = [file for data in config.datasets for file in (data.path, data.model, data.previous) if file]
    inputs = [source.path, *(source.path.parent / file.expanduser() for file in named), *style.files]
    check_not_inputs(paths, inputs)
    target.earlier.check_replaceable(paths)
    if not arguments.quiet:
        _show_notes(source, prepared, Catalogue(config.language), progress)
    with open_runner(arguments.jobs, arguments.scheduler) as runner:
        outcomes = analyse_all(datasets, config, runner, progress, None if arguments.scheduler else helper)
    is_named = any(data.choose and data.choose.names for data in config.datasets)
    if is_named and (problems := list(moved_names(outcomes, target.earlier.named_clusters()))):
        raise source.located(problems)

    document = Document(config, outcomes, style, target.earlier.stem)
    if helper and "pdf" in config.output.formats:
        progress("drawing")
        document.start_pdf(helper)
    elif helper:
        document.start_drawing(helper)
    makers = _makers(document, target)
    contents, errors = _made({path: makers[path] for path in paths}, progress)
    results = [path for path in makers if path.suffix in (".csv", ".json")]
    removed: list[Path] = []
    stale: list[Path] = []
    if contents:
        removed, stale = target.earlier.leftovers(paths, {path: makers[path] for path in results}, inputs)
    written = list(contents)
    if "paper" in config.output.formats:
        written.append(folder := target.earlier.folder / f"{target.earlier.stem}.paper")
        files, outdated = placed(paper_files(document), folder)
        contents, removed = contents | files, removed + outdated
    write_files(contents, removed)
    return Run(
        verdicts=document.lines,
        files=[*(f"wrote {path}" for path in written), *(f"removed {path}, from an earlier run" for path in removed)],
        warnings=[
            *(() if arguments.quiet else document.advice),
            *target.warnings,
            *(f"{path} is not from this run, and may be out of date." for path in stale),
        ],
        failed_checks=document.failed_checks,
        errors=errors,
    )


def _makers(document: Document, target: Target) -> dict[Path, Callable[[], bytes]]:
    makers: dict[Path, Callable[[], bytes]] = {target.path(kind): partial(document.render, kind) for kind in SUFFIXES}
    for place, outcome in enumerate(document.outcomes):
        for kind, export in EXPORTS.items():
            makers[target.dataset_path(kind, place)] = partial(export, outcome, document.words)
    return makers


def _checked_inputs(config: Config, source: ConfigFile, progress: Progress) -> tuple[HouseStyle, list[Ready]]:
    problems: list[Problem] = []
    try:
        style = load_style(config.style, source.path.parent)
    except InputError as error:
        problems += error.problems
    try:
        datasets = prepare_all(config, source.path.parent, progress)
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


def _show_notes(source: ConfigFile, datasets: list[Prepared], words: Catalogue, progress: Progress) -> None:
    progress.clear()
    if not source.encoding.startswith(("utf", "ascii")):
        warn(f"{source.path} was read as {source.encoding}. If its names come out garbled, save it as UTF-8.")
    for data in datasets:
        for note in (*terminal_notes(data, words), *size_notices(data)):
            warn(f"{data.name}: {note}")


def _made(makers: Mapping[Path, Callable[[], bytes]], progress: Progress) -> tuple[dict[Path, bytes], list[str]]:
    contents, errors = {}, []
    for path in sorted(makers, key=lambda path: path.suffix == ".pdf"):  # last, since the helper may be at it
        progress(f"making {path.name}")
        try:
            contents[path] = makers[path]()
        except OutputError as error:
            outcome = "was not written, and the one there is out of date" if path.is_file() else "was not written"
            errors.append(f"{path} {outcome}: {error}")
    return {path: contents[path] for path in makers if path in contents}, errors
