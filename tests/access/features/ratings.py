#                                                 nobod stran audit playr rival app   other revok
APPS = """
GET    @/ratings/{game}                   room    ok    ok    ok    ok    ok    ok    ok    bad
GET    /v1/leaderboards/{game}            room    ok    ok    ok    ok    ok    ok    ok    bad
"""

VALUES = {"game": "gin"}
