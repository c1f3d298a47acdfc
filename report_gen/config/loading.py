"""A config file, or a bare data file, to settings whose errors carry a file and a line."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from report_gen import limits
from report_gen.config.schema import SOURCES, Config
from report_gen.config.validation import validate
from report_gen.config.yaml_tree import YamlError, YamlTree, full_width_advice
from report_gen.errors import InputError, KeyPath, Problem
from report_gen.files import decode

MOST_ERRORS = 40


@dataclass(frozen=True)
class ConfigFile:
    """Where settings came from. A bare data file has no text."""

    path: Path
    text: str = ""
    tree: YamlTree | None = None
    encoding: str = "utf_8"

    def located(self, problems: Iterable[Problem], others: Iterable[YamlError] = ()) -> InputError:
        if self.tree is None:
            return InputError(*problems)
        lines = self.text.splitlines()
        found = {(error.line, str(error)) for error in others}
        for problem in problems:
            line = self.tree.line_of(_as_written(problem.key, self.tree))
            found.add((line, problem.message + full_width_advice("".join(lines[line - 1 : line]))))
        messages = [f"{self.path}:{line}: {message}" for line, message in sorted(found)]
        more = [f"... and {len(messages) - MOST_ERRORS} more."] if len(messages) > MOST_ERRORS else []
        return InputError(*messages[:MOST_ERRORS], *more)


def load_config(path: Path) -> tuple[Config, ConfigFile]:
    if path.suffix.lower() not in (".yaml", ".yml"):
        return validate(Config, {"datasets": [{"path": path.name}]}), ConfigFile(path)
    try:
        with path.open("rb") as file:
            raw = file.read(limits.CONFIG_BYTES + 1)
        if len(raw) > limits.CONFIG_BYTES:
            raise InputError(f"the config is over the limit of {limits.CONFIG_BYTES / 1e6:g} MB. Put data in a file.")
        text, encoding = decode(raw, "Save it as UTF-8.")
        tree = YamlTree(text)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}).") from None
    except YamlError as error:
        raise InputError(f"{path}:{error.line}: {error}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    source = ConfigFile(path, text, tree, encoding)
    try:
        config = validate(Config, _with_defaults(_without_blanks(tree.value or {})))
    except InputError as error:
        raise source.located(error.problems, tree.duplicates) from None
    if tree.duplicates:
        raise source.located([], tree.duplicates)
    return config, source


def _without_blanks(given: Any) -> Any:
    """A setting left blank is not set. A dataset's blank is dropped later, once it has overridden `defaults`."""
    if not isinstance(given, dict):
        return given
    return {key: _without_blanks(value) for key, value in given.items() if value is not None or ":" in key}


def _with_defaults(given: Any) -> Any:
    if not isinstance(given, dict) or not isinstance(given.get("datasets"), list):
        return given
    defaults = given["defaults"] if isinstance(given.get("defaults"), dict) else {}
    datasets = []
    for own in given["datasets"]:
        if isinstance(own, dict):
            has_source = any(source in own for source in SOURCES)
            inherited = {key: value for key, value in defaults.items() if not (has_source and key in SOURCES)}
            own = {key: value for key, value in (inherited | own).items() if value is not None or ":" in key}
        datasets.append(own)
    return given | {"datasets": datasets}


def _as_written(key: KeyPath, tree: YamlTree) -> KeyPath:
    """A dataset's setting may stand under `defaults`."""
    if len(key) > 2 and key[0] == "datasets" and key[:3] not in tree.lines and ("defaults", key[2]) in tree.lines:
        return ("defaults", *key[2:])
    return key
