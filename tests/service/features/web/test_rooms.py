import pytest
from playwright.sync_api import expect

from harness.client import path_of, seat_people, succeeded
from tests.service.features.web.visitor import DESKTOP, PHONE

MARKUP = "<img src=x onerror=alert(1)>"


def test_two_browsers_play_from_an_invite_link_and_on_to_a_rematch(visit, nobody):
    host, friend = visit(DESKTOP), visit(PHONE)
    host.page.goto("/#/new")
    host.page.get_by_label("Your name").fill("North")
    host.press("Open the room")
    friend.page.goto(host.page.get_by_role("textbox", name="Invite link").input_value())
    friend.page.get_by_label("Your name").fill(MARKUP)
    friend.is_well_served()
    friend.press("Take a seat")

    expect(host(".rival .name")).to_have_text(MARKUP)
    expect(friend(".rival .name")).to_have_text("North")
    api = host.caller(nobody)
    [match] = api.get("/matches")["items"]
    assert not set(host.held()) & set(friend.held())
    for mover, other in [(host, friend), (friend, host)][:: -1 if match["turn"]["seat"] else 1]:
        mover.draws()
        card = mover.held()[0]
        mover.tap_cards(card, card)
        expect(other(".pile .card")).to_have_attribute("data-card", card)

    friend.press("Scores")
    friend.press("Resign")
    friend.press("Resign")
    expect(host("h1")).to_have_text("You win by resignation")
    expect(host(".verdict p")).to_have_text(f"{MARKUP} resigned.")
    expect(host(".score-sheet")).to_contain_text(MARKUP)
    expect(host("img")).to_have_count(0)
    host.press("Rematch")
    friend.press("Join the rematch")
    for player in (host, friend):
        expect(player(".hand .card")).to_have_count(10)

    for played in api.get("/matches")["items"]:
        shuffled = [e["data"]["seat"] for e in api.log(played) if e["type"] == "entropy_added"]
        assert sorted(shuffled) == [0, 1]


@pytest.mark.slow
def test_the_lobby_leads_to_a_seat_or_to_watching_and_my_matches_leads_back(visit, nobody):
    stranger = nobody.guest(MARKUP)
    stranger.create("gin", bots=["easy"], visibility="public", options={"target": 1000})
    stranger.create("rummy", visibility="public")
    player = visit(PHONE)
    player.page.goto("/")
    lobby = player.page.get_by_role("region", name="Lobby")
    expect(lobby).to_contain_text(MARKUP)
    player.is_well_served()

    player.tap(lobby.get_by_role("link", name="Watch"))
    expect(player(".rival")).to_have_count(2)
    expect(player(".hand .card")).to_have_count(0)
    player.page.go_back()
    player.tap(lobby.get_by_role("link", name="Join"))
    player.press("Take a seat")
    expect(player(".hand .card")).to_have_count(13)
    player.tap(player.page.get_by_role("link", name="Home"))
    mine = player.page.get_by_role("region", name="My matches")
    player.tap(mine.get_by_role("link", name="Resume"))
    expect(player(".hand .card")).to_have_count(13)


@pytest.mark.slow
def test_a_host_adds_and_removes_a_bot_and_closes_the_room(visit, nobody):
    me = nobody.guest()
    host = visit(DESKTOP, me)
    host.page.goto("/#/new")
    host.page.get_by_role("radio", name="Rummy", exact=True).click()
    host.choose("Seats", "4")
    host.choose("Rival 1", "Easy")
    host.press("Open the room")

    host.press("Add a bot: Hard")
    expect(host(".room-seats .empty")).to_have_count(1)
    host.press("Remove Easy bot 2")
    expect(host(".room-seats .name")).to_contain_text(["(you)", "Empty", "Hard bot 3", "Empty"])
    host.press("Close the room")
    assert [match["status"] for match in me.get("/matches")["items"]] == ["waiting"]
    host.press("Close it")

    expect(host(".matches").first).to_contain_text("The room was closed")
    assert [match["reason"] for match in me.get("/matches")["items"]] == ["cancelled"]


@pytest.mark.slow
def test_a_guest_whom_the_server_forgot_is_replaced_and_told_why_a_match_is_gone(visit, nobody):
    me = nobody.guest()
    match = me.create(bots=["easy"])
    player = visit(DESKTOP, me)
    me.send("DELETE", "/players/me")

    player.open(match)

    expect(player("h1")).to_have_text("Nothing to show")
    refusal = player.caller(nobody).send("GET", f"/matches/{match['id']}").json()
    assert refusal["status"] == 404
    expect(player("main p")).to_have_text(
        "This match is private, or the link to it is incomplete. Ask for a new link."
    )
    player.expects_errors("status of 401")
    player.expects_errors("status of 404")


def link_in(player, name):
    return player.page.get_by_role("textbox", name=name).input_value()


