"""The results as JSON, the labels as CSV, and the settings as a config."""

import csv
import io
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, is_dataclass
from importlib.metadata import version
from math import isfinite
from typing import Any

import numpy as np
import yaml

from report_gen import __version__
from report_gen.config.schema import DatasetOptions, ReportOptions
from report_gen.engine.indices import INDICES
from report_gen.engine.results import Clustering
from report_gen.report.summary import Summary
from report_gen.report.text.numbers import ranges

FORMAT_VERSION = 1
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NUMBER = re.compile(r"-\d+(\.\d+)?")


def versions() -> dict[str, str]:
    return {"report-gen": __version__, **{name: version(name) for name in ("numpy", "numba", "scipy", "scikit-learn")}}


def results(options: ReportOptions, summaries: Sequence[Summary]) -> dict[str, Any]:
    head = {"format_version": FORMAT_VERSION, "title": options.title, "seed": options.seed, "versions": versions()}
    return dict(_plain({**head, "datasets": [_dataset(summary) for summary in summaries]}))


def table_by_k(summary: Summary) -> list[dict[str, Any]]:
    """Every row has the same keys, so that a data frame takes them as they are."""
    clusterings = summary.analysis.clusterings
    keys = [index.key for index in INDICES if any(index.key in found.values for found in clusterings)]
    return [
        _plain(
            _named(found)
            | {key: found.values.get(key) for key in keys}
            | {"silhouette_margin": found.errors.get("silhouette"), "gap_error": found.errors.get("gap")}
            | {key: getattr(found.full_score, key, None) for key in ("sharpness", "valley")}
            | {"score": getattr(found.full_score, "value", None), "noise": found.noise}
        )
        for found in clusterings
    ]


def _named(clustering: Clustering) -> dict[str, Any]:
    return {"algorithm": clustering.algorithm, "k": clustering.k}


def _dataset(summary: Summary) -> dict[str, Any]:
    data, analysis = summary.data, summary.analysis
    verdict, profile, names = analysis.verdict, analysis.profile, summary.cluster_names(analysis.detailed)
    structure, stability = analysis.structure, analysis.stability
    return {
        "name": data.name,
        "file": data.settings.path and data.settings.path.name,
        "rows": len(data.rows),
        "lines": data.lines,
        "columns": data.columns,
        "scale": data.scaling.method,
        "metric": data.settings.metric,
        "fingerprint": data.fingerprint,
        "left_out": data.left_out,
        "dropped_rows": data.dropped,
        "variance_share": profile.variance_share,
        "recommendation": {
            **_named(verdict.best),
            "confidence": verdict.confidence,
            "runner_up": verdict.runner_up and _named(verdict.runner_up),
            "basis": verdict.basis,
            "doubts": verdict.doubts,
            "better_k_outside_range": verdict.beyond,
        },
        "picks": analysis.picks,
        "clusterings": table_by_k(summary),
        "skipped_k": analysis.skipped,
        "silhouette_estimated": not analysis.scored.is_whole,
        "scored_rows": len(analysis.scored.rows),
        "fitted_rows": analysis.fitted_rows,
        "comparison": [
            {**_named(found.clustering), "path_silhouette": found.path_silhouette, "agreement": agreement}
            for found, agreement in zip(analysis.contenders, analysis.agreement, strict=True)
        ],
        "structure": structure
        and {key: getattr(structure, key) for key in ("found", "rows", "data", "typical", "highest")},
        "shape": analysis.shape,
        "sensitivity": analysis.sensitivity,
        "described": _named(analysis.detailed),
        "clusters": [
            {
                "cluster": name,
                "size": profile.sizes[j],
                "silhouette": profile.silhouettes[j],
                "jaccard": stability and stability.jaccard[j],
                "means": profile.means[j],
            }
            for j, name in enumerate(names)
        ],
        "truth": data.truth and {"classes": data.truth.names, "counts": profile.by_truth},
        "worked": [
            {
                "point": summary.row_name(point.row),
                "row": data.rows[point.row],
                "cluster": point.own and names[point.own.cluster],
                "a": point.cohesion,
                "b": point.separation,
                "silhouette": point.silhouette,
                "mean_distance": {names[group.cluster]: group.mean for group in point.others},
            }
            for point in analysis.worked
        ],
        "checks": [asdict(check) | {"passed": check.passed} for check in summary.checks],
    }


def _plain(value: Any) -> Any:
    """Built-in types only, with null for what is undefined or infinite."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return None if isinstance(value, float) and not isfinite(value) else value


def labels_csv(summary: Summary) -> bytes:
    data, detailed = summary.data, summary.analysis.detailed
    names = np.array([*map(_as_text, summary.cluster_names(detailed)), "-1"], dtype=object)
    widths = summary.row_silhouettes()
    columns = [data.rows.tolist(), names[detailed.labels], np.where(np.isnan(widths), None, widths)]  # type: ignore[call-overload]
    header = ["row", "cluster", "silhouette"]
    if data.id_name and data.ids:
        header.insert(1, _as_text(data.id_name) + "_id" * (data.id_name in header))
        columns.insert(1, list(map(_as_text, data.ids)))
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(zip(*columns, strict=True))
    return text.getvalue().encode()


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell


def settings_yaml(options: ReportOptions, summaries: Sequence[Summary]) -> bytes:
    """A config that makes the report again from data files beside it. Folders stay private, and house style out."""
    paths = {summary.data.settings.path for summary in summaries}
    namesakes = Counter(path.name for path in paths if path)
    datasets = []
    for place, summary in enumerate(summaries, 1):
        settings = summary.data.settings
        given = {"name": summary.data.name} | _given(settings)
        if settings.path:
            given["path"] = f"dataset-{place}/" * (namesakes[settings.path.name] > 1) + settings.path.name
        datasets.append(given)
    own = options.model_dump(mode="json", include=set(ReportOptions.model_fields) - {"style"}, exclude_none=True)
    config = own | {"style": {"sections": options.style.sections}, "datasets": datasets}
    return yaml.safe_dump(config, sort_keys=False, allow_unicode=True, default_flow_style=None).encode()


def _given(settings: DatasetOptions) -> dict[str, Any]:
    given = settings.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude={"name"})
    return given | ({"k": ", ".join(ranges(settings.k)).replace("–", "..")} if settings.k else {})
