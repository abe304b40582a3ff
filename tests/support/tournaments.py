"""Tournaments in a service with no background loops."""

from rummy_service.features.tournaments import job
from rummy_service.matches.clocks.sweep import Sweep
from tests.support.rated import run_jobs


class Cup:
    """A tournament, its owner, and its entrants by id."""

    def __init__(self, service, owner, people, *, start=True, **body):
        self.service, self.owner, self.people = service, owner, {each.id: each for each in people}
        body = {"name": "Friday", "game": "gin", "format": "knockout"} | body
        made = owner.post("/tournaments", body)
        self.id, self.invite, self.path = made["id"], made["invite"], f"/tournaments/{made['id']}"
        for person in people:
            person.post(f"{self.path}/players", {"invite": self.invite, "entropy": person.id})
        if start:
            owner.post(f"{self.path}/start")

    def view(self, person=None):
        return (person or self.owner).get(self.path)

    def tables(self, number=None):
        return self.owner.get(f"{self.path}/rounds/{number or self.view()['round']}")["items"]

    def standings(self):
        return self.owner.get(f"{self.path}/standings")["items"]

    def export(self, **query):
        return self.owner.get(f"{self.path}/export", **query)

    def settle(self):
        sweep = Sweep(self.service, "clocks")
        while sweep.run():
            pass
        run_jobs(self.service)
        while job.run(self.service):
            pass
        return self.view()

    def sit(self, table, *seats):
        for seat in seats or (0, 1):
            person = self.people[table["players"][seat]]
            match = person.post(f"/matches/{table['match_id']}/seats", {"entropy": person.id})
        return match

    def resign(self, table, seat):
        self.people[table["players"][seat]].post(f"/matches/{table['match_id']}/resign")

    def play_round(self):
        """The lower id wins each table."""
        for table in self.tables():
            if not table["result"]:
                self.sit(table)
                self.resign(table, table["players"].index(max(table["players"])))
        return self.settle()

    def play_out(self):
        while (view := self.view())["status"] == "playing":
            self.play_round()
        return view


def guests(nobody, count):
    return [nobody.guest() for _ in range(count)]