def test_a_room_deals_without_its_host_and_tells_latecomers_why_they_watch(visit, nobody):
    me = nobody.guest()
    host, friend = visit(DESKTOP, me), visit(PHONE)
    host.page.goto("/#/new")
    host.page.get_by_role("radio", name="Rummy", exact=True).click()
    with host.page.expect_response("**/entropy"):
        host.press("Open the room")
    invite, for_watchers = link_in(host, "Invite link"), link_in(host, "Link for watchers")
    bare_invite = invite.partition("&watch")[0]
    [room] = me.get("/matches")["items"]
    nobody.guest("Stranger").join(room)
    host.press("Remove Stranger")
    host.press("Remove")
    expect(host(".room-seats .empty")).to_have_count(1)
    host.page.goto("about:blank")

    friend.page.goto(for_watchers)
    expect(friend(".room")).to_contain_text("You are watching.")
    expect(friend.button("Take a seat")).to_have_count(0)
    friend.page.goto(f"{bare_invite}.")
    friend.press("Take a seat")
    expect(friend(".hand .card")).to_have_count(13)
    assert [seat["has_entropy"] for seat in me.match(room)["seats"]] == [True, True]

    late = visit(PHONE)
    late.page.goto(f"{invite}).")
    expect(late(".warning")).to_have_text(
        "Every seat was taken before you came, so you are watching."
    )
    late.page.goto(bare_invite)
    expect(late("main")).to_contain_text("Every seat was taken before you came. Ask a player")
    late.expects_errors("status of 404")
    late.expects_errors("status of 409")


@pytest.mark.slow
def test_a_room_with_a_clock_waits_until_everybody_has_come(visit, nobody):
    me, friend = nobody.guest(), nobody.guest("South")
    host = visit(DESKTOP, me)
    host.page.goto("/#/new")
    host.choose("Clock", "1 min")
    with host.page.expect_response("**/presence"):
        host.press("Open the room")
    expect(host(".room")).to_contain_text("when every seat is taken and everybody is here")
    expect(host(".room")).to_contain_text("3 in a row forfeit the seat")
    [room] = me.get("/matches")["items"]
    assert (room["deal_when"], room["options"]["pause_seconds"]) == ("present", 20)

    friend.join(room)
    expect(host(".room")).to_contain_text("Waiting for South to come.")

    def gone_a_while(route):
        """A real absence takes half a minute to count."""
        real = route.fetch().json()
        real["seats"][0]["present"] = False
        route.fulfill(json=real)

    host.page.route(f"**/matches/{room['id']}", gone_a_while)
    expect(host.page).to_have_title("Waiting for you · Rummy table")
    visit(PHONE, friend).open(room)
    expect(host(".hand .card")).to_have_count(10)


def ended_match(nobody, *names):
    match, people = seat_people(nobody, "rummy", len(names), autostart=False, deal_when="entropy")
    people[0].post(f"{path_of(match)}/start")
    for person, name in zip(people, names, strict=True):
        succeeded(person.send("PATCH", "/players/me", {"name": name}))
    for person in people:
        if person.match(match)["status"] == "playing":
            person.post(f"{path_of(match)}/resign")
    return match, people


def test_a_rematch_is_declined_withdrawn_and_offered_again(visit, nobody):
    match, people = ended_match(nobody, "North", "South")
    north, south = visit(DESKTOP, people[0]), visit(PHONE, people[1])
    for player in (north, south):
        player.open(match)

    north.press("Rematch")
    expect(north(".sitter")).to_have_text(["North (you)offered", "Southhas yet to answer"])
    expect(south(".news")).to_have_text("North offers a rematch.")
    south.is_well_served()
    south.press("Decline")
    expect(north("h1")).to_have_text("South declined the rematch")
    expect(south(".news")).to_have_text("You declined the rematch.")

    south.press("Offer again")
    expect(north("main [role=status]")).to_have_text("South offers a rematch.")
    south.press("Call it off")
    south.tap(south("dialog").get_by_role("button", name="Call it off"))
    expect(north("main [role=status]")).to_have_text("South withdrew the rematch.")

    north.press("Offer again")
    south.press("Join the rematch")
    expect(north(".hand .card")).to_have_count(13)
    south.open(match)
    expect(south(".news")).to_have_text("The rematch is being played.")
    [played] = people[0].get("/matches", status="playing")["items"]
    people[0].post(f"{path_of(played)}/resign")
    south.press("Rematch")
    expect(south("h1")).to_have_text("Rematch")
    expect(north(".news")).to_have_text("South offers a rematch.")


@pytest.mark.slow
def test_a_rematch_goes_on_without_one_who_walked_out(visit, nobody):
    match, (_, me, other) = ended_match(nobody, "North", "East", "South")
    player = visit(PHONE, me)
    player.open(match)
    player.press("Rematch")
    expect(player("h1")).to_have_text("Rematch")
    room = other.post(f"{path_of(match)}/rematch")
    succeeded(other.send("PUT", f"{path_of(room)}/entropy", {"entropy": "mine"}))
    expect(player(".sitter").last).to_have_text("Southaccepted")
    player.is_well_served()

    player.press("Free the seat of North")
    player.press("Free it")
    expect(player(".sitter").first).to_contain_text("was kept for North")
    player.press("Add a bot: Easy")
    expect(player(".hand .card")).to_have_count(13)
