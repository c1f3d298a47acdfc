"""Columns of numbers that name or date a row, and do not measure it."""

import re

import numpy as np

from report_gen.engine.arrays import Floats
from report_gen.reading.table import Column

# Names that settle it, for a column of whole numbers.
_SURE = re.compile(
    r"(^| )(id|uid|uuid|guid|ssn|plz|zip|zipcode|postcode|postal code)( \d+)?$"
    r"|^id |^(row ?names?|unnamed \d+|level \d+)$"
    r"|^(customer|cust|user|client|member|order|product|item|row|record|sample|subject|patient|student|employee|emp"
    r"|account|person|passenger|store|invoice|transaction|session|case|movie)(id|no|num|number)$"
    r"|^(sl|sr|s|serial|seq|row|roll) ?(no|nr|num|number)$|^(index|idx|row|rowid|index level \d+)$"
    r"|[a-z]nummer$|身份证|序号|编号|行号|学号|工号|账号|卡号|单号|编码|号码|邮编|[\u4e00-\u9fff]id$"
)
# Names that also fit counts and measures, so the values must look the part.
_LIKELY = re.compile(r"(^| )(no|nr|num|number|key|code|ref|serial|obs|case)$|^$")
_PHONE = re.compile(r"(^| )(tel|telefon|(tele|cell)?phone|mobile|fax)( ?(no|nr|number|\d))?$|电话|手机号?$")
# Names of dates, each with the ranges of its forms: years, 202401, 20240131, spreadsheet days and Unix times.
_YEARS = ((1800, 2200), (180001, 220012))
_DAYS = (*_YEARS, (18000101, 22001231), (10_000, 60_000), (1e8, 5e9), (1e11, 5e12))
_DATED = (
    (re.compile(r"(^| )(?<!per )(year|yr)( |$)|年份|年度|^年$"), _YEARS),
    (re.compile(r"(^| )(?<!to )(date|dt|dob|timestamp|datetime|created|updated|joined)( |$)|日期|时间戳"), _DAYS),
)


def guess_role(column: Column, values: Floats, first: bool) -> str | None:
    """The role "identifier" or "date", if the column's name and values say so."""
    head = values[:1000][~np.isnan(values[:1000])]
    if (head != np.round(head)).any():
        return None
    values, words = values[~np.isnan(values)], _words(column.name)
    if not len(values) or (values != np.round(values)).any():
        return None
    if _SURE.search(words) or (column.unnamed and (first or column.name.startswith("__"))):
        return "identifier"
    forms = [bounds for name, ranges in _DATED if name.search(words) for bounds in ranges]
    if any(low <= values.min() and values.max() <= high for low, high in forms):
        return "date"
    if _PHONE.search(words) and np.median(values) >= 1e6:
        return "identifier"
    steps = np.diff(values)
    likely = _LIKELY.search(words) and len(values) > 2
    if likely and (np.mean(steps == 1) > 0.5 or len(np.unique(values)) > 0.9 * len(values)):
        return "identifier"
    counts_rows = (steps == 1).all() or (first and values.min() in (0, 1) and (np.diff(np.sort(values)) == 1).all())
    padded = column.text is not None and any(re.fullmatch(r"0\d{2,}", column.cell(i)) for i in range(len(head))[:50])
    return "identifier" if padded or (len(values) >= 10 and counts_rows) else None


def is_named_identifier(column: Column) -> bool:
    return bool(_SURE.search(_words(column.name)))


def _words(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()))
