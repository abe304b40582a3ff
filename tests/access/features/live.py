#                                            nobody strang invit watch creat rival resig audit revok
PEOPLE = """
GET    /v1/players/me/events        room     token  ok     ok    ok    ok    ok    ok    role  bad
GET    ~/events                     playing  hid    hid    hid   ok    ok    ok    ok    ok    bad
GET    ~/events?view=true           playing  hid    hid    hid   ok    both  both  keys  ok    bad
GET    ~/events stream              playing  hid    hid    hid   ok    ok    ok    ok    ok    bad
POST   ~/emotes emote               playing  token  hid    hid   hid   ok    ok    quit  role  bad
POST   ~/emotes emote               public   token  seat   seat  seat  ok    ok    quit  role  bad
"""
#                                                 nobod stran audit playr rival app   other revok
APPS = """
GET    ~/events?view=true                 playing hid   hid   ok    cards cards own   hid   bad
POST   ~/emotes emote                     playing token hid   role  ok    ok    role  role  bad
GET    /v1/players/me/events              room    token ok    role  ok    ok    role  role  bad
"""

BODIES = {"emote": {"emote": "hello"}}
