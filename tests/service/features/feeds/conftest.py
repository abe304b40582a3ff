from contextlib import closing

import pytest

from harness.client import in_process
from harness.feeds import app_with_webhook, fill_feeds
from harness.receiver import Receiver
from harness.site import eventually
from rummy_service.features.feeds.dispatcher import Dispatcher


@pytest.fixture
def service(site):
    return site.service(RUMMY_BOT_SECONDS="20")


@pytest.fixture
def nobody(service):
    with in_process(service) as caller:
        yield caller


@pytest.fixture
def receiver():
    with Receiver() as started:
        yield started


@pytest.fixture
def app(nobody, site, receiver):
    return app_with_webhook(nobody, site, receiver.url)


@pytest.fixture
def deliver(service, monkeypatch):
    """Makes an attempt at all that is due, and records how each went."""
    monkeypatch.setattr("rummy_service.features.feeds.dispatcher._FAILURE_SECONDS", 0)
    with closing(Dispatcher(service)) as dispatcher:

        def run():
            fill_feeds(service)
            eventually(lambda: dispatcher.run() or not dispatcher.busy)

        yield run
