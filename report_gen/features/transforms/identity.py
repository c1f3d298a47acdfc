"""Values as they are."""

from report_gen.engine.arrays import Floats
from report_gen.features.transforms.base import Transform


class Identity(Transform):
    name = "none"
    changes_values = False

    def apply(self, values: Floats) -> Floats:
        return values

    def formula(self, x: str) -> str:
        return x
