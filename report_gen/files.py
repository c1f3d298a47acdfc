"""Files appear whole or not at all, and an input is never overwritten."""

import os
import re
import uuid
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from report_gen.errors import InputError, OutputError

SUFFIXES = {"html": ".html", "pdf": ".pdf", "json": ".json", "fragment": ".fragment.html"}


def slugs(names: Sequence[str]) -> list[str]:
    """Names made safe for files and anchors, and distinct even where letter case is ignored."""
    made: dict[str, str] = {}
    for name in names:
        slug = re.sub(r"[^\w-]+", "-", name).strip("-")[:40] or "dataset"
        while slug.casefold() in made:
            slug += f"-{len(made) + 1}"
        made[slug.casefold()] = slug
    return list(made.values())


def check_not_inputs(outputs: Iterable[Path], inputs: Sequence[Path]) -> None:
    for output in outputs:
        if os.path.exists(output) and any(os.path.exists(given) and output.samefile(given) for given in inputs):  # noqa: PTH110
            raise InputError(f"{output} is an input, and would be overwritten. Choose another folder with -o.")


def write_files(contents: Mapping[Path, bytes]) -> None:
    """All are written in full before any replaces its predecessor, so a failure leaves the previous report whole."""
    staged: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            staged[path] = path.with_name(f".report-gen-{uuid.uuid4().hex}.tmp")
            with staged[path].open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        raise OutputError(f"cannot write {path} ({error.strerror}). No file was changed.") from None
    else:
        _move_into_place(staged)
    finally:
        for temporary in staged.values():
            with suppress(OSError):
                temporary.unlink()


def _move_into_place(staged: Mapping[Path, Path]) -> None:
    failed = []
    for path, temporary in staged.items():
        try:
            temporary.replace(path)
        except OSError as error:
            failed.append(f"{path} ({error.strerror})")
    if failed:
        raise OutputError(f"cannot replace {', '.join(failed)}. Is it open elsewhere? The other files were written.")
