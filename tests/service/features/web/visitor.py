"""A person at the table: a browser profile of their own, and what they see and press there."""

import json
import time

from playwright.sync_api import expect

from harness import ROOT
from harness.client import Caller

AXE = ROOT / "tools" / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SHORT_PHONE = PHONE | {"viewport": {"width": 360, "height": 560}}
"""What a phone's bars leave."""
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 90_000
"""It only keeps a failure from hanging."""
TINY_TEXT = """() => [...document.querySelectorAll("body *:not(svg, svg *)")]
    .filter((part) => [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE))
    .filter((part) => part.checkVisibility() && parseFloat(getComputedStyle(part).fontSize) < 11)
    .map((part) => part.outerHTML)"""
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(() => setTimeout(done))))"
NOTE_DROPS = """
    for (const type of ["click", "keydown"]) {
        addEventListener(type, () => (sessionStorage.dropped = "yes"), true);
        document.addEventListener(type, () => (sessionStorage.dropped = ""), true);
    }
"""
DOUBLE_TAP_SECONDS = 0.55
KEY_CODES = {"Enter": ("Enter", 13, "\r"), "Space": (" ", 32, " ")}


class Visitor:
    def __init__(self, browser, url, device, player=None, pace="instant", motion="reduce", **prefs):
        stored = {"pace": pace, **prefs}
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
        self.context.add_init_script(NOTE_DROPS)
        self.last_key, self.pressed_at = None, 0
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
        self.device = self.context.new_cdp_session(self.page)
        return self.page

    def slows_down(self, times):
        self.device.send("Emulation.setCPUThrottlingRate", {"rate": times})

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

    def looks(self):
        """Waits until what the page has drawn is on the screen."""
        self.page.evaluate(PAINTED)

    def takes_a_moment(self):
        """Long enough that the next press is neither a double's second nor a reflex."""
        self.looks()
        self.page.wait_for_timeout(1000 * DOUBLE_TAP_SECONDS)

    def _means(self, press, key=None):
        """Presses on purpose. Unlike a person, a test may be too quick to have seen the screen."""
        self.looks()
        press()
        if self.page.evaluate("sessionStorage.dropped"):
            self.takes_a_moment()
            press()
            assert not self.page.evaluate("sessionStorage.dropped")
        self.last_key = key

    def tap(self, target, **where):
        target.wait_for()
        self._means(lambda: (target.tap if self.by_touch else target.click)(**where))

    def key(self, *names):
        for name in names:
            key = "Enter" if name == "Space" else name
            if key == self.last_key and "Arrow" not in key:
                self.takes_a_moment()
            self._means(lambda name=name: self.page.keyboard.press(name), key)

    def aim(self, target, x=10, y=15):
        """A function that taps the spot where `target` is, whatever is there by then.

        Like `finger_on`'s, it takes the time at which the device felt the press, by default now.
        """
        target.hover(position={"x": x, "y": y})
        box = target.bounding_box()
        spot = {"x": box["x"] + x, "y": box["y"] + y}
        if self.by_touch:
            down, up = {"type": "touchStart", "touchPoints": [spot]}, {"type": "touchEnd"}
            return self._input("Touch", down, up | {"touchPoints": []})
        click = spot | {"button": "left", "clickCount": 1}
        down, up = (click | {"type": f"mouse{way}"} for way in ("Pressed", "Released"))
        return self._input("Mouse", down, up)

    def flicks_left(self, target):
        """A drag of 125 px, in 60 ms by the device's clock."""
        target.scroll_into_view_if_needed()
        box, began = target.bounding_box(), time.time()
        x, y = box["x"] + box["width"] - 10, box["y"] + 30
        for step, kind in enumerate(["Start", *["Move"] * 5, "End"]):
            points = [] if kind == "End" else [{"x": x - 25 * step, "y": y}]
            touch = {"type": f"touch{kind}", "touchPoints": points, "timestamp": began + step / 100}
            self.device.send("Input.dispatchTouchEvent", touch)

    def finger_on(self, name):
        """A function that presses a letter, Enter or Space."""
        key, number, text = KEY_CODES.get(name, (name, ord(name[0].upper()), name))
        stroke = {"key": key, "windowsVirtualKeyCode": number}
        down, up = stroke | {"type": "keyDown", "text": text}, stroke | {"type": "keyUp"}
        return self._input("Key", down, up)

    def _input(self, kind, *events):
        def send(at=None):
            self.pressed_at = at or time.time()
            for event in events:
                timed = event | {"timestamp": self.pressed_at}
                self.device.send(f"Input.dispatch{kind}Event", timed)

        return send

    def twice(self, press, between=lambda: None):
        """Presses twice, 250 ms apart by the device's clock however slow the machine is.

        `between` waits for the first press's effect, which the page shows before it hears the next.
        """
        press()
        second = self.pressed_at + 0.25
        between()
        self.looks()
        time.sleep(max(0, second - time.time()))
        press(second)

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
            self.tap(self.card(code), position={"x": 10, "y": 30})

    def cards_in_order(self):
        return self(".hand .card").evaluate_all("all => all.map(c => c.dataset.card)")

    def held(self):
        return sorted(self.cards_in_order())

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
