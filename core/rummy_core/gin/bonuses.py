"""The bonuses that are reckoned once a match has been won."""

from collections.abc import Sequence

from rummy_core.game import Options
from rummy_core.gin.rules import rules_of
from rummy_core.messages import Template
from rummy_core.result import Line

_BOXES = Template("score.gin.box_bonus", "Box bonus, {hands} at {each} each")
_GAME = Template("score.gin.game_bonus", "Game bonus")
_SHUTOUT = Template("score.gin.shutout_bonus", "Shutout bonus")


def bonuses(options: Options, hands_won: Sequence[int], winner: int, seat: int) -> list[Line]:
    rules, boxes = rules_of(options), hands_won[seat]
    lines = [Line(_BOXES(hands=boxes, each=rules.box_bonus), boxes * rules.box_bonus)]
    if seat == winner:
        lines.append(Line(_GAME(), rules.game_bonus))
        if not hands_won[1 - seat]:
            lines.append(Line(_SHUTOUT(), rules.shutout_bonus))
    return [line for line in lines if line.points]
