"""Settings to summaries. The command and the Python API both come through here."""

from collections.abc import Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path

import pyarrow as pa

from report_gen.assigning import assign, previous_of
from report_gen.config.saved import load_model
from report_gen.config.schema import Config, DatasetOptions, ReportOptions
from report_gen.engine.algorithms import is_automatic
from report_gen.engine.analysis import analyse
from report_gen.errors import InputError, Problem, quoted, refusal
from report_gen.features.matching import Matched, match
from report_gen.features.prepare import Prepared, prepare
from report_gen.features.question import question_of
from report_gen.features.reshaping import reshaped
from report_gen.parallel.progress import Progress
from report_gen.parallel.runner import Runner, local_threads
from report_gen.parallel.sharing import Sharing
from report_gen.reading.sources import load_table
from report_gen.reading.table import Table, tidy
from report_gen.report.summary import Outcome, Summary
lazy from report_gen.parallel.dask_runner import dask_runner

SHARED_DATASETS = 4  # these repay the helper for loading the engine
SMALL_CELLS = 30_000


@dataclass(frozen=True)
class Refit:
    data: Prepared
    earlier: Matched  # the same table, as the previous model reads it


type Ready = Prepared | Matched | Refit


def ready(table: Table, settings: DatasetOptions, name: str, folder: Path, keep_table: bool = True) -> Ready:
    pa.default_memory_pool().release_unused()  # what parsing took can be twice the table
    table, settings = reshaped(table, settings)
    if settings.model is None:
        data = prepare(table, settings, name)
        data = data if keep_table else replace(data, table=None)
        return (
            Refit(data, _earlier(table, settings, folder / settings.previous.expanduser()))
            if settings.previous
            else data
        )
    matched = match(table, settings, load_model(folder / settings.model.expanduser()), name)
    return matched if keep_table else replace(matched, data=replace(matched.data, table=None))


def _earlier(table: Table, settings: DatasetOptions, path: Path) -> Matched:
    reading = settings.model_dump(include={"decimal", "missing", "missing_values", "id"}, exclude_none=True)
    saved = load_model(path, "previous")
    try:
        matched = match(table, DatasetOptions(model=path, describe=[], **reading), saved, saved.name)
    except InputError as error:
        raise refusal("previous", f"previous: {error.problems[0].message}") from None
    return replace(matched, data=replace(matched.data, table=None))


def data_of(dataset: Ready) -> Prepared:
    return dataset if isinstance(dataset, Prepared) else dataset.data


def prepare_all(config: Config, folder: Path, progress: Progress) -> list[Ready]:
    """Every dataset is read and checked before any is computed."""
    prepared, problems, names = [], [], set()
    keep_table = "xlsx" in config.output.formats
    for place, settings in enumerate(config.datasets):
        name = tidy(settings.name or "") or tidy(settings.source_name)
        if name in names and settings.name:
            problems.append(Problem(f"two datasets are named {quoted(name)}. Rename one.", ("datasets", place, "name")))
        name = f"{name} ({place + 1})" if name in names else name
        names.add(name)
        progress(f"{name}: reading")
        try:
            prepared.append(ready(load_table(settings, folder, config.seed), settings, name, folder, keep_table))
        except InputError as error:
            source = tidy(settings.path.name) if settings.path else name
            problems += [
                Problem(f"{source}: {problem.message}", ("datasets", place, *(problem.key or ["path"])))
                for problem in error.problems
            ]
    if problems:
        raise InputError(*problems)
    pa.default_memory_pool().release_unused()
    return prepared


def open_runner(jobs: int | None, scheduler: str | None) -> AbstractContextManager[Runner]:
    if scheduler is None:
        return local_threads(jobs)
    return dask_runner(scheduler)


def analyse_all(
    datasets: Sequence[Ready],
    options: ReportOptions,
    runner: Runner,
    progress: Progress,
    helper: Executor | None = None,
) -> list[Outcome]:
    """Several datasets go at once, so that one's serial steps leave no worker idle."""
    runner = progress.watch(runner)
    sharing = Sharing(helper) if helper and len(datasets) >= SHARED_DATASETS else None

    def analysed(dataset: Ready) -> Outcome:
        data = data_of(dataset)
        if isinstance(dataset, Matched):
            progress(f"{data.name}: assigning")
            return assign(dataset, options.seed, runner)
        question = question_of(data, options)
        if sharing and question.points.size <= SMALL_CELLS:
            progress(f"{data.name}: clustering")
            answer = sharing.run(analyse, question)
        else:
            answer = analyse(question, runner, lambda step: progress(f"{data.name}: {step}"))
        summary = Summary(data, answer)
        return (
            replace(summary, previous=previous_of(dataset.earlier, summary)) if isinstance(dataset, Refit) else summary
        )

    if len(datasets) == 1:
        return [analysed(datasets[0])]
    coordinators = ThreadPoolExecutor(runner.datasets_at_once)
    try:
        return list(coordinators.map(analysed, datasets))
    finally:
        coordinators.shutdown(wait=False, cancel_futures=True)


def size_notices(data: Prepared) -> list[str]:
    listed = [] if is_automatic(data.algorithms, data.metric) else data.algorithms
    fitted = {
        algorithm.name: algorithm.most_rows(sum(step.width for step in data.encoder.steps) or 1) for algorithm in listed
    }
    return [
        f"{name} is fitted on a sample of {rows:,} of the {len(data.values):,} rows"
        for name, rows in fitted.items()
        if rows < len(data.values)
    ]
