"""Choose a number of clusters and defend it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from report_gen.errors import InputError, OutputError

if TYPE_CHECKING:
    from report_gen.api import Recommendation, Report, evaluate
    from report_gen.engine.algorithms.kmeans_search import KMeansFit, kmeans_sweep
    from report_gen.engine.indices.silhouette_sweep import silhouette_sweep

__version__ = "0.1.0"
__all__ = [
    "InputError",
    "KMeansFit",
    "OutputError",
    "Recommendation",
    "Report",
    "evaluate",
    "kmeans_sweep",
    "silhouette_sweep",
]

# Loaded on first use, so that `report-gen --help` does not wait for Numba.
_HOMES = {
    "Recommendation": "api",
    "Report": "api",
    "evaluate": "api",
    "KMeansFit": "engine.algorithms.kmeans_search",
    "kmeans_sweep": "engine.algorithms.kmeans_search",
    "silhouette_sweep": "engine.indices.silhouette_sweep",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
