"""Several devices, challenges and blocks."""

from playwright.sync_api import expect

from harness.client import path_of
from tests.service.features.web.visitor import PHONE


def test_a_link_brings_the_guest_to_another_device_which_is_then_signed_out(visit, nobody):
    ann, old = nobody.guest("Ann"), nobody.guest("Old")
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
    laptop.is_well_served()
    assert laptop.caller(nobody).id == old.id
    laptop.press("Replace the guest")

    expect(laptop(".who")).to_contain_text("Playing as Ann")
    expect(other_tab.locator(".who")).to_contain_text("Playing as Ann")
    assert old.send("GET", "/players/me").status_code == 401
    expect(phone("dialog")).to_contain_text("Chrome on Linux is now signed in as you.")
    other_tab.close()
    # An open page might notice the sign-out first, and show its message before the next visit.
    laptop.page.goto("about:blank")
    phone.tap(phone(".entries button"))
    phone.press("Sign out")
    expect(phone(".entries li")).to_have_count(1)

    laptop.page.goto("/")
    expect(laptop("#toast")).to_contain_text("This browser has been signed out.")
    laptop.expects_errors("status of 401")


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
