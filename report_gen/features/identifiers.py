"""Columns of numbers that name, date or classify a row, and do not measure it."""

import re

import numpy as np

from report_gen.engine.arrays import Floats, skewness
from report_gen.reading.table import Column

# Names that settle it, for a column of whole numbers.
_SURE = re.compile(
    r"(^| )(id|uid|uuid|guid|ssn|plz|zip|zipcode|postcode|postal code|identifi\w+)( \d+)?$"
    r"|^id |^(row ?names?|unnamed \d+|level \d+)$"
    r"|^(customer|cust|user|client|member|order|product|item|row|record|sample|subject|patient|student|employee|emp"
    r"|account|person|passenger|store|invoice|transaction|session|case|movie)(id|no|num|number)$"
    r"|^(sl|sr|s|serial|seq|row|roll) ?(no|nr|num|number)$|^(index|idx|row( [xy\d])?|rowid|index level \d+)$"
    r"|[a-z]nummer$|身份证|序号|编号|行号|学号|工号|账号|卡号|单号|编码|号码|邮编|[\u4e00-\u9fff]id$"
)
# Names that also fit counts and measures, so the values must look the part.
_LIKELY = re.compile(r"(^| )(no|nr|num|number|key|c[oó]d(e|igo)?|ref|serial|obs|case)$|^$")
_PHONE = re.compile(r"(^| )(tel|telefon|(tele|cell)?phone|mobile|fax)( ?(no|nr|number|\d))?$|电话|手机号?$")
_CLASS = re.compile(
    r"(^| )(clusters?|class|classe|klasse|labels?|segment|target|k ?means)( (id|no|labels?|new|x|y|k?\d+))*$"
    r"|^(group|category)$|类别|分类|聚类|标签|簇"
)
_SILHOUETTE = re.compile(r"(^| )(silhouettes?|轮廓系数)( (score|width|value|new|x|y|\d+))*$")
_DURATION = re.compile(r"\b(age|days?|months?|years?|recency|tenure|rate|ratio|score)\b|年龄|天数|率")
_AMOUNT = re.compile(
    r"income|salary|price|revenue|sales|amount|cost|value|popul|spend|total|charge|monetary|profit|收入|金额|价|人口"
)
_PEOPLE = re.compile(
    r"^(customer|cust|user|client|member|patient|account|person|subject|respondent|household)"
    r"( ?(id|no|num|number|key))?$|^(客户|用户|会员)(id|编号|号)?$"
)
_ROW_WEIGHT = re.compile(
    r"^((sampl(e|ing)|survey|design|case|raked?|p) ?(weight|wt|wgt)|pspwght|dweight|(样本|抽样)权重)$"
)
_ANY_WEIGHT = re.compile(r"(^| )(final)?(weights?|wt|wgt|wght)( \d+)?$|权重|权数")
_OUTCOME = re.compile(r"(^| )(churn(ed)?|exited|attrition|default(ed)?|response|converted|survived|outcome)( |$)|流失")
_TAKINGS = re.compile(r"revenue|sales|spend|monetary|profit|金额")
# Names of dates, each with the ranges of its forms: years, 20241, 202401, 20240131, spreadsheet days and Unix times.
_YEARS = ((1800, 2200), (18001, 22004), (180001, 220053))
_DAYS = (*_YEARS, (18000101, 22001231), (10_000, 60_000), (1e8, 5e9), (1e11, 5e12))
_DATED = (
    (re.compile(r"(^| )(?<!per )(year|yr)( |$)|^(period|quarter|month|week|yyyymm)$|年份|年度|^年月?$"), _YEARS),
    (re.compile(r"(^| )(?<!to )(date|dt|dob|timestamp|datetime|created|updated|joined)( |$)|日期|时间戳"), _DAYS),
)
MOST_CLASSES = 100
SERIAL_DIGITS = 6


def named_role(column: Column, values: Floats, first: bool) -> str | None:
    """The role that the column's name or its source gives it, where its values agree."""
    words = _words(column.name)
    if column.holds == "index" or (column.unnamed and first) or re.fullmatch(r"unnamed 0|index level \d+", words):
        return "identifier"
    if _SILHOUETTE.search(words) and np.nanmax(abs(values)) <= 1:
        return "class"
    if _weighs_rows(words, values):
        return "weight"
    if not (_SURE.search(words) or _CLASS.search(words)) or not _is_whole(values):
        return None
    if _CLASS.search(words) and len(np.unique(values)) <= min(MOST_CLASSES, len(values) / 2):
        return "class"
    return "identifier" if _SURE.search(words) else None


