"""Rummy for two to six, with two packs and four jokers."""

from rummy_core.game import Game, Luck
from rummy_core.rummy import bots, critic, hand, pack, rules, snapshot, view, yardstick

RUMMY = Game(
    name="rummy",
    seats=range(2, 7),
    pack=pack.DOUBLE_PACK,
    cards_each=pack.CARDS_EACH,
    usual_target=200,
    options={"opening": hand.OPENING},
    error_codes=rules.ERROR_CODES,
    start=hand.start,
    view=view.view,
    own_fields=(),
    to_snapshot=snapshot.to_snapshot,
    from_snapshot=snapshot.from_snapshot,
    bots=bots.BOTS,
    bot_versions=bots.VERSIONS,
    advise=bots.advise,
    critic=critic.CRITIC,
    yardstick=yardstick.YARDSTICK,
    luck=Luck(1000, 24),
)
