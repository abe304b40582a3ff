"""A studio's backend: it signs its users in, seats them, and hears of their turns and results.

    APP_TOKEN=… WEBHOOK_SECRET=… python examples/backend.py http://127.0.0.1:8000

It needs `flask`, `httpx` and `standardwebhooks`. Its own two routes trust their caller, where
yours would check a session.
"""

import argparse
import os
import sqlite3
from contextlib import closing
from typing import Any

import httpx
from flask import Flask, request
from standardwebhooks import Webhook, WebhookVerificationError

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("url")
parser.add_argument("--port", type=int, default=9000)
parser.add_argument("--state", default="backend.sqlite3", help="Where it keeps what it has seen.")
options = parser.parse_args()

app = Flask(__name__)
verifier = Webhook(os.environ["WEBHOOK_SECRET"])
rummy = httpx.Client(
    base_url=f"{options.url}/v1", headers={"Authorization": f"Bearer {os.environ['APP_TOKEN']}"}
)


def sql(statement: str, *values: object) -> list[Any]:
    with closing(sqlite3.connect(options.state)) as db, db:
        return db.execute(statement, values).fetchall()


@app.post("/login/<user>")
def login(user: str) -> Any:
    """The user's phone plays with this token, and never sees the app's."""
    player = rummy.post("/players", json={"external_id": user}).raise_for_status().json()
    sql("INSERT OR REPLACE INTO users VALUES (?, ?)", user, player["id"])
    return {"token": player["token"]}


@app.post("/tables/<table>")
def seat(table: str) -> Any:
    users = request.get_json()["users"]
    players = [sql("SELECT player FROM users WHERE name = ?", user)[0][0] for user in users]
    body = {"game": "gin", "players": players, "seated": True, "metadata": {"table": table}}
    # With a key, asking twice for the same table seats it once.
    made = rummy.post("/matches", json=body, headers={"Idempotency-Key": f"table {table}"})
    return {"match_id": made.raise_for_status().json()["id"]}


@app.post("/webhook")
def webhook() -> tuple[str, int]:
    try:
        item = verifier.verify(request.get_data(), dict(request.headers))
    except WebhookVerificationError:
        return "Bad signature", 401
    handle(item, "webhook")
    return "", 204


def catch_up() -> None:
    """Reads what has happened since the last time, whether or not its webhooks arrived."""
    while True:
        page = rummy.get("/feed", params=dict(sql("SELECT 'cursor', next FROM feed")))
        if page.status_code == 410:
            print("The cursor has expired; starting from the oldest item kept.", flush=True)
            sql("DELETE FROM feed")
            continue
        found = page.raise_for_status().json()
        for item in found["items"]:
            handle(item, "feed")
        sql("INSERT OR REPLACE INTO feed VALUES (1, ?)", found["next"])
        if not found["items"]:
            return


def handle(item: Any, source: str) -> None:
    """An item may come twice, or after a later one. So keep only what is newest for its match."""
    if item["type"] not in ("match.turn", "match.ended"):
        return
    data = item["data"]
    users = {player["seat"]: player["external_id"] for player in data["players"]}
    if item["type"] == "match.turn":
        [user] = users.values()
        news = f"your turn, {user}"
    else:
        news = f"{data['reason']}, and the winner is {users.get(data['winner'])}"
    is_newer = sql(
        "INSERT INTO matches VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE"
        " SET seq = excluded.seq, news = excluded.news WHERE excluded.seq > seq RETURNING 1",
        data["match_id"],
        data["seq"],
        news,
    )
    if is_newer:
        # Send a push notification here.
        print(f"{source}: table {data['metadata'].get('table')}: {news}", flush=True)


sql("CREATE TABLE IF NOT EXISTS users (name PRIMARY KEY, player)")
sql("CREATE TABLE IF NOT EXISTS matches (id PRIMARY KEY, seq, news)")
sql("CREATE TABLE IF NOT EXISTS feed (id PRIMARY KEY, next)")
catch_up()
app.run(port=options.port)
