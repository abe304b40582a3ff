"""Being called to one's turn: by a sound, and by a notification if one was asked for."""

import pytest
from playwright.sync_api import expect

from harness.site import eventually
from tests.service.features.web.deals import KNOCK_IN_THIRD_TURN, throws_what_it_draws
from tests.service.features.web.visitor import SHORT_PHONE

# Playwright tells every page that it has the focus, and a headless one shows no notification.
LISTEN_AND_LOOK_AWAY = """
    window.notes = 0;
    window.shown = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };
    document.hasFocus = () => false;
    Object.defineProperty(Notification, "permission", {get: () => window.answer ?? "default"});
    Notification.requestPermission = async () => window.answer;
    ServiceWorkerRegistration.prototype.showNotification = async function (title, {body, data}) {
        shown.push([Boolean(this.active), title, body, data]);
    };
"""


@pytest.mark.slow
def test_a_turn_is_called_as_the_settings_say(visit, deal):
    match, (me, rival) = deal("gin", KNOCK_IN_THIRD_TURN)
    player = visit(SHORT_PHONE, me)
    player.context.add_init_script(LISTEN_AND_LOOK_AWAY)
    player.open(match)

    def a_round_is_played(card):
        player.draws()
        player.tap_cards(card, card)
        expect(player(".prompt")).to_have_text("Bob is playing…")
        throws_what_it_draws(rival, match)
        player.waits_for_turn()

    a_round_is_played("KD")
    assert player.page.evaluate("notes") == 2

    player.press("Settings")
    player.choose("Sound on my turn", "Off")
    player.page.evaluate("window.answer = 'denied'")
    player.choose("Notify me of my turn", "On")
    expect(player("#toast")).to_contain_text("blocks notifications")
    expect(player("[data-key='notify off']")).to_be_checked()
    player.page.evaluate("window.answer = 'granted'")
    player.choose("Notify me of my turn", "On")
    player.choose("Card size", "Large")
    expect(player("html")).to_have_attribute("data-cards", "large")
    player.is_well_served()
    player.press("Close")
    a_round_is_played("KC")

    shown = eventually(lambda: player.page.evaluate("shown"), 90)
    assert shown == [[True, "Your turn", "Gin Rummy with Bob", player.page.url]]
    assert player.page.evaluate("notes") == 2
