#                                            nobody strang invit watch creat rival resig audit revok
PEOPLE = """
POST   /v1/players                  room     ok     ok     ok    ok    ok    ok    ok    ok    ok
GET    /v1/players/me               room     token  ok     ok    ok    ok    ok    ok    role  bad
PATCH  /v1/players/me name          room     token  ok     ok    ok    ok    ok    ok    role  bad
DELETE /v1/players/me               room     token  ok     ok    ok    ok    ok    ok    role  bad
POST   /v1/players/me/token         room     token  ok     ok    ok    ok    ok    ok    role  bad
"""
#                                                 nobod stran audit playr rival app   other revok
APPS = """
POST   /v1/players                        room    ok    ok    ok    ok    ok    input input bad
POST   /v1/players sign_in                room    token app   app   app   app   ok    ok    bad
POST   /v1/players adopt                  room    token app   app   app   app   ok    owned bad
GET    /v1/players/me                     room    token ok    role  ok    ok    role  role  bad
GET    /v1/players?external_id={external} room    token app   app   app   app   own   ok    bad
GET    @                                  room    out   out   ok    own   ok    own   out   bad
GET    @/export                           playing token out   role  own   whose own   out   bad
PUT    @/ban                              room    token app   app   app   app   ok    out   bad
DELETE @/ban                              room    token app   app   app   app   ok    out   bad
POST   /v1/players/me/recovery-code       room    token ok    role  owned owned role  role  bad
PATCH  @ name                             room    token whose role  ok    whose ok    whose bad
DELETE @                                  room    token whose role  ok    whose ok    whose bad
GET    @/tokens                           room    token whose role  ok    whose ok    whose bad
DELETE @/tokens                           room    token whose role  ok    whose ok    whose bad
DELETE @/tokens/{token_id}                room    token whose role  ok    whose ok    whose bad
GET    /v1/players/me/tokens              room    token ok    role  ok    ok    role  role  bad
DELETE /v1/players/me/tokens              room    token ok    role  ok    ok    role  role  bad
DELETE /v1/players/me/tokens/{token_id}   room    token lost  role  ok    lost  role  role  bad
POST   /v1/players/me/link-codes          room    token ok    role  ok    ok    role  role  bad
GET    /v1/players/me/export              playing token ok    role  own   ok    role  role  bad
GET    /v1/players/me/blocks              room    token ok    role  ok    ok    role  role  bad
PUT    /v1/players/me/blocks/{player_id}  room    token ok    role  self  ok    role  role  bad
DELETE /v1/players/me/blocks/{player_id}  room    token ok    role  ok    ok    role  role  bad
PATCH  /v1/players/me name                room    token ok    role  ok    ok    role  role  bad
DELETE /v1/players/me                     room    token ok    role  ok    ok    role  role  bad
POST   /v1/players/me/token               room    token ok    role  ok    ok    role  role  bad
"""

FOREIGN = {"/v1/players/me/recovery-code": "owned"}

REFUSALS = {
    "lost": (404, "token_not_found"),
    "owned": (409, "not_a_guest"),
    "self": (422, "cannot_block_self"),
}
BODIES = {
    "name": {"name": "North"},
    "sign_in": lambda scene: {"external_id": scene.external_id},
    "adopt": lambda scene: {
        "external_id": scene.external_id,
        "guest_token": scene.callers["player"].token,
    },
}
