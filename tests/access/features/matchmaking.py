from itertools import count

#                                                 nobod stran audit playr rival app   other revok
APPS = """
POST   /v1/tickets ticket                 room    token ok    role  ok    ok    role  role  bad
GET    /v1/tickets/{ticket_id}            queued  token stub  role  ok    stub  role  role  bad
DELETE /v1/tickets/{ticket_id}            queued  token stub  role  ok    stub  role  role  bad
"""

REFUSALS = {"stub": (404, "ticket_not_found")}
BODIES = {"ticket": lambda _: _alone()}

_seconds = count(1000)


def _alone():
    """A wish that fits no other, so that it goes on waiting."""
    return {"game": "gin", "options": {"turn_seconds": next(_seconds)}}


def queued(new_scene):
    scene = new_scene("room")
    scene.values["ticket_id"] = scene.callers["player"].post("/tickets", _alone())["id"]
    return scene


SCENES = {"queued": queued}
