"""A client for tests, in process or over a socket. It checks every answer against the spec."""

import json
from contextlib import closing, contextmanager

import httpx

from harness.spec import check_response, check_schema
from rummy_service.app import create_app


class Caller:
    """Paths are relative to `/v1`. `get` and `post` demand success and return the JSON."""

    def __init__(self, http, token=None, player_id=None):
        self.http = http
        self.token = token
        self.id = player_id

    def send(self, method, path, body=None, *, headers=None, key=None, **options):
        return self.http.request(
            method, f"/v1{path}", json=body, headers=self._headers(headers, key), **options
        )

    def get(self, path, **params):
        return succeeded(self.send("GET", path, params=params))

    def post(self, path, body=None, **options):
        return succeeded(self.send("POST", path, body, **options))

    def refused(self, method, path, body=None, **options):
        """The status and code of a refusal."""
        response = self.send(method, path, body, **options)
        assert response.is_error, response.text
        return response.status_code, response.json()["code"]

    def at(self, other):
        """The same person, through another caller's server."""
        return Caller(other.http, self.token, self.id)

    def guest(self, name=None):
        made = Caller(self.http).post("/players", {"name": name} if name else {})
        return Caller(self.http, made["token"], made["id"])

    def create(self, game="gin", **body):
        return as_read(self.post("/matches", {"game": game, **body}))

    def join(self, match, **body):
        return as_read(self.post(f"{path_of(match)}/seats", {"invite": match["invite"], **body}))

    def match(self, match):
        return self.get(path_of(match))

    def hand(self, match, number=None, **params):
        """The latest hand, unless another is named."""
        return self.get(f"{path_of(match)}/hands/{number or self.match(match)['hand']}", **params)

    def move(self, match, move, **options):
        """A move in the hand that `match` names; a bare type will do for one with no fields."""
        move = {"type": move} if isinstance(move, str) else move
        return self.post(moves_of(match), move, **options)

    def log(self, match):
        return self.get(f"{path_of(match)}/export")["events"]

    @contextmanager
    def stream(self, path, *, headers=None, **params):
        """Yields an iterator of messages, each a dict of its fields with `data` decoded."""
        headers = self._headers({"Accept": "text/event-stream", **(headers or {})}, None)
        with self.http.stream("GET", f"/v1{path}", headers=headers, params=params) as response:
            assert response.status_code == 200, response.read()
            yield _messages(response.iter_lines(), "Nudge" if "/me/" in path else "Event")

    def _headers(self, headers, key):
        token = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return token | ({"Idempotency-Key": key} if key else {}) | (headers or {})


def _messages(lines, schema):
    message = {}
    for line in lines:
        if line:
            name, _, value = line.partition(": ")
            message[name] = json.loads(value) if name == "data" else value
        else:
            if "data" in message:
                if "event" not in message:
                    check_schema(schema, message["data"])
                yield message
            message = {}


def succeeded(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.content else None


def as_read(match):
    """The answer to a change without its receipt, so that it can be compared with a `GET`."""
    return {name: value for name, value in match.items() if name != "receipt"}


def path_of(match):
    return f"/matches/{match['id']}"


def moves_of(match):
    return f"{path_of(match)}/hands/{match['hand']}/moves"


def seat_people(nobody, game="gin", seats=2, **body):
    """A match of new guests, and the guests by seat."""
    people = [nobody.guest() for _ in range(seats)]
    match = people[0].create(game, seats=seats, **body)
    for person in people[1:]:
        person.join(match)
    return people[0].match(match), people


def play_out(match, people, until=lambda match: match["status"] == "finished"):
    """Plays `auto` for the people, by seat, and returns the match as last seen."""
    while not until(match):
        seat = match["turn"]["seat"]
        if match["seats"][seat]["bot"]:
            people[0].get(f"{path_of(match)}/events", after=match["seq"], wait=10)
            match = people[0].match(match)
        else:
            match = people[seat].move(match, "auto")["match"]
    return match


@contextmanager
def over_http(url):
    """A caller with no token."""
    with httpx.Client(base_url=url, timeout=60, event_hooks={"response": [check_response]}) as http:
        yield Caller(http)


@contextmanager
def in_process(service):
    """A caller with no token. It closes the service when it is done."""
    transport, hooks = httpx.WSGITransport(create_app(service)), {"response": [check_response]}
    http = httpx.Client(base_url="http://localhost", transport=transport, event_hooks=hooks)
    with closing(service), http:
        yield Caller(http)
