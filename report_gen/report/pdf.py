"""HTML to PDF, with our own fonts and nothing fetched."""

import io
import logging
import os
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from report_gen.errors import OutputError

_FONTS = {"font:regular": "STIXGeneral.ttf", "font:bold": "STIXGeneralBol.ttf", "font:italic": "STIXGeneralItalic.ttf"}
_NO_DATE = datetime(1970, 1, 1)


def load_weasyprint() -> Any:
    try:
        with redirect_stdout(io.StringIO()):  # it prints its own advice there
            import weasyprint
    except OSError:
        raise OutputError(
            "a PDF needs the Pango library. On Debian or Ubuntu: apt install libpango-1.0-0 libpangoft2-1.0-0. "
            "On any system, without root: conda install -c conda-forge pango. With Homebrew: brew install pango, and "
            "use its Python or set DYLD_FALLBACK_LIBRARY_PATH to its lib folder. "
            "With MSYS2: mingw-w64-ucrt-x86_64-pango."
        ) from None
    return weasyprint


def render_pdf(html: str, attachments: Mapping[str, bytes]) -> bytes:
    weasyprint = load_weasyprint()
    fetcher = _fetcher(weasyprint)
    files = [
        weasyprint.Attachment(
            file_obj=io.BytesIO(content), name=name, created=_NO_DATE, modified=_NO_DATE, url_fetcher=fetcher
        )
        for name, content in attachments.items()
    ]
    try:
        with _undated_fonts(), _missing_glyphs() as missing:
            pdf: bytes = weasyprint.HTML(string=html, url_fetcher=fetcher).write_pdf(attachments=files, pdf_tags=True)
    except weasyprint.urls.FatalURLFetchingError as error:
        raise OutputError(f"the house style refers to a file, and a report fetches nothing. {error}.") from None
    except OSError as error:
        raise OutputError(f"its temporary files cannot be written ({error.strerror}).") from None
    if missing:
        raise OutputError(
            f"no installed font has {missing[0]}. On Debian or Ubuntu: apt install fonts-noto-cjk for Chinese, "
            "Japanese and Korean, fonts-noto-color-emoji for emoji, or fonts-noto-core for other scripts."
        )
    return pdf


def _fetcher(weasyprint: Any) -> Any:
    """STIX ships inside matplotlib, so the pages are set alike on every machine."""
    folder = Path(find_spec("matplotlib").origin).parent / "mpl-data/fonts/ttf"  # type: ignore[union-attr, arg-type]

    class Fetcher(weasyprint.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url in _FONTS:
                return weasyprint.urls.URLFetcherResponse(url, (folder / _FONTS[url]).read_bytes())
            return super().fetch(url, headers)

    return Fetcher(allowed_protocols={"data"}, fail_on_errors=True)


@contextmanager
def _undated_fonts() -> Iterator[None]:
    """Without HarfBuzz's subsetter, fontTools stamps each embedded font with the time unless this is set."""
    unset = "SOURCE_DATE_EPOCH" not in os.environ
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        yield
    finally:
        if unset:
            os.environ.pop("SOURCE_DATE_EPOCH", None)


@contextmanager
def _missing_glyphs() -> Iterator[list[str]]:
    """WeasyPrint draws a box for a character that no font has, and only logs it."""
    missing: list[str] = []
    thread = threading.get_ident()

    def note(record: logging.LogRecord) -> bool:
        if record.thread == thread and ".notdef" in record.getMessage():
            missing.append(record.getMessage().partition(": ")[2])
        return level <= record.levelno

    logger = logging.getLogger("weasyprint")
    own_level, level = logger.level, logger.getEffectiveLevel()
    logger.setLevel(min(level, logging.WARNING))  # a program that has silenced it must still get no boxes
    logger.addFilter(note)
    try:
        yield missing
    finally:
        logger.removeFilter(note)
        logger.setLevel(own_level)
