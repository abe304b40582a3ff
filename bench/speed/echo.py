"""The baseline: a bare Flask app that answers with the JSON that it is sent."""

from flask import Flask, request

app = Flask(__name__)


@app.post("/v1/echo")
def echo():
    return request.get_json()


@app.get("/openapi.json")
def up():
    return {}
