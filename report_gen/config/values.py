"""The forms in which people type single settings."""

import codecs
import re
import unicodedata
from collections.abc import Mapping
from numbers import Real
from typing import Any

from report_gen import limits
from report_gen.errors import did_you_mean, quoted
from report_gen.features.transforms import TRANSFORMS

_RANGE = re.compile(r"(\d+)\s*(?:\.{2,3}|。。|[-–—:~]|to)\s*(\d+)")
_K_FORMS = "Write a range such as 2..10, a list such as [3, 5, 8], or {min: 2, max: 50, step: 2}."
_DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "space": " ", "whitespace": " ", "pipe": "|"}


def k_values(given: Any) -> tuple[int, ...]:
    if isinstance(given, Mapping):
        given = _k_mapping(given)
    elif isinstance(given, str):
        given = re.split(r"[,、]", unicodedata.normalize("NFKC", given).strip("[]【】 "))
    elif not hasattr(given, "__iter__"):
        given = [given]
    ks: set[int] = set()
    for part in given:
        bounds = _RANGE.fullmatch(unicodedata.normalize("NFKC", str(part)).strip())
        ks.update(_k_range(*bounds.groups()) if bounds else _k_range(part, part))
    if not ks:
        raise ValueError(f"there is no K. {_K_FORMS}")
    return tuple(sorted(ks))


def _k_mapping(given: Mapping[str, Any]) -> range:
    for key in given:
        if key not in ("min", "max", "step"):
            raise ValueError(f"unknown key {quoted(key)}. {did_you_mean(key, ['min', 'max', 'step'])}")
    if "max" not in given:
        raise ValueError(f"`max` is missing. {_K_FORMS}")
    return _k_range(given.get("min", 1), given["max"], given.get("step", 1))


def _k_range(*given: Any) -> range:
    for number in given:
        if not re.fullmatch(r"0*[1-9]\d{0,999}", str(number).strip()):
            raise ValueError(f"{quoted(number)} is not a whole number of 1 or more. {_K_FORMS}")
    low, high, *step = map(int, given)
    if low > high:
        raise ValueError(f"the range runs backwards. Write {high}..{low}.")
    if high > limits.K:
        raise ValueError(f"K = {high} is above the limit of {limits.K}. Choose a smaller range.")
    return range(low, high + 1, *step)


def as_list(given: Any) -> Any:
    """One item where a list is expected is a list of one."""
    return [given] if isinstance(given, str | Real | Mapping) else given


class OrOne:
    """Says in the JSON Schema what `as_list` allows."""

    def __get_pydantic_json_schema__(self, core: Any, handler: Any) -> dict[str, Any]:
        listed = handler(core)
        return {"anyOf": [listed, listed["items"]]}


def as_name(given: Any) -> Any:
    return str(given) if isinstance(given, Real) else given


def lower_case(given: Any) -> Any:
    return unicodedata.normalize("NFKC", given).strip().lower() if isinstance(given, str) else given


def delimiter(given: str) -> str:
    character = _DELIMITERS.get(given.lower(), given)
    if len(character) != 1 or not character.isascii() or character in '"\r\n\0':
        raise ValueError(f'{quoted(given)} is not a delimiter. Write one character in quotes, such as ";", or tab.')
    return character


def decimal_mark(given: Any) -> Any:
    return {"comma": ",", "point": ".", "dot": "."}.get(str(given).lower(), given)


def encoding(given: str) -> str:
    try:
        "".encode(given)
    except LookupError:
        raise ValueError(f"unknown encoding {quoted(given)}. Usual ones are utf-8, utf-16, gbk and cp1252.") from None
    return codecs.lookup(given).name.removesuffix("-sig")


def header(given: Any) -> bool | int:
    word = str(given).strip().lower()
    if word in ("true", "yes", "false", "no", "none"):
        return word in ("true", "yes")
    if not re.fullmatch(r"[1-9]\d{0,2}", word):
        raise ValueError(f"{quoted(given)} is not true, false, or the header's line number counted from 1.")
    return int(word)


def file_path(given: Any) -> str:
    if not hasattr(given, "__fspath__") and not (isinstance(given, str) and given.strip()):
        raise ValueError("expected a path.")
    if re.search(r"[\x00-\x1f\x85\xa0\u2028\u2029]", str(given)):
        raise ValueError("in double quotes, a backslash starts an escape. Use single quotes or forward slashes.")
    return str(given).replace("\\", "/")


def transform(given: Any) -> Any:
    """A misspelt name would otherwise be reported as a faulty mapping."""
    if isinstance(given, str) and lower_case(given) not in ("auto", *TRANSFORMS):
        raise ValueError(f"{quoted(given)} is not known. {did_you_mean(given, ['auto', *TRANSFORMS])}")
    return given
