"""A person at the table: a browser profile of their own, and what they see and press there."""

import json

from playwright.sync_api import expect

from harness import ROOT
from harness.client import Caller

AXE = ROOT / "tools" / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 90_000
"""It only keeps a failure from hanging."""
TINY_TEXT = """() => [...document.querySelectorAll("body *:not(svg, svg *)")]
    .filter((part) => [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE))
    .filter((part) => part.checkVisibility() && parseFloat(getComputedStyle(part).fontSize) < 11)
    .map((part) => part.outerHTML)"""


class Visitor:
    def __init__(self, browser, url, device, player=None, pace="instant", motion="reduce"):
        stored = {"pace": pace}
        if player:
            stored["guest"] = player.get("/players/me") | {"token": player.token}
        items = [{"name": f"rummy.{k}", "value": json.dumps(v)} for k, v in stored.items()]
        self.context = browser.new_context(
            base_url=url,
            reduced_motion=motion,
            storage_state={"cookies": [], "origins": [{"origin": url, "localStorage": items}]},
            **device,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.by_touch = device.get("has_touch", False)
        self.errors, self.meant = [], []
        self.moves_sent = []
        self.context.on("request", self._note_move)
        self.new_tab()

    def new_tab(self):
        """Opens a tab, and acts in it from then on."""
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))
        return self.page

    def _note_move(self, request):
        if request.method == "POST" and request.url.endswith("/moves"):
            self.moves_sent.append(request.post_data_json)

    def sent(self):
        """The types of the moves that the page has posted, up to this instant."""
        self.page.evaluate("fetch('/v1/keys').then(() => {})")
        return [move["type"] for move in self.moves_sent]

    def __call__(self, selector):
        return self.page.locator(selector)

    def expects_errors(self, words):
        """The browser logs each failed request. These were meant; others still fail the test."""
        self.meant.append(words)

    def surprises(self):
        return [error for error in self.errors if not any(words in error for words in self.meant)]

    def caller(self, api):
        """The same guest, at the API."""
        guest = json.loads(self.page.evaluate("localStorage['rummy.guest']"))
        return Caller(api.http, guest["token"], guest["id"])

    def open(self, match):
        self.page.goto(f"/#/match/{match['id']}")

    def tap(self, target):
        target.tap() if self.by_touch else target.click()

    def aim(self, target):
        """A function that taps the spot where `target` is, whatever is there by then."""
        target.hover(position={"x": 10, "y": 15})
        box = target.bounding_box()
        tap = self.page.touchscreen.tap if self.by_touch else self.page.mouse.click
        return lambda: tap(box["x"] + 10, box["y"] + 15)

    def twice(self, act, between=lambda: None):
        """Acts twice, 200 ms apart by the page's clock however slow the machine is.

        `between` waits for the first act's effect. The test must have called `clock.install`.
        """
        clock = self.context.clock
        clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 3)
        act()
        between()
        clock.run_for(200)
        act()
        clock.resume()

    def takes_a_moment(self):
        self.context.clock.fast_forward(1000)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.tap(self.button(name))

    def choose(self, group, name):
        self.tap(self.page.get_by_role("group", name=group).get_by_role("radio", name=name))

    def card(self, code):
        return self(f".hand [data-card='{code}']").last

    def tap_cards(self, *codes):
        """On the strip of each card that its neighbour leaves uncovered."""
        for code in codes:
            card, position = self.card(code), {"x": 10, "y": 30}
            card.tap(position=position) if self.by_touch else card.click(position=position)

    def held(self):
        return sorted(self(".hand .card").evaluate_all("all => all.map(c => c.dataset.card)"))

    def waits_for_turn(self):
        expect(self(".table.my-turn[aria-busy=false]")).to_be_visible()

    def draws(self):
        self.waits_for_turn()
        self.tap(self(".stock"))
        expect(self(".hand .newest")).to_have_count(1)
        self.waits_for_turn()

    def is_well_served(self):
        """The screen fits the device's width, has no tiny text, and satisfies axe-core."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
        serious = [
            (finding["id"], [node["html"] for node in finding["nodes"]])
            for finding in found
            if finding["impact"] in ("serious", "critical")
        ]
        assert not serious, serious
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], f"the page is {width} pixels wide"
        assert self.page.evaluate(TINY_TEXT) == []
