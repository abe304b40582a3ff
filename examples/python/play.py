"""Plays a match of each game through the generated client. `../README.md` says how to run it."""

import sys
import uuid
from typing import TypeVar, cast

from rummy_client import AuthenticatedClient, Client
from rummy_client.api.events import list_events
from rummy_client.api.hands import get_hand, get_hint
from rummy_client.api.matches import create_match, get_match
from rummy_client.api.moves import make_move
from rummy_client.api.players import create_player
from rummy_client.models import NewMatch, NewMatchGame, NewPlayer, Problem

T = TypeVar("T")


def accepted(answer: T | Problem | None) -> T:
    if answer is None or isinstance(answer, Problem):
        sys.exit(f"Refused: {answer}")
    return answer


def play(client: AuthenticatedClient, game: NewMatchGame) -> None:
    match = accepted(create_match.sync(client=client, body=NewMatch(game=game, bots=["easy"])))
    while match.turn and (number := match.hand):
        if match.turn.seat != match.you:
            accepted(list_events.sync(match.id, client=client, after=match.seq, wait=25))
            match = accepted(get_match.sync(match.id, client=client))
            continue
        hand = accepted(get_hand.sync(match.id, number, client=client))
        # Any of `hand.legal_moves` would do. The hint is a good one.
        move = accepted(get_hint.sync(match.id, number, client=client)).move
        made = make_move.sync(
            match.id,
            number,
            client=client,
            body=move,
            if_match=f'"{hand.seq}"',
            idempotency_key=str(uuid.uuid4()),
        )
        match = accepted(made).match
    scores = [seat.score for seat in match.seats]
    print(f"{game} {match.id}: seat {match.winner} won, scores {scores}")


def main(url: str = "http://127.0.0.1:8000") -> None:
    with Client(url) as nobody:
        # The generator's types ask for a token wherever one may be sent. A guest needs none.
        anybody = cast("AuthenticatedClient", nobody)
        guest = accepted(create_player.sync(client=anybody, body=NewPlayer(name="Python")))
    with AuthenticatedClient(url, guest.token) as client:
        play(client, "gin")
        play(client, "rummy")


if __name__ == "__main__":
    main(*sys.argv[1:])
