"""The baselines: a bare Flask app that answers with the JSON that it is sent, or with a sum."""

from flask import Flask, request

app = Flask(__name__)


@app.post("/v1/echo")
def echo():
    return request.get_json()


@app.get("/openapi.json")
def up():
    return {}


@app.post("/v1/chore")
def chore():
    """The control for latency: the same work every time, about as much as a move, and no I/O."""
    return {"sum": sum(number * number for number in range(12_000))}
