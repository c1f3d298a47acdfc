"""Our templates, with the user's stylesheet, logo and overrides."""

import base64
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from report_gen.config.schema import Style
from report_gen.errors import InputError, Problem, did_you_mean
from report_gen.files import decode

MOST_BYTES = 2_000_000
_IMAGE_TYPES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".svg": "svg+xml"}
_FETCH = re.compile(r"""(?i)@import|(?:url|src)\((?!\s*["']?(?:data:|#))|image-set\(""")


@dataclass(frozen=True)
class HouseStyle:
    templates: jinja2.Environment
    stylesheet: Markup
    logo: str | None  # a data URI
    files: list[Path]


def load_style(style: Style, folder: Path) -> HouseStyle:
    readers: dict[str, Callable[[Path], Any]] = {"templates": _overriding, "stylesheet": _stylesheet, "logo": _logo}
    paths = {key: folder / given.expanduser() for key in readers if (given := getattr(style, key))}
    loaded, problems = {}, []
    for key, path in paths.items():
        try:
            loaded[key] = readers[key](path)
        except (OSError, InputError) as error:
            problems.append(Problem(f"{key}: {path}: {getattr(error, 'strerror', error)}", ("style", key)))
    if problems:
        raise InputError(*problems)
    files = [*paths.values(), *(paths["templates"].rglob("*") if style.templates else ())]
    return HouseStyle(loaded.get("templates") or _ours(), loaded.get("stylesheet", Markup()), loaded.get("logo"), files)


@cache
def _ours() -> jinja2.Environment:
    return _environment()


def _environment(*overrides: jinja2.BaseLoader) -> jinja2.Environment:
    ours = jinja2.PackageLoader("report_gen.templates", "")
    return jinja2.Environment(
        loader=jinja2.ChoiceLoader([*overrides, ours, jinja2.PrefixLoader({"default": ours})]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        optimized=False,  # folding constants takes longer than it saves
        trim_blocks=True,
        lstrip_blocks=True,
    )


def _overriding(folder: Path) -> jinja2.Environment:
    if not folder.is_dir():
        raise InputError("there is no such folder.")
    theirs, known = jinja2.FileSystemLoader(folder), _ours().list_templates(extensions=["html", "css"])
    environment = _environment(theirs)
    names = [name for name in theirs.list_templates() if name.endswith((".html", ".css"))]
    if not set(names) & set(known):
        raise InputError(f"nothing here overrides a template. {did_you_mean(next(iter(names), ''), known)}")
    for name in names:
        try:
            environment.get_template(name)
        except jinja2.TemplateSyntaxError as error:
            raise InputError(f"{name}:{error.lineno}: {error.message}") from None
        except UnicodeError:
            raise InputError(f"{name} is not UTF-8 text. Save it as UTF-8.") from None
    return environment


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        content = file.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise InputError(f"the file is over the limit of {MOST_BYTES / 1e6:g} MB. Use a smaller one.")
    return content


def _stylesheet(path: Path) -> Markup:
    css = re.sub(r"(?s)/\*.*?\*/", "", decode(_read(path), "Save it as UTF-8.")[0])
    if found := _FETCH.search(css):
        raise InputError(f"`{found[0]}` would fetch a file, and a report fetches nothing. Use a data: URL.")
    return Markup(css.replace("</", r"<\/"))


def _logo(path: Path) -> str:
    if path.suffix.lower() not in _IMAGE_TYPES:
        raise InputError("a logo must be a PNG, JPEG or SVG file.")
    return f"data:image/{_IMAGE_TYPES[path.suffix.lower()]};base64,{base64.b64encode(_read(path)).decode()}"
