"""What every transform offers."""

from abc import abstractmethod
from typing import ClassVar, Self

from pydantic import BaseModel, ConfigDict

from report_gen.engine.arrays import Floats


class Transform(BaseModel):
    """A rising function of one column. Its fields are what was fitted, and go into a saved model as they are."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    name: ClassVar[str]
    changes_values: ClassVar[bool] = True

    @classmethod
    def fit(cls, values: Floats) -> Self:
        return cls()

    @abstractmethod
    def apply(self, values: Floats) -> Floats: ...

    def formula(self, x: str) -> str | None:
        """The function of `x` as a calculator takes it, if it has such a form."""
        return None
