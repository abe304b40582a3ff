from itertools import count

#                                                 nobod stran audit playr rival app   other revok
APPS = """
POST   /v1/tickets ticket                 room    token ok    role  ok    ok    role  role  bad
POST   /v1/tickets open                   queues  token nope  role  ok    ok    role  role  bad
POST   /v1/tickets staked                 queues  token nope  role  app   app   role  role  bad
POST   /v1/tickets entry                  queues  token app   role  app   app   ok    out   bad
GET    /v1/tickets/{ticket_id}            queued  token stub  role  ok    stub  ok    stub  bad
DELETE /v1/tickets/{ticket_id}            queued  token stub  role  ok    stub  ok    stub  bad
PUT    /v1/queues/{name} queue            queues  token app   app   app   app   own   own   bad
GET    /v1/queues                         queues  token ok    role  ok    ok    own   ok    bad
DELETE /v1/queues/{name}                  queues  token app   app   app   app   ok    ok    bad
"""

REFUSALS = {"stub": (404, "ticket_not_found"), "nope": (404, "queue_not_found")}
VALUES = {"name": "spare"}
_QUEUE = {"game": "gin", "metadata": {"cup": "final"}}
BODIES = {
    "ticket": lambda _: _alone(),
    "open": {"queue": "open"},
    "staked": {"queue": "staked"},
    "entry": lambda scene: {"queue": "staked", "player": scene.values["player_id"]},
    "queue": _QUEUE,
}

_seconds = count(1000)


def _alone():
    """A wish that fits no other, so that it goes on waiting."""
    return {"game": "gin", "options": {"turn_seconds": next(_seconds)}}


def queued(new_scene):
    scene = new_scene("room")
    scene.values["ticket_id"] = scene.callers["player"].post("/tickets", _alone())["id"]
    return scene


def queues(new_scene):
    scene = new_scene("room")
    scene.callers["other"].send("DELETE", "/queues/spare")
    for name, entry in (("open", "player"), ("staked", "app")):
        queue = _QUEUE | _alone() | {"entry": entry}
        scene.callers["app"].send("PUT", f"/queues/{name}", queue).raise_for_status()
    return scene


SCENES = {"queued": queued, "queues": queues}
