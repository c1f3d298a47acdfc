"""Bytes to text, for configs and data alike."""

from charset_normalizer import from_bytes

from report_gen.errors import InputError

USUAL_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]


def decode(raw: bytes, advice: str, encoding: str | None = None) -> str:
    match = from_bytes(raw, cp_isolation=[encoding] if encoding else USUAL_ENCODINGS, threshold=10).best()
    if match is None:
        raise InputError(f"the file is not text in {encoding or 'UTF-8, UTF-16, GBK or Windows-1252'}. {advice}")
    return str(match)
