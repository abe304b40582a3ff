"""Several devices, challenges and blocks."""

import pytest
from playwright.sync_api import expect

from harness.apps import new_app
from harness.client import Caller, path_of, succeeded
from tests.service.features.web.visitor import PHONE


def test_a_link_brings_the_guest_to_another_device_which_is_then_signed_out(visit, nobody):
    ann, old = nobody.guest("Ann"), nobody.guest("Old")
    old.create(bots=["easy"])
    phone, laptop = visit(PHONE, ann), visit(PHONE, old)
    phone.page.goto("/")
    phone.press("Settings")
    phone.press("Use on another device")
    phone.press("Get a code")
    link = phone.page.get_by_role("textbox", name="Link for your other device").input_value()
    phone.is_well_served()
    laptop.page.goto("/")
    other_tab = laptop.page

    laptop.new_tab().goto(link)
    expect(laptop(".caution")).to_contain_text("This replaces this browser’s guest, Old.")
    expect(laptop(".caution")).to_contain_text("so they are erased")
    laptop.is_well_served()
    assert laptop.caller(nobody).id == old.id
    laptop.press("Replace the guest")

    expect(laptop(".who")).to_contain_text("Playing as Ann")
    expect(other_tab.locator(".who")).to_contain_text("Playing as Ann")
    assert old.send("GET", "/players/me").status_code == 401
    assert nobody.get(f"/players/{old.id}")["name"] is None
    expect(phone("dialog")).to_contain_text("Chrome on Linux is now signed in as you.")
    other_tab.close()
    # An open page might notice the sign-out first, and show its message before the next visit.
    laptop.page.goto("about:blank")
    phone.tap(phone(".entries button").last)
    phone.press("Sign out")
    expect(phone(".entries li")).to_have_count(1)

    laptop.page.goto("/")
    expect(laptop("#toast")).to_contain_text("This browser has been signed out.")
    expect(laptop(".who")).to_contain_text("Playing as Guest")
    laptop.expects_errors("status of 409")
    laptop.expects_errors("status of 401")


def comes_back_to(player):
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_device_follows_a_rename_and_a_sign_out_from_another(visit, nobody):
    me = nobody.guest("Ann")
    token = nobody.post("/players", {"link_code": me.post("/players/me/link-codes")["code"]})
    elsewhere = Caller(nobody.http, token["token"], me.id)
    player = visit(PHONE, me)

    def renamed(name):
        succeeded(elsewhere.send("PATCH", "/players/me", {"name": name}))

    renamed("Bea")
    player.page.goto("/")
    expect(player(".who")).to_contain_text("Playing as Bea")
    renamed("Cat")
    player.press("Change")
    expect(player.page.get_by_label("Your name")).to_have_value("Cat")
    renamed("Dee")
    player.page.get_by_label("Your name").fill("Cat")
    player.press("Save")
    expect(player("#toast")).to_have_text("Name saved.")
    assert me.get("/players/me")["name"] == "Cat"

    succeeded(elsewhere.send("DELETE", "/players/me/tokens"))
    comes_back_to(player)
    expect(player(".who")).to_contain_text("Playing as Guest")
    player.expects_errors("status of 401")


@pytest.mark.slow
def test_a_new_browser_has_nothing_to_lose_and_can_try_a_code_again(visit, nobody):
    me = nobody.guest("Ann")
    code = me.post("/players/me/link-codes")["code"]
    player = visit(PHONE)

    player.page.goto(f"/#/link?code={code}")
    expect(player.button("Sign in")).to_be_visible()
    expect(player(".caution")).to_have_count(0)
    player.page.route("**/v1/players", lambda route: (route.fetch(), route.abort()), times=1)
    player.press("Sign in")

    expect(player(".who")).to_contain_text("Playing as Ann")
    assert len(me.get("/players/me/tokens")["items"]) == 2
    player.expects_errors("ERR_FAILED")
    player.expects_errors("status of 409")


@pytest.mark.slow
def test_the_last_device_signs_out_only_with_a_recovery_code_which_signs_it_in(visit, nobody):
    me = nobody.guest("Ann")
    player = visit(PHONE, me)
    player.page.goto("/")

    def signs_out():
        player.press("Settings")
        player.press("Use on another device")
        player.press("Sign out this device")
        player.press("Sign out")

    signs_out()
    expect(player("dialog .caution")).to_contain_text("You are still signed in")
    player.press("Get a code")
    with player.page.expect_download() as download:
        player.tap(player.page.get_by_role("link", name="Save it as a file"))
    code = download.value.path().read_text()
    expect(player(".link-code")).to_have_text(code)
    player.is_well_served()
    player.press("Close")
    signs_out()
    expect(player(".who")).to_contain_text("Playing as Guest")
    assert me.send("GET", "/players/me").status_code == 401

    player.page.goto("/#/link")
    player.page.get_by_label("Code").fill(code.lower().replace("-", " "))
    player.press("Sign in")
    expect(player(".who")).to_contain_text("Playing as Ann")
    player.expects_errors("status of 409")


