from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE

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

    expect(host(".matches").first).to_contain_text("The room was closed")
    assert [match["reason"] for match in me.get("/matches")["items"]] == ["cancelled"]


def test_a_guest_whom_the_server_forgot_is_replaced_and_told_why_a_match_is_gone(visit, nobody):
    me = nobody.guest()
    match = me.create(bots=["easy"])
    player = visit(DESKTOP, me)
    me.send("DELETE", "/players/me")

    player.open(match)

    expect(player("h1")).to_have_text("Nothing to show")
    refusal = player.caller(nobody).send("GET", f"/matches/{match['id']}").json()
    assert refusal["status"] == 404
    expect(player("main")).to_contain_text(refusal["detail"])
    player.expects_errors("status of 401")
    player.expects_errors("status of 404")
