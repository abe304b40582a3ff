"""The card table in the browser. It uses the public API, and stores nothing here."""

from rummy_service.features.web import routes
from rummy_service.platform.feature import Feature

FEATURE = Feature(
    on_erase=None,
    on_adopt=None,
    on_ban=None,
    export=None,
    audit=None,
    blueprints=[routes.blueprint],
)
