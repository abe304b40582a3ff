_AT = "/v1/tournaments/{tournament_id}"

#                                                 nobod stran audit playr rival app   other revok
APPS = f"""
POST   /v1/tournaments cup                cup     token own   role  own   own   own   own   bad
POST   /v1/tournaments rated              cup     token app   role  app   app   own   own   bad
GET    /v1/tournaments                    cup     token ok    ok    ok    ok    own   own   bad
GET    {_AT}                              cup     nocup nocup ok    ok    nocup own   nocup bad
GET    {_AT}?invite={{invite}}            cup     nocup nocup ok    ok    ok    own   nocup bad
POST   {_AT}/players                      cup     token nocup role  ok    nocup role  role  bad
POST   {_AT}/players invited              cup     token nocup role  ok    ok    role  role  bad
POST   {_AT}/players named                cup     token app   role  app   app   own   nocup bad
DELETE {_AT}/players/{{player_id}}        cup     token nocup role  ok    nocup ok    nocup bad
DELETE {_AT}/players/{{player_id}}        begun   token nocup role  ok    whose ok    nocup bad
POST   {_AT}/start                        cup     token nocup role  owner nocup own   nocup bad
POST   {_AT}/cancel                       begun   token nocup role  owner owner own   nocup bad
GET    {_AT}/rounds/{{round_number}}      begun   nocup nocup ok    ok    ok    ok    nocup bad
GET    {_AT}/standings                    begun   nocup nocup ok    ok    ok    ok    nocup bad
GET    {_AT}/export                       begun   nocup nocup ok    ok    ok    ok    nocup bad
"""

REFUSALS = {"nocup": (404, "tournament_not_found"), "owner": (403, "not_the_owner")}
VALUES = {"round_number": 1}
_CUP = {"name": "Friday", "game": "gin", "format": "swiss", "metadata": {"cup": "final"}}
BODIES = {
    "cup": _CUP,
    "rated": _CUP | {"rated": True},
    "invited": lambda scene: {"invite": scene.values["invite"]},
    "named": lambda scene: {"player": scene.values["third"]},
}


def cup(new_scene, *others):
    """The app's own, and private. `player` and a third have entered."""
    scene = new_scene("room")
    app = scene.callers["app"]
    scene.callers["other"].post("/tournaments", _CUP)
    made, third = app.post("/tournaments", _CUP), app.sign_in("third").id
    for player in (third, *(scene.callers[who].id for who in ("player", *others))):
        app.post(f"/tournaments/{made['id']}/players", {"player": player})
    scene.values |= {"tournament_id": made["id"], "invite": made["invite"], "third": third}
    return scene


def begun(new_scene):
    scene = cup(new_scene, "rival")
    scene.callers["app"].post(f"/tournaments/{scene.values['tournament_id']}/start")
    return scene


SCENES = {"cup": cup, "begun": begun}
