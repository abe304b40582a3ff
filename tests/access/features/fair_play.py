#                                                 nobod stran audit playr rival app   other revok
APPS = """
GET    @/fair-play                        playing token out   ok    app   app   ok    out   bad
GET    /v1/players/me/luck                playing token ok    role  ok    ok    role  role  bad
"""
