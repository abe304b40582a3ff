"""The page proves its own deal, against the real server and against one that lies."""

import json

import pytest
from playwright.sync_api import expect

from harness.client import path_of
from harness.site import run_rummy
from rummy_service.platform.keys.signing import SigningKey
from tests.service.features.web.visitor import PHONE

PROVED = "Your device has checked the deal: nobody could choose these cards, and none was swapped."


@pytest.fixture
def player(visit, nobody):
    me = nobody.guest()
    player = visit(PHONE, me)
    player.me = me
    return player


def plays_and_resigns(player, game="gin"):
    """A match against a bot, as far as the replay of its hand."""
    match = player.me.create(game, bots=["easy"], deal_when="entropy")
    player.open(match)
    player.draws()
    player.me.post(f"{path_of(match)}/resign")
    player.tap(player.page.get_by_role("link", name="Replay", exact=True))
    expect(player(".replay")).to_be_visible()
    return match


def verified(player, folder):
    """What `rummy verify` says of the page's download."""
    with player.page.expect_download() as download:
        player.press("Download the log")
    keys, log = folder / "keys.json", download.value.path()
    keys.write_text(json.dumps(player.me.get("/keys")))
    report = json.loads(run_rummy("verify", log, "--key", keys, "--json").stdout)
    return {check["name"]: check["status"] for check in report["checks"]}


def test_the_device_proves_the_deal_and_another_device_says_that_it_cannot(player, visit, tmp_path):
    match = plays_and_resigns(player, "rummy")

    expect(player(".proved")).to_have_text(PROVED)
    player.press("How it is checked")
    expect(player(".findings a")).to_contain_text("in the public ledger.")
    expect(player(".findings .good")).to_have_count(6)
    checkpoint = player.page.request.get(player(".findings a").get_attribute("href")).text()
    assert checkpoint.splitlines()[0] == player.me.get("/ledger")["origin"]
    player.is_well_served()
    player.press("Close")
    checks = verified(player, tmp_path)
    assert [checks[name] for name in ("seal", "ledger", "receipts", "entropy")] == ["passed"] * 4

    laptop = visit(PHONE, player.me)
    laptop.page.goto(f"/#/replay/{match['id']}/1")
    expect(laptop(".proved")).to_contain_text("does not prove a fair deal: this device added no")
    # As over plain HTTP.
    laptop.page.add_init_script("delete Crypto.prototype.subtle")
    laptop.page.reload()
    expect(laptop(".proved")).to_contain_text("cannot check the deal: a browser can do that only")


def test_a_swapped_card_is_caught(player):
    def swap(route):
        answer = route.fetch().json()
        held = answer["hand"]["cards"]
        other = next(rank + "C" for rank in "A23456789TJQK" if rank + "C" not in held)
        text = json.dumps(answer["hand"]).replace(f'"{answer["hand"]["newest"]}"', f'"{other}"')
        route.fulfill(json=answer | {"hand": json.loads(text)})

    player.page.route("**/moves", swap)
    plays_and_resigns(player)

    expect(player(".proved .bad")).to_have_text(
        "The check failed: in hand 1, this device was shown a card that the shuffle did not put "
        "there."
    )
    player.is_well_served()


@pytest.mark.slow
def test_dropped_entropy_is_caught_here_and_in_the_download(player, tmp_path):
    def drop(route):
        answer = route.fetch(post_data={"entropy": "the server's pick"}).json()
        route.fulfill(json=answer)

    player.page.route("**/entropy", drop)
    plays_and_resigns(player)

    expect(player(".proved .bad")).to_contain_text("left it out of the shuffle")
    assert verified(player, tmp_path)["entropy"] == "failed"


@pytest.mark.slow
def test_a_change_of_key_is_told_for_the_match_that_first_shows_it(player):
    earlier = SigningKey(b"the key that this device met 1st").to_json()
    player.page.route(
        "**/v1/keys*", lambda route: route.fulfill(json={"items": [earlier]}), times=1
    )
    changed = "Your device has checked the cards, but the server has changed its signing key"

    first = plays_and_resigns(player)
    expect(player(".proved")).to_contain_text(changed)

    plays_and_resigns(player)
    expect(player(".proved")).to_have_text(PROVED)
    player.page.goto(f"/#/replay/{first['id']}/1")
    expect(player(".proved")).to_contain_text(changed)


@pytest.mark.slow
def test_the_check_waits_for_the_ledger_and_reports_a_contradiction(player):
    contradicts = []

    def export(route):
        if contradicts:
            return route.fulfill(status=409, json={"code": "contradicts_ledger"})
        return route.fulfill(json=route.fetch().json() | {"proof": None})

    player.page.route("**/export*", export)
    plays_and_resigns(player)
    player.press("How it is checked")
    expect(player(".findings .unsure")).to_contain_text("This one is not there yet.")

    contradicts.append(True)
    expect(player(".findings")).to_contain_text("this log does not match the public ledger.")
    player.expects_errors("status of 409")
