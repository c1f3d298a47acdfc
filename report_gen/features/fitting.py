"""What `transform` and `scale` come to for one table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from report_gen.config.schema import ColumnTransform, DatasetOptions
from report_gen.engine.arrays import Floats
from report_gen.engine.metrics import METRICS
from report_gen.errors import did_you_mean, quoted, refusal
from report_gen.features import scaling, wild
from report_gen.features.categories import Categories
from report_gen.features.encoding import CategoryStep, Encoder, NumberStep
from report_gen.features.skew import skewed_columns, wants_log
from report_gen.features.transforms import TRANSFORMS
from report_gen.features.transforms.identity import Identity
from report_gen.features.transforms.log import Log
from report_gen.reading.table import folded

OPAQUE_COLUMNS = 16
SAMPLED_ROWS = 20_000
LEAST_DIVERSITY = 0.32  # that of a flag set in one row of five; a rarer one gets no more weight than that


@dataclass(frozen=True)
class Fitted:
    encoder: Encoder
    scale: str
    reason: str  # for the scale, as the catalogue's key
    range_ratio: float  # the widest column's range over the narrowest's
    asked: frozenset[str]  # the columns whose transform the config chose
    is_opaque: bool = False  # an embedding, whose columns mean nothing one by one


class _Numbers:
    """The columns of numbers, with a sorted sample and the range of each."""

    def __init__(self, columns: Mapping[str, Floats]) -> None:
        self.names = list(columns)
        self.values = list(columns.values())
        self.samples = [np.sort(values[:: len(values) // SAMPLED_ROWS + 1]) for values in self.values]
        self.ranges = np.array([(values.min(), values.max()) for values in self.values]).reshape(-1, 2)
        self.share_one_range = bool(columns) and scaling.share_one_range(self.ranges)

    @property
    def have_unit_length(self) -> bool:
        """As embeddings have. Their coordinates mean nothing one by one."""
        squares = sum(values[:100] ** 2 for values in self.values)
        return len(self.values) > 2 and bool(np.allclose(squares, 1, atol=0.01))

    def spans(self, steps: Sequence[NumberStep]) -> Floats:
        return np.ptp(
            np.reshape([step.shaped(ends) for step, ends in zip(steps, self.ranges, strict=True)], (-1, 2)), axis=1
        )


def fit_encoder(
    columns: Mapping[str, Floats | Categories], settings: DatasetOptions, are_vectors: bool = False
) -> Fitted:
    numbers = _Numbers({name: column for name, column in columns.items() if not isinstance(column, Categories)})
    asked = _asked(numbers.names, settings)
    steps = [
        _as_asked(name, values, asked.get(name)) for name, values in zip(numbers.names, numbers.values, strict=True)
    ]
    kind = None  # of columns that already share one space
    if settings.points or settings.blobs:
        kind = "coordinates"
    elif are_vectors or numbers.have_unit_length:
        kind = "vectors"
    if kind is None and _is_automatic(settings, numbers):
        free = [name not in asked for name in numbers.names]
        if not METRICS[settings.metric].averages_columns:
            steps = _logged(steps, numbers, free)
        steps = _tamed(steps, numbers, free)
    scale, reason = _scale(steps, numbers, len(columns) > len(steps), kind, settings)
    ratio = scaling.range_ratio(numbers.spans(steps))
    count = len(columns) if METRICS[settings.metric].averages_columns else 1
    steps = [_scaled(step, values, scale, count) for step, values in zip(steps, numbers.values, strict=True)]
    by_name: dict[str, NumberStep | CategoryStep] = {step.name: step for step in steps}
    for name, column in columns.items():
        if isinstance(column, Categories):
            by_name[name] = CategoryStep(name, column.levels, _weight(column, steps, numbers, settings) / count)
    for given, factor in settings.column_weights.items():
        step = by_name[_name_among(given, list(by_name), "column_weights")]
        weighted = (
            replace(step, divisor=step.divisor / factor)
            if isinstance(step, NumberStep)
            else replace(step, weight=step.weight * factor)
        )
        by_name[step.name] = weighted
    is_opaque = kind == "vectors" and len(columns) >= OPAQUE_COLUMNS
    return Fitted(Encoder([by_name[name] for name in columns]), scale, reason, ratio, frozenset(asked), is_opaque)


def _is_automatic(settings: DatasetOptions, numbers: _Numbers) -> bool:
    if settings.scale != "auto" or METRICS[settings.metric].scale == "none":
        return False
    return bool(numbers.values) and len(numbers.values[0]) >= wild.LEAST_ROWS and not numbers.share_one_range


def _asked(names: list[str], settings: DatasetOptions) -> dict[str, ColumnTransform]:
    if isinstance(settings.transform, str):
        return {} if settings.transform == "auto" else dict.fromkeys(names, ColumnTransform(use=settings.transform))
    asked = {}
    for given, choice in settings.transform.items():
        name = _name_among(given, names, "transform")
        if choice.use != "auto":
            asked[name] = choice
    return asked


def _name_among(given: str, names: list[str], key: str) -> str:
    matches = [name for name in names if name == given] or [name for name in names if folded(name) == folded(given)]
    if not matches:
        kind = "a column of numbers" if key == "transform" else "a column"
        raise refusal(key, f"{key}: {quoted(given)} is not {kind} that is clustered. {did_you_mean(given, names)}")
    return matches[0]


def _as_asked(name: str, values: Floats, choice: ColumnTransform | None) -> NumberStep:
    if choice is None:
        return NumberStep(name, Identity())
    return NumberStep(name, TRANSFORMS[choice.use].fit(values), choice.min, choice.max)


def _logged(steps: list[NumberStep], numbers: _Numbers, free: list[bool]) -> list[NumberStep]:
    skewed = [j for j in skewed_columns(numbers.samples) if free[j]]
    is_one_scale = scaling.range_ratio(numbers.spans(steps)) <= scaling.WIDE_RATIO
    if is_one_scale and 2 * len(skewed) <= len(steps):
        return steps
    skewed = [j for j in skewed if wants_log(numbers.samples[j])]
    if is_one_scale:
        # Logging a few would take them off the common scale, so it is all or none.
        skewed = [j for j in range(len(steps)) if free[j] and 2 * len(skewed) > len(steps)]
    steps = list(steps)
    for j in skewed:
        steps[j] = replace(steps[j], transform=Log.fit(numbers.values[j]))
    return steps


def _tamed(steps: list[NumberStep], numbers: _Numbers, free: list[bool]) -> list[NumberStep]:
    steps = list(steps)
    shaped = [step.shaped(values) for step, values in zip(steps, numbers.values, strict=True)]
    bulks = np.array([wild.bulk_of(step.shaped(sample)) for step, sample in zip(steps, numbers.samples, strict=True)])
    for j, rows in enumerate(wild.tame_extremes(shaped, bulks)):
        if free[j]:
            low, high = (None if row is None else float(numbers.values[j][row]) for row in rows)
            steps[j] = replace(steps[j], low=low, high=high)
    return steps


def _scale(
    steps: list[NumberStep], numbers: _Numbers, mixed: bool, kind: str | None, settings: DatasetOptions
) -> tuple[str, str]:
    metric = METRICS[settings.metric]
    if metric.scale and settings.scale in ("auto", metric.scale):
        return metric.scale, metric.name
    if settings.scale != "auto":
        return settings.scale, "asked"
    if kind:
        return "none", kind
    if not steps:
        return "none", "categories"
    if mixed:
        return "standard", "mixed"
    return _scale_of_numbers(steps, numbers)


def _scale_of_numbers(steps: list[NumberStep], numbers: _Numbers) -> tuple[str, str]:
    if len(steps) == 1:
        return "none", "single"
    if any(step.transform.changes_values for step in steps):
        return "standard", "transformed"
    spans = numbers.spans(steps)
    if scaling.range_ratio(spans) <= scaling.WIDE_RATIO:
        return "none", "similar"
    if numbers.share_one_range:
        return "none", "shared"
    samples = [step.shaped(sample) for step, sample in zip(steps, numbers.samples, strict=True)]
    if scaling.are_alike_within_groups(samples, spans):
        return "none", "groups"
    return "standard", "wide"


def _scaled(step: NumberStep, values: Floats, scale: str, count: int) -> NumberStep:
    shaped = step.shaped(values)
    shift, divisor = scaling.SCALES[scale](shaped)
    if not divisor > 1e-14 * abs(shift):  # a constant, whose spread is only rounding
        divisor = 1.0
    return replace(step, shift=float(shift), divisor=float(divisor * count))


def _weight(column: Categories, steps: list[NumberStep], numbers: _Numbers, settings: DatasetOptions) -> float:
    """Whatever its levels, a category varies as much as the average column of numbers."""
    if METRICS[settings.metric].averages_columns:
        return 0.5  # a mismatch differs in two coordinates, and counts as 1
    variances = [float(step.apply(sample).var()) for step, sample in zip(steps, numbers.samples, strict=True)]
    diversity = 1 - ((column.counts / len(column.codes)) ** 2).sum()
    return float(np.sqrt((np.mean(variances or [1.0]) or 1.0) / max(diversity, LEAST_DIVERSITY)))
