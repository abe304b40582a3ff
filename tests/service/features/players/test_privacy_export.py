"""Tickets and rating history in a player's export."""

import pytest

from harness.client import path_of
from rummy_service.features.players import export
from tests.support.rated import beat, everyone_moves, run_jobs, sit_down


def withdrawn_ticket(player):
    ticket = player.post("/tickets", {"game": "rummy"})
    player.send("DELETE", f"/tickets/{ticket['id']}")
    return ticket["id"]


def test_an_export_has_the_players_own_tickets_and_ratings_in_every_pool(nobody, app, service):
    ann, bob = nobody.guest(), nobody.guest()
    own, other = (each.post("/tickets", {"game": "gin", "rated": True}) for each in (ann, bob))
    as_guest = everyone_moves(*sit_down(other["match_id"], [ann, bob]))
    ann.post(f"{path_of(as_guest)}/resign")
    run_jobs(service)
    [lost] = ann.get(f"/players/{ann.id}/ratings/gin")["items"]
    app.sign_in("ann", guest_token=ann.token)
    beat(app, ann, app.sign_in("cy"))
    run_jobs(service)
    [won] = ann.get(f"/players/{ann.id}/ratings/gin")["items"]

    exported = ann.get("/players/me/export")

    [ticket] = exported["tickets"]
    assert (ticket["id"], ticket["match_id"], ticket["rating"]) == (own["id"], as_guest["id"], 1500)
    assert exported["rating_changes"] == [
        won | {"game": "gin", "pool": app.id},
        lost | {"game": "gin", "pool": None},
    ]


@pytest.mark.parametrize("size", [1, 2])
def test_the_pages_of_an_export_hold_each_item_once(app, service, monkeypatch, size):
    ann, bob = app.sign_in("ann"), app.sign_in("bob")
    tickets, matches = [], []
    for count in (3, 0, 1):
        tickets += [withdrawn_ticket(ann) for _ in range(count)]
        matches.append(beat(app, ann, bob)["id"])
    run_jobs(service)
    monkeypatch.setattr(export, "PAGE_SIZE", size)

    pages = [ann.get("/players/me/export")]
    while pages[-1]["next"]:
        pages.append(ann.get("/players/me/export", cursor=pages[-1]["next"]))

    for name, key, made in [
        ("tickets", "id", tickets),
        ("matches", "id", matches),
        ("rating_changes", "match_id", matches),
    ]:
        assert [item[key] for page in pages for item in page[name]] == made[::-1]
        assert max(len(page[name]) for page in pages) <= size
