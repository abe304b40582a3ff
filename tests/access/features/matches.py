#                                            nobody strang invit watch creat rival resig audit revok
PEOPLE = """
POST   /v1/matches game             room     token  ok     ok    ok    ok    ok    ok    role  bad
GET    /v1/matches                  playing  token  ok     ok    ok    keys  keys  keys  ok    bad
GET    /v1/matches?visibility=public public  ok     ok     ok    ok    keys  keys  keys  ok    bad
GET    /v1/matches?player={creator} playing  token  audit  audit audit keys  audit audit ok    bad
GET    ~                            room     hid    hid    hid   ok    keys  keys  hid   ok    bad
GET    ~                            playing  hid    hid    hid   ok    keys  keys  keys  ok    bad
GET    ~                            public   ok     ok     ok    ok    keys  keys  keys  ok    bad
POST   ~/seats join                 room     token  hid    keys  hid   sat   sat   hid   role  bad
POST   ~/seats join                 public   token  full   full  full  sat   sat   sat   role  bad
POST   ~/seats bot                  room     token  hid    hid   hid   keys  maker hid   role  bad
DELETE ~/seats/{seat}               room     token  hid    hid   hid   keys  ok    hid   role  bad
PUT    ~/entropy entropy            room     token  hid    hid   hid   keys  keys  hid   role  bad
PUT    ~/presence                   room     token  hid    hid   hid   keys  keys  hid   role  bad
POST   ~/start                      full     token  hid    hid   hid   keys  maker hid   role  bad
POST   ~/resign                     room     token  hid    hid   hid   keys  early hid   role  bad
POST   ~/resign                     playing  token  hid    hid   hid   keys  keys  quit  role  bad
POST   ~/resign                     public   token  seat   seat  seat  keys  keys  quit  role  bad
POST   ~/rematch                    over     token  hid    hid   hid   ok    ok    ok    role  bad
GET    ~/hands                      playing  hid    hid    hid   ok    cards cards ok    ok    bad
GET    ~/hands/{number}             playing  hid    hid    hid   ok    cards cards ok    ok    bad
GET    ~/hands/{number}             public   ok     ok     ok    ok    cards cards ok    ok    bad
GET    ~/hands/{number}?at={dealt}  playing  hid    hid    hid   ok    cards cards ok    ok    bad
GET    ~/hands/current              playing  hid    hid    hid   ok    cards cards ok    ok    bad
GET    ~/scores                     playing  hid    hid    hid   ok    ok    ok    ok    ok    bad
GET    ~/hands/{number}/hint        playing  token  hid    hid   hid   ok    turn  quit  role  bad
GET    ~/hands/{number}/hint        public   token  seat   seat  seat  ok    turn  quit  role  bad
GET    ~/hands/{number}/replay      playing  hid    hid    hid   live  live  live  live  live  bad
GET    ~/hands/{number}/replay      over     hid    hid    hid   ok    ok    ok    ok    ok    bad
GET    ~/hands/{number}/deal        playing  hid    hid    hid   live  live  live  live  live  bad
GET    ~/hands/{number}/deal        over     hid    hid    hid   ok    ok    ok    ok    ok    bad
GET    ~/hands/{number}/moves       playing  hid    hid    hid   ok    ok    ok    ok    ok    bad
POST   ~/hands/{number}/moves draw  playing  token  hid    hid   hid   both  turn  quit  role  bad
POST   ~/hands/{number}/moves auto  playing  token  hid    hid   hid   both  turn  quit  role  bad
POST   ~/hands/{number}/moves draw  public   token  seat   seat  seat  both  turn  quit  role  bad
"""
#                                                 nobod stran audit playr rival app   other revok
APPS = """
POST   /v1/matches rated                  room    token app   role  app   app   ok    whose bad
POST   /v1/matches named                  room    token out   role  ok    ok    ok    whose bad
POST   /v1/matches seated                 room    token app   role  app   app   ok    whose bad
GET    /v1/matches                        playing token ok    ok    ok    ok    own   ok    bad
GET    /v1/matches?all=true               playing token app   ok    app   app   own   ok    bad
GET    /v1/matches?player={player_id}     playing token audit ok    ok    audit own   audit bad
GET    ~                                  playing hid   hid   ok    ok    ok    own   hid   bad
POST   ~/seats                            room    token hid   role  ok    sat   role  role  bad
POST   ~/seats bot                        room    token hid   role  maker maker own   hid   bad
DELETE ~/seats/{seat}                     room    token hid   role  other other own   hid   bad
POST   ~/start                            full    token hid   role  maker maker own   hid   bad
POST   ~/resign                           room    token hid   role  ok    ok    role  role  bad
POST   ~/cancel                           playing token app   app   app   app   own   hid   bad
GET    ~/hands/{number}                   playing hid   hid   ok    cards cards ok    hid   bad
GET    ~/hands/{number}/hint              full    token hid   role  none  none  role  role  bad
POST   ~/hands/{number}/moves draw        full    token hid   role  none  none  role  role  bad
PUT    ~/entropy entropy                  full    token hid   role  ok    ok    role  role  bad
PUT    ~/presence                         full    token hid   role  ok    ok    role  role  bad
POST   ~/rematch                          playing token hid   role  soon  soon  role  role  bad
GET    ~/hands                            playing hid   hid   ok    cards cards ok    hid   bad
GET    ~/hands/current                    playing hid   hid   ok    cards cards ok    hid   bad
GET    ~/scores                           playing hid   hid   ok    ok    ok    ok    hid   bad
GET    ~/hands/{number}/moves             playing hid   hid   ok    ok    ok    ok    hid   bad
GET    ~/hands/{number}/replay            playing hid   hid   live  live  live  live  hid   bad
GET    ~/hands/{number}/deal              playing hid   hid   live  live  live  live  hid   bad
"""

OPEN = "GET /v1/games"

REFUSALS = {
    "maker": (403, "not_the_creator"),
    "other": (403, "not_your_seat"),
    "sat": (409, "already_seated"),
    "full": (409, "match_full"),
    "soon": (409, "match_not_over"),
    "early": (409, "not_started"),
}


def _for(scene, *names, **body):
    return {"game": "rummy", "players": [scene.callers[name].id for name in names], **body}


BODIES = {
    "game": {"game": "gin"},
    "bot": {"bot": "easy"},
    "entropy": {"entropy": "cut the pack"},
    "draw": {"type": "draw"},
    "auto": {"type": "auto"},
    "named": lambda scene: _for(scene, "player", seats=3, autostart=False),
    "seated": lambda scene: _for(scene, "player", seats=3, autostart=False, seated=True),
    "rated": lambda scene: _for(scene, "player", "rival", game="gin", rated=True),
}
