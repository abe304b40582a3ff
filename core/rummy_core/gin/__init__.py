"""Gin Rummy."""

from rummy_core.cards import PACK
from rummy_core.game import Game, Luck
from rummy_core.gin import bonuses, bots, critic, hand, refusals, rules, snapshot, view, yardstick

GIN = Game(
    name="gin",
    seats=range(2, 3),
    pack=PACK,
    cards_each=10,
    usual_target=100,
    options={},
    error_codes=refusals.ERROR_CODES,
    start=hand.start,
    view=view.view,
    own_fields=("deadwood_after",),
    to_snapshot=snapshot.to_snapshot,
    from_snapshot=snapshot.from_snapshot,
    bots=bots.BOTS,
    bot_versions=bots.VERSIONS,
    advise=bots.advise,
    critic=critic.CRITIC,
    yardstick=yardstick.YARDSTICK,
    luck=Luck(570, 12),
    house_rules=rules.HOUSE_RULES,
    presets=rules.PRESETS,
    bonuses=bonuses.bonuses,
)
