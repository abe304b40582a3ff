"""Sentry, set up so that a report holds an error's type, frames and route, and nothing else."""

from importlib.metadata import version
from typing import TYPE_CHECKING

from rummy_service.settings import SettingError, Settings

if TYPE_CHECKING:
    from sentry_sdk.types import Event, Hint


def report_errors_to_sentry(settings: Settings) -> None:
    if not settings.sentry_dsn:
        return
    try:
        import sentry_sdk
    except ImportError:
        raise SettingError("RUMMY_SENTRY_DSN needs `pip install sentry-sdk`.") from None
    from sentry_sdk.utils import BadDsn

    try:
        sentry_sdk.init(
            settings.sentry_dsn,
            release=f"rummy-service@{version('rummy-service')}",
            # Local variables hold whole hands, seeds and tokens.
            data_collection={"stack_frame_variables": False, "user_info": False, "http_bodies": []},
            max_breadcrumbs=0,
            before_send=_scrub,
        )
    except BadDsn:
        raise SettingError("RUMMY_SENTRY_DSN must be like https://key@host/project.") from None


def _scrub(event: "Event", _hint: "Hint") -> "Event":
    if request := event.get("request"):
        event["request"] = {"method": request.get("method")}
    for error in event.get("exception", {}).get("values", ()):
        error["value"] = ""
    return event
