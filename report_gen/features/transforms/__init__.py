"""Functions of one column, by their names in a config."""

from report_gen.features.transforms.base import Transform
from report_gen.features.transforms.identity import Identity
from report_gen.features.transforms.log import Log
from report_gen.features.transforms.rank import Rank

TRANSFORMS: dict[str, type[Transform]] = {transform.name: transform for transform in (Identity, Log, Rank)}
