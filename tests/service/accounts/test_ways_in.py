"""Nobody is locked out by a lost answer or a lost device."""

import pytest

from harness.client import Caller


@pytest.mark.parametrize("written", [str, str.lower, lambda code: f" {code.replace('-', ' ')}\r\n"])
def test_a_guest_keeps_a_way_in(api, written):
    me = api.guest()
    [device] = me.get("/players/me/tokens")["items"]
    sign_out = "DELETE", f"/players/me/tokens/{device['id']}"
    assert me.refused(*sign_out) == (409, "last_way_in")

    old, code = (me.post("/players/me/recovery-code")["code"] for _ in range(2))
    assert me.get("/players/me/tokens")["has_recovery_code"]
    assert me.send(*sign_out).status_code == 204

    assert api.refused("POST", "/players", {"recovery_code": old}) == (422, "invalid_recovery_code")
    for _ in range(2):
        assert api.post("/players", {"recovery_code": written(code)})["id"] == me.id


def test_a_link_code_whose_answer_was_lost_is_tried_again_with_its_key(api):
    me = api.guest()
    body = {"link_code": me.post("/players/me/link-codes")["code"]}

    lost, kept = (Caller(api.http, api.post("/players", body, key="k")["token"]) for _ in range(2))

    assert lost.refused("GET", "/players/me") == (401, "invalid_token")
    assert len(kept.get("/players/me/tokens")["items"]) == 2
    for key in (None, "other"):
        assert api.refused("POST", "/players", body, key=key) == (422, "invalid_link_code")
    me.send("DELETE", "/players/me/tokens")
    assert api.refused("POST", "/players", body, key="k") == (422, "invalid_link_code")
