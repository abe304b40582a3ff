"""Plays a match against a bot, with the standard library alone.

    python examples/play.py http://127.0.0.1:8000 --game rummy

`choose` is the part to make your own.
"""

import argparse
import json
import sys
import uuid
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen


class Api:
    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/") + "/v1"
        self.headers = {"Content-Type": "application/json"}

    def call(self, path: str, body: Any = None) -> Any:
        """A GET, or with a body a POST."""
        request = Request(self.url + path, headers=self.headers)
        if body is not None:
            request.data = json.dumps(body).encode()
            # With a key, this same request could be sent again and would not act twice.
            request.add_header("Idempotency-Key", str(uuid.uuid4()))
        try:
            with urlopen(request, timeout=60) as response:
                return json.load(response)
        except HTTPError as error:
            sys.exit(f"{request.full_url} was refused: {error.read().decode()}")
        except URLError as error:
            sys.exit(f"Cannot reach {self.url}: {error.reason}")


def choose(hand: Any) -> Any:
    """Knocks or lays cards down when it can, and otherwise sheds its last loose card."""
    moves = hand["legal_moves"]
    for kind in ("knock", "open", "meld", "lay_off", "draw"):
        for move in moves:
            if move["type"] == kind:
                return move
    for card in reversed(hand["arrangement"]["loose"]):
        if (discard := {"type": "discard", "card": card}) in moves:
            return discard
    return moves[0]


def play(api: Api, game: str) -> None:
    api.headers["Authorization"] = "Bearer " + api.call("/players", {})["token"]
    match = api.call("/matches", {"game": game, "bots": ["easy"]})
    at = f"/matches/{match['id']}"
    while match["status"] != "finished":
        if match["turn"]["seat"] == match["you"]:
            hand = f"{at}/hands/{match['hand']}"
            match = api.call(f"{hand}/moves", choose(api.call(hand)))["match"]
        else:
            api.call(f"{at}/events?after={match['seq']}&wait=25")
            match = api.call(at)
    scores = [seat["score"] for seat in match["seats"]]
    print(f"{game} {match['id']}: seat {match['winner']} won, scores {scores}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play a match against a bot.")
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:8000")
    parser.add_argument("--game", choices=["gin", "rummy"], default="gin")
    arguments = parser.parse_args()
    play(Api(arguments.url), arguments.game)