def _weighs_rows(words: str, values: Floats) -> bool:
    """Weights of rows are scaled to a mean of 1, and those of bodies are not."""
    if not (_ROW_WEIGHT.search(words) or _ANY_WEIGHT.search(words)) or np.nanmin(values) < 0:
        return False
    return bool(_ROW_WEIGHT.search(words)) or bool(abs(np.nanmean(values) - 1) < 0.05)


def names_people(name: str) -> bool:
    return bool(_PEOPLE.search(_words(name)))


def is_outcome(name: str) -> bool:
    return bool(_OUTCOME.search(_words(name)))


def is_amount(name: str, values: Floats) -> bool:
    """Whether its sum means something, as that of revenue does and that of ages does not."""
    values = values[~np.isnan(values)]
    if not len(values) or values.min() < 0 or not values.any():
        return False
    return bool(_AMOUNT.search(name.lower())) or (float(skewness(values)) > 1 and not _DURATION.search(_words(name)))


def is_takings(name: str, values: Floats) -> bool:
    return bool(_TAKINGS.search(name.lower())) and is_amount(name, values)


def is_class_name(name: str) -> bool:
    return bool(_CLASS.search(_words(name)))


def guessed_role(column: Column, values: Floats, first: bool) -> str | None:
    """The role "identifier" or "date", if the values look the part."""
    if not _is_whole(values):
        return None
    values = values[~np.isnan(values)]
    words = _words(column.name)
    forms = [bounds for name, ranges in _DATED if name.search(words) for bounds in ranges]
    if any(low <= values.min() and values.max() <= high for low, high in forms):
        return "date"
    if _is_numbering(words, values) or _counts_rows(values, first) or _is_padded(column):
        return "identifier"
    return None


def is_serial(name: str, values: Floats) -> bool:
    """Long whole numbers of one length, all different and not rounded: keys look so in any language."""
    if len(values) < 20 or _AMOUNT.search(name.lower()) or not _is_whole(values):
        return False
    values = values[:20_000][~np.isnan(values[:20_000])]
    if values.min() < 1:
        return False
    digits = np.log10(values).astype(int) + 1
    if digits.min() > 15:
        return True
    usual = np.bincount(digits).argmax()
    one_length = np.mean(digits == usual) >= (1 if usual < 8 else 0.8)
    return bool(usual >= SERIAL_DIGITS and one_length and np.mean(values % 100 == 0) < 0.5 and _are_distinct(values))


def names_rows(column: Column, first: bool, texts: list[str]) -> bool:
    """Whether a column of mostly numbers with some text, such as 01, 02, 03a, is a column of names."""
    if _SURE.search(_words(column.name)) or column.holds == "index" or _is_padded(column):
        return True
    cells = column.cells()
    return first and len(set(cells)) == len(cells) and len(texts) > 1 and all(re.search(r"\d", text) for text in texts)


def _is_whole(values: Floats) -> bool:
    for part in (values[:1000], values):
        part = part[~np.isnan(part)]
        if (part != np.round(part)).any() or np.isinf(part).any():
            return False
    return len(part) > 0


def _are_distinct(values: Floats) -> bool:
    return len(np.unique(values)) == len(values)


def _is_numbering(words: str, values: Floats) -> bool:
    if _PHONE.search(words):
        return bool(np.median(values) >= 1e6)
    if not _LIKELY.search(words) or len(values) < 3:
        return False
    return np.mean(np.diff(values) == 1) > 0.5 or len(np.unique(values)) > 0.9 * len(values)


def _counts_rows(values: Floats, first: bool) -> bool:
    if first and values.min() in (0, 1):
        values = np.sort(values)
    return len(values) >= 10 and bool((np.diff(values) == 1).all())


def _is_padded(column: Column) -> bool:
    if column.text is None:
        return False
    return any(re.fullmatch(r"0\d{2,}", column.cell(row)) for row in range(min(50, len(column.text))))


def _words(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()))
