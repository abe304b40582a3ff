#                                                 nobod stran audit playr rival app   other revok
APPS = """
GET    @/ratings/{game}                   room    out   out   ok    ok    ok    ok    out   bad
GET    /v1/leaderboards/{game}            room    ok    ok    ok    ok    ok    ok    ok    bad
"""

VALUES = {"game": "gin"}
