"""Aspect-based sentiment with a proof for every rule verdict."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sentilog.analyzer import Analyzer
    from sentilog.formats.results import to_record
    from sentilog.formats.tables import to_frame
    from sentilog.records import Analysis, Answer, Aspect, Evidence, Review, Step, Verdict
    from sentilog.system.errors import SentilogError

__all__ = [
    "Analysis",
    "Analyzer",
    "Answer",
    "Aspect",
    "Evidence",
    "Review",
    "SentilogError",
    "Step",
    "Verdict",
    "to_frame",
    "to_record",
]

# Imported on first use, so that the command line starts quickly.
_HOMES = {
    "Analyzer": "analyzer",
    "SentilogError": "system.errors",
    "to_record": "formats.results",
    "to_frame": "formats.tables",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'sentilog' has no attribute {name!r}")
        return getattr(import_module(f"sentilog.{_HOMES.get(name, 'records')}"), name)
