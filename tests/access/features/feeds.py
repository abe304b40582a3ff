from contextlib import closing

from harness.feeds import fill_feeds

#                                                 nobod stran audit playr rival app   other revok
APPS = """
GET    /v1/feed                           fed     token app   app   app   app   own   ok    bad
"""


def fed(new_scene):
    scene = new_scene("playing")
    with closing(scene.site.service()) as service:
        fill_feeds(service)
    return scene


SCENES = {"fed": fed}
