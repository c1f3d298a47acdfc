"""`--init`: a commented config that fits a data file."""

import json
from pathlib import Path

from report_gen.config.schema import Dataset
from report_gen.config.validation import validate
from report_gen.errors import InputError
from report_gen.features.prepare import prepare
from report_gen.reading.sources import load_table


def starter_config(path: Path) -> str:
    settings = validate(Dataset, {"path": path})
    try:
        table = load_table(settings, Path(), seed=0)
        try:
            data, missing = prepare(table, settings, settings.source_name), "drop"
        except InputError as error:
            if error.problems[0].key != ("missing",):
                raise
            settings, missing = settings.model_copy(update={"missing": "median"}), "median"
            data = prepare(table, settings, settings.source_name)
    except InputError as error:
        advice = f"Settings go in a config, which can start as: datasets: [{{path: {_text(path.as_posix())}}}]"
        raise InputError(*(f"{path}: {problem.message}" for problem in error.problems), advice) from None
    identifier = next((name for name, reason in data.left_out.items() if reason == "identifier"), "my_id")
    category = next((name for name, reason in data.left_out.items() if reason == "text"), "my_classes")
    scaled = "standardises this table" if data.scaling.method == "standard" else "leaves this table as it is"
    lines = [
        f"# {len(data.rows):,} rows. Save this in the current folder, edit it, and run: report-gen THIS_FILE.yaml",
        f"title: {_text(data.name)}",
        "language: en  # or zh",
        "# author: Your name",
        "datasets:",
        f"  - name: {_text(data.name)}",
        f"    path: {_text(path.as_posix())}  # relative to this config",
        "    columns:",
        *(f"      - {_text(name)}" for name in data.columns),
        *(f"      # - {_text(name)}  # left out: {why.replace('_', ' ')}" for name, why in data.left_out.items()),
        f"    # id: {_text(identifier)}  # names rows in the report, and so publishes those names",
        f"    {'# ' * (missing == 'drop')}missing: {missing}  # drop incomplete rows, or fill gaps with the median",
        f"    scale: auto  # {scaled}; or none, standard, robust, minmax",
        "    k: 1..10",
        "    # algorithms: [kmeans, ward, gmm, hdbscan]",
        f"    # truth: {_text(category)}  # known classes, for agreement scores only",
        "    # explain: []  # show no real rows in the worked examples",
        "    # choose: {k: 4, reason: Four account teams}  # your own K, beside the recommendation",
    ]
    return "\n".join(lines) + "\n"


def _text(name: str) -> str:
    return json.dumps(name, ensure_ascii=False)  # JSON strings are valid YAML
