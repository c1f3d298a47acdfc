"""Bytes to text, for configs and data alike."""

from charset_normalizer import from_bytes

from report_gen.errors import InputError

USUAL_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]


def decode(raw: bytes, advice: str, encoding: str | None = None) -> str:
    # Tables of numbers look like noise to the library's scores, so none is ruled out by them, and valid UTF-8 wins.
    matches = from_bytes(raw, cp_isolation=[encoding] if encoding else USUAL_ENCODINGS, threshold=10)
    match = min(matches, key=lambda found: "utf_8" not in found.could_be_from_charset, default=None)
    if match is None:
        raise InputError(f"the file is not text in {encoding or 'UTF-8, UTF-16, GBK or Windows-1252'}. {advice}")
    return str(match)
