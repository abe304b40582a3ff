"""The fair-play report: what ended hands show of luck, foresight, computer help and throwing."""

from rummy_core.fair_play.hands import is_shuffled
from rummy_core.fair_play.report import GameReport, Survey, caution, report_luck, report_player
from rummy_core.fair_play.signal import Signal
from rummy_core.fair_play.summary import Summary, summarise

__all__ = [
    "GameReport",
    "Signal",
    "Summary",
    "Survey",
    "caution",
    "is_shuffled",
    "report_luck",
    "report_player",
    "summarise",
]
