#                                            nobody strang invit watch creat rival resig audit revok
PEOPLE = """
GET    ~/hands/{number}/review      playing  hid    hid    hid   live  live  live  live  live  bad
GET    ~/hands/{number}/review      over     hid    hid    hid   ok    ok    ok    ok    ok    bad
"""
#                                                 nobod stran audit playr rival app   other revok
APPS = """
GET    ~/hands/{number}/review            playing hid   hid   live  live  live  live  hid   bad
"""

OPEN = """
POST /v1/analysis/gin/hand hand
POST /v1/analysis/gin/showdown showdown
POST /v1/analysis/rummy/meld hand
POST /v1/analysis/rummy/hand hand
"""

_TEN = ["4H", "5H", "6H", "4C", "5C", "6C", "TS", "JS", "QS", "3D"]
BODIES = {
    "hand": {"cards": _TEN},
    "showdown": {"knocker": _TEN, "defender": [f"{rank}D" for rank in "456789TJQK"]},
}
