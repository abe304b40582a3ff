"""The one list of features. Each is a folder, whose `feature.py` says what it adds."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rummy_service.platform.feature import Feature

FEATURES = (
    "players",
    "ratings",
    "matchmaking",
    "tournaments",
    "feeds",
    "live",
    "coaching",
    "integrity",
    "packing",
    "web",
)


def installed(*, but: str = "") -> list["Feature"]:
    """Matches, which register in the same way, and then the features.

    They are imported only now, so that an offline command loads no web or database code.
    """
    packages = ["matches", *(f"features.{name}" for name in FEATURES if name != but)]
    return [import_module(f"rummy_service.{package}.feature").FEATURE for package in packages]
