"""A studio's backend: it signs its users in, seats them for a stake, and keeps their coins.

    APP_TOKEN=… WEBHOOK_SECRET=… python examples/backend.py http://127.0.0.1:8000

It needs `flask`, `httpx` and `standardwebhooks`. Its own routes trust their caller, where yours
would check a session.

A balance is a sum, with one row for each match. An item sets its match's rows and never adds to
them, so handling it twice does no harm.
"""

import argparse
import os
import sqlite3
import threading
from contextlib import closing
from typing import Any

import httpx
from flask import Flask, request
from standardwebhooks import Webhook, WebhookVerificationError

FIRST_COINS = 1000

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("url")
parser.add_argument("--port", type=int, default=9000)
parser.add_argument("--state", default="backend.sqlite3", help="Where it keeps users and coins.")
options = parser.parse_args()

app = Flask(__name__)
verifier = Webhook(os.environ["WEBHOOK_SECRET"])
headers = {"Authorization": f"Bearer {os.environ['APP_TOKEN']}"}
rummy = httpx.Client(base_url=f"{options.url}/v1", headers=headers, timeout=30)
wallets = threading.Lock()


def sql(statement: str, *values: object) -> list[Any]:
    with closing(sqlite3.connect(options.state)) as db, db:
        return db.execute(statement, values).fetchall()


@app.post("/login/<user>")
def login(user: str) -> Any:
    """The user's phone plays with this token, and never sees the app's."""
    player = rummy.post("/players", json={"external_id": user}).raise_for_status().json()
    sql("INSERT OR REPLACE INTO users VALUES (?, ?)", user, player["id"])
    return {"token": player["token"]}


@app.get("/wallets/<user>")
def wallet(user: str) -> dict[str, int]:
    [(won,)] = sql("SELECT total(coins) FROM stakes WHERE user = ?", user)
    return {"coins": FIRST_COINS + int(won)}


@app.post("/tables/<table>")
def seat(table: str) -> Any:
    """Takes `{"users": [a, b], "stake": n}`, and perhaps `turn_seconds`."""
    asked = request.get_json()
    users, stake = asked["users"], int(asked["stake"])
    body = {
        "game": "gin",
        "players": [sql("SELECT player FROM users WHERE name = ?", user)[0][0] for user in users],
        "seated": True,
        "options": {"turn_seconds": asked.get("turn_seconds", 60)},
        "metadata": {"table": table, "stake": str(stake)},
    }
    with wallets:
        if not all(0 <= stake <= wallet(user)["coins"] for user in users):
            return {"error": "Not enough coins."}, 409
        # With a key, asking twice for the same table seats it once.
        made = rummy.post("/matches", json=body, headers={"Idempotency-Key": f"table {table}"})
        match = made.raise_for_status().json()
        hold(match["id"], users, stake)
    return {"match_id": match["id"]}


@app.post("/webhook")
def webhook() -> tuple[str, int]:
    """Webhooks come in any order. The feed has one order, so a webhook only says to read it."""
    try:
        verifier.verify(request.get_data(), dict(request.headers))
    except WebhookVerificationError:
        return "Bad signature", 401
    with wallets:
        catch_up()
    return "", 204


def catch_up() -> None:
    while True:
        page = rummy.get("/feed", params=dict(sql("SELECT 'cursor', next FROM feed")))
        if page.status_code == 410:
            # The service has been restored, or this has been away for longer than items are kept.
            sql("DELETE FROM feed")
            continue
        found = page.raise_for_status().json()
        for item in found["items"]:
            handle(item["type"], item["data"], item["timestamp"])
        sql("INSERT OR REPLACE INTO feed VALUES (1, ?)", found["next"])
        if not found["items"]:
            return


def handle(kind: str, data: Any, at: str) -> None:
    if kind == "service.restored":
        refund_lost_matches(data["restored_to"])
    elif kind == "player.erased":
        sql("DELETE FROM users WHERE player = ?", data["player_id"])
    # Only this backend can have set `metadata`, so no player can make up a stake.
    elif stake := int(data.get("metadata", {}).get("stake", 0)):
        match_id = data["match_id"]
        if kind == "match.started":
            # In case `seat` was stopped between making the match and holding its stakes.
            hold(match_id, [player["external_id"] for player in data["players"]], stake)
        elif kind == "match.ended":
            settle(match_id, data, stake, at)
        elif kind == "match.voided":
            sql("UPDATE stakes SET coins = 0, is_void = 1 WHERE match = ?", match_id)
    if kind == "match.turn":
        # Send a push notification here.
        print(f"Your turn, {data['players'][0]['external_id']}.", flush=True)


def hold(match_id: str, users: list[str], stake: int) -> None:
    for number, user in enumerate(users):
        row = (match_id, number, user, -stake)
        sql("INSERT OR IGNORE INTO stakes VALUES (?, ?, ?, ?, NULL, 0)", *row)


def settle(match_id: str, ending: Any, stake: int, at: str) -> None:
    """If neither player came, the clock has still picked a winner. Nobody is paid for that."""
    players = ending["players"]
    anybody_came = any(each["moved"] or each["resigned_by"] == "player" for each in players)
    prize = stake if anybody_came and ending["winner"] is not None else 0
    sql(
        "UPDATE stakes SET coins = iif(seat = ?, ?, ?), ended_at = ?"
        " WHERE match = ? AND NOT is_void",
        *(ending["winner"], prize, -prize, at, match_id),
    )


def refund_lost_matches(restored_to: str) -> None:
    """A match that was in play at the backup ends again, as cancelled. A later one is just gone."""
    in_doubt = "SELECT DISTINCT match FROM stakes WHERE ended_at IS NULL OR ended_at >= ?"
    for (match_id,) in sql(in_doubt, restored_to):
        found = rummy.get(f"/matches/{match_id}")
        if found.status_code == 404:
            sql("DELETE FROM stakes WHERE match = ?", match_id)
        elif found.status_code != 409:  # In quarantine: the operator has yet to end it.
            found.raise_for_status()


sql("CREATE TABLE IF NOT EXISTS users (name PRIMARY KEY, player)")
sql("CREATE TABLE IF NOT EXISTS feed (id PRIMARY KEY, next)")
sql(
    "CREATE TABLE IF NOT EXISTS stakes"
    " (match, seat, user, coins, ended_at, is_void, PRIMARY KEY (match, seat))"
)
catch_up()
app.run(port=options.port)
