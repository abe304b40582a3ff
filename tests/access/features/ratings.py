#                                                 nobod stran audit playr rival app   other revok
APPS = """
GET    @/ratings/{game}                   room    out   out   ok    ok    ok    ok    out   bad
GET    /v1/leaderboards/{game}            room    ok    ok    ok    ok    ok    ok    ok    bad
GET    /v1/leaderboards/gin?around={player_id} room out out ok    ok    ok    ok    out   bad
POST   ~/void                             lost    token app   app   app   app   own   hid   bad
"""

VALUES = {"game": "gin"}


def lost(new_scene):
    scene = new_scene("playing")
    for who in ("player", "rival"):
        scene.callers[who].post(f"/matches/{scene.values['match_id']}/resign")
    return scene


SCENES = {"lost": lost}
