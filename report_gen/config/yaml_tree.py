"""YAML to plain lists, dicts and strings, with the line of every key.

Scalars stay text, for the schema to convert: YAML's own typing reads `2:10` as 130 and a column called `no` as false.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from report_gen import limits
from report_gen.errors import KeyPath, quoted

_NULLS = ("", "~", "null", "Null", "NULL")


class YamlError(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class YamlTree:
    def __init__(self, text: str) -> None:
        self.lines: dict[KeyPath, int] = {}
        self.duplicates: list[YamlError] = []
        self.value: Any = None
        self._anchors: dict[str | None, tuple[Any, int]] = {}
        self._size = 0
        self._events: Iterator[Any] = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        try:
            for event in self._events:
                if isinstance(event, yaml.DocumentStartEvent):
                    document = self._node(next(self._events), ())
                    if self.value is not None and document is not None:
                        raise YamlError(_line(event), "a second document starts here. Remove the `---` line.")
                    self.value = self.value if document is None else document
        except yaml.MarkedYAMLError as error:
            raise _explained(error, text.splitlines()) from None
        except yaml.reader.ReaderError as error:
            line = text.count("\n", 0, error.position) + 1
            raise YamlError(line, "there is a control character here. Save the config as plain text.") from None

    def line_of(self, key: KeyPath) -> int:
        """The line of `key`, or of the nearest setting around it."""
        return next((self.lines[key[:n]] for n in range(len(key), 0, -1) if key[:n] in self.lines), 1)

    def _node(self, event: Any, path: KeyPath) -> Any:
        if len(path) > limits.CONFIG_DEPTH:
            raise YamlError(_line(event), f"settings are nested deeper than the limit of {limits.CONFIG_DEPTH}.")
        size_before, value = self._size, None
        self._size += 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise YamlError(_line(event), f"*{event.anchor} refers to no earlier anchor. If it is text, quote it.")
            value, size = self._anchors[event.anchor]
            self._size += size
        elif isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in _NULLS else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                self.lines[*path, len(value)] = _line(item)
                value.append(self._node(item, (*path, len(value))))
        else:
            value = self._mapping(path)
        if self._size > limits.CONFIG_VALUES:
            raise YamlError(
                _line(event),
                f"the config holds more than the limit of {limits.CONFIG_VALUES:,} values, with aliases expanded.",
            )
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value, self._size - size_before
        return value

    def _mapping(self, path: KeyPath) -> dict[str, Any]:
        own: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise YamlError(_line(event), "a key must be plain text. Quote a value that starts with { or [.")
            key = event.value.strip()
            if key in own:
                message = f"duplicate key {quoted(key)}, first given on line {self.lines[*path, key]}. Keep one."
                self.duplicates.append(YamlError(_line(event), message))
            self.lines[*path, key] = _line(event)
            own[key] = self._node(next(self._events), (*path, key))
        merged = own.pop("<<", [])
        for other in merged if isinstance(merged, list) else [merged]:
            if not isinstance(other, dict):
                raise YamlError(self.lines[*path, "<<"], "`<<` can only merge other settings, as in `<<: *name`.")
            own = other | own
        return own


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def full_width_advice(line: str) -> str:
    found = re.search("[：，、【】［］｛｝“”‘’－–—\u3000\xa0]", line.split(" #")[0])
    if not found:
        return ""
    return f" The line has the full-width or typographic character {found[0]!r}; YAML needs the plain ASCII one."


def _explained(error: yaml.MarkedYAMLError, lines: list[str]) -> YamlError:
    marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
    suspects = [n for n in (*marks, marks[0] - 1) if 0 <= n < len(lines)]
    for n in suspects:
        if re.match(r" *\t", lines[n]):
            return YamlError(n + 1, "this line is indented with a tab. YAML needs spaces.")
        if re.search(r'"[^"]*\\', lines[n]) and "quoted" in (error.context or ""):
            return YamlError(n + 1, "in double quotes, a backslash starts an escape. Use single quotes or slashes.")
    for n in suspects:
        if advice := full_width_advice(lines[n]):
            return YamlError(n + 1, f"this is not valid YAML.{advice}")
    unclosed = re.search("flow|quoted|simple key", error.context or "")
    return YamlError(
        marks[-1 if unclosed else 0] + 1,
        f"this is not valid YAML ({error.problem}). Check the indentation, close brackets and quotes, put a space "
        "after each key's colon, and quote text that holds a colon.",
    )
