"""Every word of the report, from one YAML file for each language."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from markupsafe import Markup, escape

from report_gen.report.formulas import typeset


@cache
def _entries(language: str) -> Any:
    text = files("report_gen.templates").joinpath(f"locales/{language}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


class Catalogue:
    """`words("a.b", k=3)` is that entry as HTML. Mathematics stands between dollar signs, and values are escaped."""

    def __init__(self, language: str) -> None:
        self._entries = _entries(language)

    def __call__(self, key: str, /, **values: object) -> Markup:
        entry = self._entries
        for step in key.split("."):
            entry = entry[step]
        if isinstance(entry, dict):
            entry = entry["one" if values["count"] == 1 else "other"]
        text = re.sub(r"\$(.*?)\$", lambda found: typeset(found[1].replace(" ", "\xa0")), entry)
        return Markup(text).format(**{name: f"{v:,}" if type(v) is int else v for name, v in values.items()})

    def listed(self, items: Iterable[object], most: int = 12) -> Markup:
        """A list in running text, shortened after `most` items."""
        parts = [escape(item) for item in items]
        if len(parts) > most + 1:
            return self("list.more", items=self("list.comma").join(parts[:most]), count=len(parts) - most)
        if len(parts) < 2:
            return Markup().join(parts)
        return self("list.and", items=self("list.comma").join(parts[:-1]), last=parts[-1])

    def sentences(self, parts: Iterable[Markup]) -> Markup:
        return self("list.space").join(parts)
