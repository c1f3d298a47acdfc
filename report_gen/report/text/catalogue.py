"""Every word of the report, from one YAML file for each language."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from markupsafe import Markup, escape

from report_gen.report.text.formulas import typeset

_CHINESE = re.compile("[一-鿿]")


@cache
def _entries(language: str) -> Any:
    text = files("report_gen.templates").joinpath(f"locales/{language}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def _spaced(found: re.Match[str], value: str) -> str:
    """Chinese text takes a space next to Latin letters and digits, and none next to more Chinese."""

    def gap(outer: str, inner: str, written: bool) -> str:
        if _CHINESE.match(outer) and inner:
            return " " if inner.isascii() and inner not in " ;" else ""
        return " " if written else ""

    before, after = found.string[: found.start()][-1:], found.string[found.end() :][:1]
    return f"{gap(before, value[:1], found[0][0] == ' ')}{value}{gap(after, value[-1:], found[0][-1] == ' ')}"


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
        shown = {name: escape(f"{value:,}" if type(value) is int else value) for name, value in values.items()}
        return Markup(re.sub(r" ?\{(\w+)\} ?", lambda found: _spaced(found, shown[found[1]]), text))

    def listed(self, items: Iterable[object], most: int = 12) -> Markup:
        """A list in running text, shortened after `most` items."""
        parts = [escape(item) for item in items]
        if len(parts) > most + 1:
            return self("list.more", items=self("list.comma").join(parts[:most]), count=len(parts) - most)
        if len(parts) < 2:
            return Markup().join(parts)
        return self("list.and", items=self("list.comma").join(parts[:-1]), last=parts[-1])

    def quoted(self, names: Iterable[str], most: int = 12) -> Markup:
        return self.listed((self("names.quoted", name=name) for name in names), most)

    def sentences(self, parts: Iterable[Markup]) -> Markup:
        return self("list.space").join(parts)