@pytest.mark.slow
def test_a_program_is_shown_as_one_and_only_within_its_pool(visit, table_server, nobody):
    app = new_app(nobody, table_server.site)
    me, program = app.sign_in("ann"), app.sign_in("hal", name="Hal", program=True)
    program.create(players=[me.id])
    me.create(bots=["easy"], deal={"seed": "example"})
    player = visit(PHONE, me)

    player.page.goto("/")
    expect(player(".matches").first).to_contain_text("Hal (program) challenges you")
    expect(player(".matches").first).to_contain_text("chosen deal")
    player.page.goto(f"/#/player/{program.id}")
    expect(player(".profile h1")).to_have_text("Hal (program)")

    player.page.goto(f"/#/player/{nobody.guest().id}")
    expect(player("main")).to_contain_text("There is no such player here.")
    player.expects_errors("status of 404")


def test_with_guests_off_a_code_is_the_way_in(visit, nobody):
    code = nobody.guest("Ann").post("/players/me/link-codes")["code"]
    player = visit(PHONE)

    def refuse_guests(route):
        if "link_code" in route.request.post_data_json:
            return route.continue_()
        return route.fulfill(status=403, json={"code": "guests_off"})

    player.page.route("**/v1/players", refuse_guests)
    player.page.goto("/")
    expect(player("main")).to_contain_text("This table takes no guests.")
    player.is_well_served()
    player.tap(player.page.get_by_role("link", name="Enter a code"))
    player.page.get_by_label("Code").fill("1234")
    player.press("Sign in")
    expect(player("#toast")).to_contain_text("That code is wrong")
    player.page.get_by_label("Code").fill(f" {code.lower()} ")
    player.press("Sign in")

    expect(player(".who")).to_contain_text("Playing as Ann")
    player.expects_errors("status of 403")
    player.expects_errors("status of 422")


def test_a_challenged_player_is_told_and_declines_blocks_unblocks_and_accepts(visit, nobody):
    me, rival = nobody.guest("Ann"), nobody.guest("Bea")
    player = visit(PHONE, me)

    def answer():
        room = rival.create(players=[me.id])
        row = player(f"a[data-key='{room['id']}']")
        expect(player("#toast")).to_contain_text("Bea challenges you to Gin Rummy.")
        expect(row).to_contain_text("Bea challenges you")
        player.tap(row)
        return room

    with player.page.expect_response("**/players/me/events*"):
        player.page.goto("/")
    room = answer()
    expect(player(".room")).to_contain_text("Bea challenges you.")
    player.is_well_served()
    player.press("Decline")
    expect(player("h1")).to_have_text("You declined the challenge")
    assert rival.match(room)["reason"] == "cancelled"

    player.page.goto("/#/")
    room = answer()
    player.press("Block")
    player.tap(player("dialog .primary"))
    expect(player("#toast")).to_have_text("Bea is blocked.")
    assert rival.match(room)["reason"] == "cancelled"
    assert [each["id"] for each in me.get("/players/me/blocks")["items"]] == [rival.id]

    player.press("Settings")
    player.press("Blocked players")
    player.press("Unblock Bea")
    expect(player("dialog")).to_contain_text("You have blocked nobody.")
    player.press("Close")
    room = answer()
    player.press("Accept")
    expect(player(".hand .card")).to_have_count(10)

    rival.post(f"{path_of(room)}/resign")
    rival.send("PUT", f"/players/me/blocks/{me.id}")
    player.press("Rematch")
    expect(player("#toast")).to_contain_text("one of you has blocked the other")
    player.expects_errors("status of 403")


@pytest.mark.slow
def test_freeing_a_challenged_seat_says_of_nobody_that_they_declined(visit, nobody):
    me, rival = nobody.guest("Ann"), nobody.guest("Bea")
    room = me.create(players=[rival.id], deal_when="entropy")
    host, challenged = visit(PHONE, me), visit(PHONE, rival)
    for player in (host, challenged):
        player.open(room)
    expect(challenged.button("Accept")).to_be_visible()

    host.press("Free the seat of Bea")
    host.press("Free it")
    expect(challenged("#toast")).to_have_text("A seat is no longer kept for you.")
    for player in (host, challenged):
        expect(player(".room-seats .empty")).to_contain_text("was kept for")
    me.post(f"{path_of(room)}/resign")

    for player in (host, challenged):
        expect(player("h1")).to_have_text("The room was closed")
