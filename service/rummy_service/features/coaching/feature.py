"""Analysis of any cards, and the review of an ended hand. It stores nothing."""

from rummy_service.features.coaching.analysis import routes as analysis
from rummy_service.features.coaching.review import routes as review
from rummy_service.platform.feature import Feature

FEATURE = Feature(
    on_erase=None,
    on_adopt=None,
    on_ban=None,
    export=None,
    audit=None,
    blueprints=[review.blueprint, analysis.blueprint],
)
