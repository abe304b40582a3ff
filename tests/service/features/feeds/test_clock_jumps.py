"""A clock that is fast for a moment costs an app no item and no webhook."""

from harness.feeds import seat_pair, whole_feed
from rummy_service.features.feeds import retention
from rummy_service.features.feeds.feature import FEATURE
from rummy_service.matches.clocks import liveness
from rummy_service.matches.clocks.jumps import SET_BACK

YEAR = 365 * 86_400


def test_nothing_is_purged_given_up_or_put_off(clock, service, app, receiver, deliver):
    def jump(seconds):
        liveness.beat(service.db, after_failure=False)
        clock.advance(seconds)
        liveness.beat(service.db, after_failure=False)

    seat_pair(app, seated=False)
    deliver()
    seat_pair(app, seated=False)
    receiver.answer = 500
    deliver()
    items = whole_feed(app)

    jump(YEAR)
    deliver()
    retention.purge(service)
    jump(-YEAR)
    FEATURE.jobs[SET_BACK](service, [])
    tried, receiver.answer = len(receiver.calls), 200
    deliver()

    assert (len(items), whole_feed(app)) == (2, items)
    assert (tried, len(receiver.calls)) == (3, 4)
