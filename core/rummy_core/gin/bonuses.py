"""The bonuses that are reckoned once a match has been won."""

from collections.abc import Sequence

from rummy_core.game import Options
from rummy_core.gin.rules import rules_of
from rummy_core.result import Line


def bonuses(options: Options, hands_won: Sequence[int], winner: int, seat: int) -> list[Line]:
    rules, boxes = rules_of(options), hands_won[seat]
    lines = [Line(f"Box bonus, {boxes} at {rules.box_bonus} each", boxes * rules.box_bonus)]
    if seat == winner:
        lines.append(Line("Game bonus", rules.game_bonus))
        if not hands_won[1 - seat]:
            lines.append(Line("Shutout bonus", rules.shutout_bonus))
    return [line for line in lines if line.points]
