"""Each thing that can befall a tournament in play. None leaves it stuck."""

import sys

import pytest

from harness.apps import new_app
from harness.client import play_out
from harness.feeds import fill_feeds, whole_feed
from harness.site import run_rummy
from rummy_service.features.tournaments import job, running, store
from rummy_service.matches.clocks.sweep import Sweep
from tests.support import tournament_stranger as stranger
from tests.support.rated import run_jobs
from tests.support.tournaments import Cup, guests


@pytest.fixture
def cup_of(service, nobody, site):
    """Every tournament that a test makes must satisfy the stranger's checker in the end."""
    made = []

    def make(count, owner=None, people=None, **body):
        people = people or guests(nobody, count)
        made.append(Cup(service, owner or nobody.guest(), people, show_up_seconds=5, **body))
        return made[-1]

    yield make
    for cup in made:
        stranger.Tournament(cup.export())


def wait(cup, clock, seconds=6):
    """In hops, since a longer silence would be an outage."""
    for _ in range(seconds // 2):
        clock.advance(2)
        view = cup.settle()
    return view


def outcome(table):
    return table["result"], table["winner"]


def test_a_knockout_of_five_is_played_to_its_end(cup_of):
    cup = cup_of(5)
    assert sorted(len(table["players"]) for table in cup.tables()) == [1, 1, 1, 2]

    view = cup.play_out()

    assert (view["status"], view["round"], view["winner"]) == ("finished", 3, min(cup.people))
    assert [each["rank"] for each in cup.standings()] == [1, 2, 3, 3, 5]
    assert cup.view(cup.people[max(cup.people)])["you"]["status"] == "eliminated"


def test_a_real_match_of_rummy_decides_its_table_and_others_can_watch(cup_of, nobody):
    cup = cup_of(2, game="rummy", options={"assist": True, "opening": 30})
    [table] = cup.tables()
    people = [cup.people[each] for each in table["players"]]
    assert cup.view(people[0])["you"]["match_id"] == table["match_id"]
    assert nobody.refused("GET", f"/matches/{table['match_id']}") == (404, "match_not_found")
    assert (
        nobody.get(f"/matches/{table['match_id']}", watch=table["watch"])["tournament_id"] == cup.id
    )

    match = play_out(cup.sit(table), people)

    assert cup.settle()["winner"] == table["players"][match["winner"]]


def test_an_apps_rated_swiss_reaches_its_feed(cup_of, service, nobody, site):
    app = new_app(nobody, site)
    people = [app.sign_in(name) for name in "abcde"]
    cup = cup_of(5, app, people, format="swiss", rounds=4, rated=True, metadata={"cup": "1"})
    match = app.get(f"/matches/{cup.tables()[0]['match_id']}")
    assert (match["rated"], match["metadata"]) == (True, {"cup": "1"})

    cup.play_out()
    fill_feeds(service)

    *rounds, end = (i["data"] for i in whole_feed(app) if i["type"].startswith("tournament."))
    assert [(each["round"], len(each["tables"])) for each in rounds] == [
        (n, 3) for n in (1, 2, 3, 4)
    ]
    assert (end["winner_id"], end["metadata"]) == (min(cup.people), {"cup": "1"})
    assert sorted(each["external_id"] for each in end["players"]) == list("abcde")
    assert sorted(each["byes"] for each in cup.standings()) == [0, 1, 1, 1, 1]


def test_whoever_does_not_sit_forfeits_and_missing_two_rounds_withdraws_them(cup_of, clock):
    cup = cup_of(4, format="swiss", rounds=3)
    absent = cup.tables()[0]["players"][1]
    for _ in range(2):
        for table in cup.tables():
            if absent in table["players"]:
                cup.sit(table, 1 - table["players"].index(absent))
            else:
                cup.sit(table)
                cup.resign(table, 0)
        wait(cup, clock)

    assert cup.view(cup.people[absent])["you"]["status"] == "withdrawn"
    assert sorted(len(table["players"]) for table in cup.tables(3)) == [1, 2]
    last = cup.standings()[-1]
    assert (last["player"]["id"], last["losses"], last["withdrawn"]) == (absent, 2, True)


def test_a_final_that_nobody_comes_to_has_no_winner(cup_of, clock):
    cup = cup_of(2)
    view = wait(cup, clock)

    assert (view["status"], view["winner"]) == ("finished", None)
    assert outcome(cup.tables()[0]) == ("forfeit", None)


def test_an_outage_forfeits_nobody(cup_of, clock):
    cup = cup_of(2)
    [table] = cup.tables()
    cup.settle()
    clock.advance(600)

    assert cup.settle()["status"] == "playing"
    assert cup.sit(table)["status"] == "playing"


def test_declining_forfeits_at_once(cup_of):
    cup = cup_of(2)
    [table] = cup.tables()
    cup.resign(table, 0)

    assert cup.settle()["winner"] == table["players"][1]


def test_a_cancelled_match_is_played_again_and_the_third_is_settled_by_the_draw(cup_of, site):
    cup, seen = cup_of(2), set()
    for _ in range(3):
        [table] = cup.tables()
        seen.add(cup.sit(table)["id"])
        run_rummy("matches", "end", table["match_id"], on=site)
        cup.settle()

    assert len(seen) == 3
    assert outcome(cup.tables()[0]) == ("lot", table["players"][0])


def test_a_match_in_quarantine_is_played_again(cup_of, site, clock):
    cup = cup_of(2)
    [table] = cup.tables()
    cup.settle()
    site.sql("UPDATE matches SET quarantine = 'damaged'")
    clock.advance(20)
    cup.settle()

    assert cup.tables()[0]["match_id"] != table["match_id"]
    assert cup.play_out()["winner"] == min(cup.people)


@pytest.mark.parametrize("has_sat", [False, True])
@pytest.mark.parametrize("how", ["withdraw", "erase", "ban", "adopt"])
def test_whoever_leaves_loses_their_table(cup_of, nobody, site, how, has_sat):
    cup = cup_of(4, format="swiss")
    table = cup.tables()[0]
    leaver = cup.people[table["players"][0]]
    if has_sat:
        cup.sit(table)

    if how == "withdraw":
        leaver.send("DELETE", f"{cup.path}/players/{leaver.id}").raise_for_status()
    elif how == "erase":
        leaver.send("DELETE", f"/players/{leaver.id}").raise_for_status()
    elif how == "ban":
        run_rummy("players", "revoke", leaver.id, on=site)
    else:
        new_app(nobody, site).sign_in("ann", guest_token=leaver.token)
    cup.settle()

    assert outcome(cup.tables(1)[0]) == ("played" if has_sat else "forfeit", table["players"][1])
    assert cup.play_out()["round"] == 2
    assert [each["player"]["id"] for each in cup.standings() if each["withdrawn"]] == [leaver.id]


def test_a_voided_result_stands_in_the_tournament(cup_of, site):
    cup = cup_of(4)
    cup.play_round()
    before = cup.tables(1), cup.standings()

    assert run_rummy("matches", "void", before[0][0]["match_id"], on=site).exit_code == 0
    cup.settle()

    assert (cup.tables(1), cup.standings()) == before
    assert cup.play_out()["winner"] == min(cup.people)


def test_a_banned_leader_does_not_win(cup_of, site):
    cup = cup_of(4, format="swiss", rounds=3)
    cup.play_round()
    cup.play_round()
    run_rummy("players", "revoke", min(cup.people), on=site)
    cup.settle()

    assert cup.play_out()["winner"] != min(cup.people)
    assert cup.standings()[-1]["player"]["id"] == min(cup.people)


def test_an_erased_owners_words_go_and_only_a_started_tournament_goes_on(service, nobody, site):
    owner, *people = guests(nobody, 3)
    playing = Cup(service, owner, people, metadata={"a": "b"})
    waiting = Cup(service, owner, people, start=False)
    assert len(owner.get(f"/players/{owner.id}/export")["tournaments"]) == 2
    owner.send("DELETE", f"/players/{owner.id}").raise_for_status()
    playing.owner = waiting.owner = people[0]

    assert waiting.settle()["status"] == "cancelled"
    assert playing.play_out()["status"] == "finished"
    assert site.sql("SELECT name, metadata FROM tournaments") == [(None, None)] * 2


def test_cancelling_closes_its_tables(cup_of):
    cup = cup_of(4)
    tables = cup.tables()
    cup.sit(tables[0])

    assert cup.owner.post(f"{cup.path}/cancel")["cancelled_by"] == "owner"
    for table in tables:
        match = cup.owner.get(f"/matches/{table['match_id']}", watch=table["watch"])
        assert match["reason"] == "cancelled"


def test_a_restore_replays_live_tables_and_cancels_a_draw_that_may_be_known(cup_of, site):
    playing, waiting = cup_of(2), cup_of(2, start=False)
    [table] = playing.tables()
    playing.sit(table)

    assert run_rummy("recover", on=site).exit_code == 0
    playing.settle()

    assert playing.tables()[0]["match_id"] != table["match_id"]
    assert playing.play_out()["status"] == "finished"
    assert waiting.view()["cancelled_by"] == "restore"


def test_a_process_that_acts_on_an_old_reading_does_nothing_twice(cup_of, service, site):
    cup = cup_of(4)
    for table in cup.tables():
        cup.sit(table)
        cup.resign(table, 0)
    stale = store.load(service.db, cup.id)
    seq = cup.settle()["seq"]

    running.advance(service, stale)

    assert (cup.view()["seq"], site.sql("SELECT count(*) FROM matches")) == (seq, [(3,)])


def test_a_process_that_dies_after_pairing_loses_no_table(
    cup_of, service, site, clock, monkeypatch
):
    cup = cup_of(4)
    for table in cup.tables():
        cup.sit(table)
        cup.resign(table, 0)
    with monkeypatch.context() as patched:
        patched.setattr(running, "_seat", lambda *_: sys.exit())
        with pytest.raises(SystemExit):
            job.run(service)
    assert site.sql("SELECT count(*) FROM matches") == [(2,)]

    clock.advance(5)
    job.run(service)

    assert site.sql("SELECT count(*) FROM matches") == [(3,)]


def test_a_clock_that_is_set_back_does_not_stall_it(cup_of, service, clock):
    cup = cup_of(4)
    cup.settle()
    clock.advance(-86_400)
    Sweep(service, "clocks").run()
    run_jobs(service)

    assert cup.play_out()["status"] == "finished"
