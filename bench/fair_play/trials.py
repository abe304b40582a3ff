"""The matches of each honest club and each cheat, as summaries."""

from collections.abc import Callable
from functools import partial
from random import Random

from bench.fair_play import gin, rummy
from bench.fair_play.table import TARGETS, Player, Style, play
from rummy_core.fair_play.summary import Summary, summarise
from rummy_core.game import Sight
from rummy_core.games import GAMES
from rummy_core.moves import Move

STYLES = {"gin": gin, "rummy": rummy}
CLUB = 20


def _person(game: str, name: str) -> Player:
    return Player(name, STYLES[game].honest(Random(name)))


def _gives_up(own: Style, target: int, sight: Sight, rng: Random) -> Move | None:
    behind = max(sight.scores) - sight.scores[sight.view["you"]]
    return None if behind > target * 0.6 and rng.random() < 0.02 else own(sight, rng)


def _slips(own: Style, chance: float, sight: Sight, rng: Random) -> Move | None:
    """Now and then throws the wrong card, or is called away."""
    move = own(sight, rng)
    if rng.random() < chance / 50:
        return None
    if move and move.type == "discard" and rng.random() < chance:
        return Move("discard", rng.choice(_discards(sight)))
    return move


def _discards(sight: Sight) -> list[str]:
    return [move["card"] for move in sight.view["legal_moves"] if move["type"] == "discard"]


def _on_the_day(game: str, player: Player, rng: Random) -> Player:
    """People have bad days: in one match of five, up to one discard in ten is a slip."""
    style = partial(_slips, player.style, rng.uniform(0, 0.1) if rng.random() < 0.2 else 0)
    return player._replace(style=partial(_gives_up, style, TARGETS[game]))


def club(game: str, name: str, kind: str) -> list[Summary]:
    """Each member plays five matches with one friend, and one with each of five others."""
    rng, half = Random(name), CLUB // 2
    members = [_person(game, f"{name} member {n}") for n in range(CLUB)]
    summaries = []
    for n in range(half):
        for number, step in enumerate((0, 0, 0, 0, 0, 1, 2, 3, 4, 5)):
            pair = (members[n], members[half + (n + step) % half])
            seated = [_on_the_day(game, member, rng) for member in pair]
            log = play(game, seated, f"{name} {n} {number}")
            summaries += summarise(log, judged=None if kind == "judged" else ())
    return summaries


def _series(game: str, cheat: Player, rivals: list[str], judged: bool) -> list[Summary]:
    summaries = []
    for number, rival in enumerate(rivals):
        log = play(game, [cheat, _person(game, rival)], f"{cheat.id} {rival} {number}")
        summaries += summarise(log, [cheat.id], judged=None if judged else ())
    return summaries


def _strangers(name: str, count: int) -> list[str]:
    return [f"{name} rival {n}" for n in range(count)]


def seer(game: str, name: str, kind: str) -> list[Summary]:
    cheat = _person(game, name)._replace(peek=STYLES[game].PEEKS[kind])
    return _series(game, cheat, _strangers(name, 30), judged=False)


def follower(game: str, name: str, _kind: str) -> list[Summary]:
    own, hard = _person(game, name).style, GAMES[game].bots["hard"]
    cheat = Player(name, lambda sight, rng: (hard if rng.random() < 0.7 else own)(sight, rng))
    return _series(game, cheat, _strangers(name, 10), judged=True)


def _resigns(own: Style, sight: Sight, rng: Random) -> Move | None:
    return None if rng.random() < 0.1 else own(sight, rng)


def throws(game: str) -> dict[str, Callable[..., Move | None]]:
    return STYLES[game].THROWS | {"resigns": _resigns}


def thrower(game: str, name: str, kind: str) -> list[Summary]:
    """Five thrown matches, and five played in earnest against others."""
    earnest = _person(game, name)
    cheat = earnest._replace(style=partial(throws(game)[kind], earnest.style))
    thrown = _series(game, cheat, [f"{name} partner"] * 5, judged=True)
    return thrown + _series(game, earnest, _strangers(name, 5), judged=True)


def favourite(game: str, name: str, kind: str) -> list[Summary]:
    cheat = _person(game, name)._replace(favoured=STYLES[game].DEALERS[kind])
    return _series(game, cheat, _strangers(name, 100), judged=False)
