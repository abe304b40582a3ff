"""A daily challenge: everybody plays the same deal against the hard bot, and is ranked.

    APP_TOKEN=… DAILY_SECRET=… python examples/daily.py http://127.0.0.1:8000

It needs `httpx`. `Challenge` is the backend's part, and `play` stands in for a user's phone.
"""

import hmac
import os
import sys
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import Any

import httpx
from play import choose

Strategy = Callable[[Any], Any]


def client(url: str, token: str) -> httpx.Client:
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.Client(base_url=f"{url}/v1", headers=headers, timeout=60)


def answer(response: httpx.Response) -> Any:
    return response.raise_for_status().json()


class Challenge:
    def __init__(self, rummy: httpx.Client, secret: str, day: str) -> None:
        self.rummy, self.day = rummy, day
        # With the date alone as a seed, anybody could work out the cards.
        self.seed = hmac.new(secret.encode(), day.encode(), "sha256").hexdigest()

    def enter(self, user: str) -> tuple[str, str]:
        """A token for the user's phone, and their match."""
        player = answer(self.rummy.post("/players", json={"external_id": user, "name": user}))
        body = {
            "game": "gin",
            "players": [player["id"]],
            "seated": True,
            "bots": ["hard"],
            "deal": {"seed": self.seed},
            "metadata": {"daily": self.day},
        }
        # The key gives a user who asks again the same match, and so only one try.
        key = {"Idempotency-Key": f"daily {self.day} {player['id']}"}
        return player["token"], answer(self.rummy.post("/matches", json=body, headers=key))["id"]

    def ranking(self) -> list[tuple[int, str, str]]:
        """Best first: the margin over the bot, the user, and the commitment to their deal."""
        played_out = (match for match in self._matches() if match["reason"] == "won")
        rows = [
            (
                match["seats"][0]["score"] - match["seats"][1]["score"],
                match["seats"][0]["player"]["name"],
                match["commitment"],
            )
            for match in played_out
        ]
        return sorted(rows, key=lambda row: -row[0])

    def _matches(self) -> Iterator[Any]:
        query = {"status": "finished", "since": self.day}
        while True:
            page = answer(self.rummy.get("/matches", params=query))
            yield from (each for each in page["items"] if each["metadata"].get("daily") == self.day)
            if page["next"] is None:
                return
            query["cursor"] = page["next"]


def play(phone: httpx.Client, match_id: str, strategy: Strategy) -> None:
    at = f"/matches/{match_id}"
    while (match := answer(phone.get(at)))["status"] != "finished":
        if match["turn"]["seat"] == match["you"]:
            hand = f"{at}/hands/{match['hand']}"
            answer(phone.post(f"{hand}/moves", json=strategy(answer(phone.get(hand)))))
        else:
            answer(phone.get(f"{at}/events", params={"after": match["seq"], "wait": 25}))


if __name__ == "__main__":
    url, today = sys.argv[1], datetime.now(UTC).date().isoformat()
    users: dict[str, Strategy] = {"ann": choose, "bob": lambda _: {"type": "auto"}, "cat": choose}
    with client(url, os.environ["APP_TOKEN"]) as backend:
        challenge = Challenge(backend, os.environ["DAILY_SECRET"], today)
        for name, their_strategy in users.items():
            token, their_match = challenge.enter(name)
            with client(url, token) as their_phone:
                play(their_phone, their_match, their_strategy)
        ranking = challenge.ranking()
    for margin, name, commitment in ranking:
        rank = 1 + sum(other > margin for other, _, _ in ranking)
        print(f"{rank}. {name} {margin:+} {commitment}")
