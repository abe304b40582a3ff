"""Rated matches, in which nobody may ask the computer to move for them."""

from collections import Counter

from harness.client import path_of
from rummy_service.features.ratings.audit import RatingsAudit
from rummy_service.platform.jobs.runner import JobRunner
from rummy_service.server.background import handlers


def sit_down(match_id, people):
    """The dealt match, and the people by seat."""
    for person in people:
        match = person.post(f"/matches/{match_id}/seats", {"entropy": person.id})
    by_id = {person.id: person for person in people}
    return match, [by_id[seat["player"]["id"]] for seat in match["seats"] if seat["player"]]


def everyone_moves(match, people, turns=None):
    """Each draws and discards once, which cannot end a hand."""
    for _ in range(turns or len(people)):
        person = people[match["turn"]["seat"]]
        card = person.move(match, "draw")["hand"]["newest"]
        match = person.move(match, {"type": "discard", "card": card})["match"]
    return match


def rated_match(app, people, game="gin", **options):
    ids = [person.id for person in people]
    return app.create(game, players=ids, seated=True, rated=True, options=options)


def beat(app, winner, loser):
    match = everyone_moves(rated_match(app, [winner, loser]), [winner, loser])
    return loser.post(f"{path_of(match)}/resign")


def history(person, game="gin", **params):
    return person.get(f"/players/{person.id}/ratings/{game}", **params)


def profile(person):
    return person.get(f"/players/{person.id}")


def audited(service):
    """All that the audit finds wrong with the ratings."""
    return " ".join(each.why for each in RatingsAudit(service.db, Counter()).problems())


def run_jobs(service):
    runner = JobRunner(service, handlers())
    while runner.run():
        pass
