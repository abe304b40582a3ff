"""Two people fumble through a match on a bad network.

After every step both screens must agree with the API, and the log must hold no move that the step
did not ask for. `RUMMY_SESSION_STEPS` and `RUMMY_SESSION_SEED` make a longer or another session.
"""

import os
from random import Random

import pytest

from harness.client import path_of, play_out
from harness.site import eventually
from tests.service.features.web.deals import seat_at
from tests.service.features.web.visitor import DESKTOP, PATIENCE_MS, PHONE

STEPS = int(os.environ.get("RUMMY_SESSION_STEPS", "28"))
SEED = os.environ.get("RUMMY_SESSION_SEED", "1")
LEAP_EVERY = 13

READ_SCREEN = """(controls) => {
    const all = (parts, read, within = document) => [...within.querySelectorAll(parts)].map(read);
    const one = (part) => document.querySelector(part);
    const [code, text] = [(card) => card.dataset.card, (part) => part.textContent];
    const nameOf = (part) => part.dataset.card ? `card ${code(part)}`
        : part.dataset.meld ? `meld ${part.dataset.meld}`
        : part.matches(".heap, .gathered") ? part.dataset.key : text(part);
    if (one("#connection").textContent || one(".table[aria-busy=true]")) return null;
    return {
        controls: all(controls, nameOf),
        focus: document.activeElement.matches("button") ? nameOf(document.activeElement)
            : document.activeElement.tagName,
        selected: all(".hand [aria-pressed=true]", code),
        choosing: Boolean(one(".hand [aria-pressed=true], .gathered, [data-key=Dismiss]")),
        mayKnock: /You can (knock|go gin)|big gin!/.test(one(".prompt")?.textContent),
        alarm: one(".proved .bad")?.textContent,
        number: Number(one("#header").textContent.match(/Hand (\\d+)/)?.[1]),
        result: one(".result") && all(".shown", (seat) => all(".left .card", code, seat).sort()),
        table: one(".table") && {
            cards: all(".hand .card", code).sort(),
            gathered: all(".gathered .card", code),
            top: one(".pile .card")?.dataset.card ?? null,
            stock: Number(one(".stock b").textContent),
            mine: Boolean(one(".my-turn")),
            melds: all("[data-meld]", (meld) => all(".card", code, meld)).sort(),
            scores: [0, 1].map((seat) => Number(one(`.chip.seat-${seat} b`).textContent)),
        },
    };
}"""
# In the page, since Playwright's own routes cannot safely come and go among requests in flight.
BREAKABLE_FETCH = """{
    const realFetch = fetch;
    window.fetch = async (url, init) => {
        const [fault, path] = JSON.parse(sessionStorage.fault ?? "[]");
        if (!fault || !new RegExp(path).test(url)) return realFetch(url, init);
        delete sessionStorage.fault;
        if (fault === "500") return Response.json({code: "internal_error"}, {status: 500});
        if (fault === "answer lost") await (await realFetch(url, init)).text();
        throw new TypeError("Failed to fetch");
    };
}"""
CONTROLS = ".table button:enabled:not(.moves), .onward button:not(.offer-buttons *)"
BUTTONS = {
    **dict.fromkeys(["stock", "Draw"], "draw"),
    **dict.fromkeys(["Knock", "Gin"], "knock"),
    **dict.fromkeys(["low end", "high end", "Lay off"], "lay_off"),
    **{name: name.lower() for name in ("Take", "Discard", "Open", "Meld")},
    "Put back": "put_back",
    "Swap joker": "swap_joker",
}
KEYS = ["Enter", "Enter", "Space", "ArrowRight", "ArrowLeft", "Escape", "d", "t", "k", "h"]
KEYS += ["Shift+ArrowLeft", "Shift+ArrowRight"]
SLOW = pytest.mark.slow


def asks_for(control, screen, twice):
    """What pressing a control may play: each a move's type and its card, if the card matters."""
    kind, _, code = control.partition(" ")
    only = screen["selected"][0] if len(screen["selected"]) == 1 else None
    if control in BUTTONS:
        return {(BUTTONS[control], only)}
    if kind == "card":
        is_second = twice or code == only
        return {("discard", code)} if is_second and not screen["mayKnock"] else set()
    if kind == "meld":
        return {("lay_off", only), ("swap_joker", only)} if only else set()
    if control == "pile":
        return {("put_back", None), ("discard", only) if only else ("take", None)}
    if control in ("Auto", "BODY"):
        return set() if screen["choosing"] else {("auto", None)}
    return {("hinted", None)} if control == "Play it" else set()


def asked_by_key(key, screen, twice):
    if key in ("Enter", "Space"):
        return asks_for(screen["focus"], screen, twice)
    card = next(iter(screen["selected"]), screen["focus"].removeprefix("card "))
    return {"d": {("draw", None)}, "t": {("take", None)}, "k": {("knock", card)}}.get(key, set())


class Seat:
    """A person, their browser, and the steps that they take in it."""

    def __init__(self, player, person, match, rng):
        self.player, self.person, self.match, self.rng = player, person, match, rng
        self.pending = set()
        player.context.add_init_script(BREAKABLE_FETCH)
        player.page.on("request", lambda sent: "/events" in sent.url or self.pending.add(sent))
        for ending in ("requestfinished", "requestfailed"):
            player.page.on(ending, lambda sent: self.pending.discard(sent))
        for words in ("status of 409", "status of 422"):
            player.expects_errors(words)
        player.open(match)

    def settle(self):
        """Waits until the screen is at rest and true, twice running."""
        self.screen = None

        def is_true():
            before, self.screen = self.screen, self.player.page.evaluate(READ_SCREEN, CONTROLS)
            at_rest = self.screen and self.screen == before and not self.pending
            return at_rest and self.agrees()

        try:
            eventually(is_true, PATIENCE_MS / 1000)
        except AssertionError:
            pytest.fail(f"{self.screen}\nis not\n{self.person.hand(self.match)}\n{self.pending}")

    def agrees(self):
        screen, match = self.screen, self.person.match(self.match)
        if screen["result"]:
            if screen["alarm"]:
                pytest.fail(f"The device doubts an honest deal: {screen['alarm']}")
            result = self.person.hand(match, screen["number"])["result"]
            return screen["result"] == [sorted(seat["left"]) for seat in result["seats"]]
        if not screen["table"]:
            return False
        hand, table = self.person.hand(match, match["hand"]), dict(screen["table"])
        table["cards"] = sorted(table["cards"] + table.pop("gathered"))
        return screen["number"] == hand["number"] and table == {
            "cards": sorted(hand["cards"]),
            "top": hand["pile"]["top"],
            "stock": hand["stock"],
            "mine": match["turn"]["seat"] == match["you"],
            "melds": sorted(meld["cards"] for meld in hand.get("table", [])),
            "scores": [seat["score"] for seat in match["seats"]],
        }

    def step(self):
        """Does something, and returns what it was and the moves that it asked for."""
        self.player.takes_a_moment()
        [act] = self.rng.choices([self.tap, self.key, self.wander], [14, 6, 1])
        fault = self.rng.random() < 0.15 and self.break_a_request()
        did, asked = act()
        return f"{did}, {fault}" if fault else did, asked

    def repeat(self, act, twice):
        if twice:
            self.player.twice(act, self.let_the_answer_come)
        else:
            act()

    def let_the_answer_come(self):
        eventually(lambda: self.player.page.evaluate("true") and not self.pending)

    def tap(self):
        controls = self.screen["controls"]
        cards = sum(name.startswith("card") for name in controls)
        weights = [
            3 / cards if name.startswith("card") else 1 + 2 * (name == "Auto") for name in controls
        ]
        [index] = self.rng.choices(range(len(controls)), weights)
        twice = self.rng.random() < 0.4
        self.repeat(self.player.aim(self.player(CONTROLS).nth(index)), twice)
        return f"tap {controls[index]} {twice=}", asks_for(controls[index], self.screen, twice)

    def key(self):
        key = self.rng.choice(KEYS)
        twice = key in ("Enter", "Space") and self.rng.random() < 0.5
        if twice:
            self.repeat(self.player.finger_on(key), twice)
        else:
            self.player.page.keyboard.press(key)
        return f"key {key} {twice=}", asked_by_key(key, self.screen, twice)

    def wander(self):
        page, how = self.player.page, self.rng.choice(["reload", "back"])
        if how == "reload":
            page.reload()
            self.pending.clear()
        else:
            page.get_by_role("link", name="Home").first.click()
            page.locator(".home").wait_for()
            page.go_back()
        return how, set()

    def break_a_request(self):
        fault = self.rng.choice(["500", "cut", "answer lost"])
        path = self.rng.choice(["/moves$", r"/hands/\d+(\?|$)", r"/matches/\w+$", "/events.after"])
        self.player.page.evaluate(
            "(f) => (sessionStorage.fault = JSON.stringify(f))", [fault, path]
        )
        return f"{fault} on {path}"


def was_asked(made, asked, hint):
    move = made["move"]
    if made["by"] == "auto":
        return ("auto", None) in asked
    if ("hinted", None) in asked:
        return move == hint["move"]
    return bool({(move["type"], None), (move["type"], move.get("card"))} & asked)


def fumble(seats, match, rng):
    """One person takes a step. Returns the number of moves that it made."""
    mover = match["turn"]["seat"]
    number = mover if rng.random() < 0.85 else 1 - mover
    seat, path = seats[number], path_of(match)
    hint = "Play it" in seat.screen["controls"] and seat.person.get(
        f"{path}/hands/{match['hand']}/hint"
    )
    did, asked = seat.step()
    print(f"seat {number}: {did}")
    seat.settle()
    seats[1 - number].settle()
    events = seat.person.get(f"{path}/events", after=match["seq"])["items"]
    made = [event["data"] for event in events if event["type"] == "move_made"]
    assert len(made) <= 1, made
    assert all(one["seat"] == number and was_asked(one, asked, hint) for one in made), made
    return len(made)


def leap(seats, match, rng, to_the_end):
    """Both play on from other devices, since fumbling alone seldom reaches a meld or a result."""
    far_enough = match["seq"] + (1000 if to_the_end else rng.randrange(10, 20))
    print(f"play goes on elsewhere, {to_the_end=}")
    play_out(
        match,
        [seat.person for seat in seats],
        lambda now: now["seq"] >= far_enough or now["hand"] > match["hand"] or not now["turn"],
    )
    for seat in seats:
        seat.settle()


@pytest.mark.parametrize(
    ("game", "slowdown"),
    [
        (f"gin {SEED}", 1),
        pytest.param(f"rummy {SEED}", 1, marks=SLOW),
        *(pytest.param(f"{g} {SEED}", n, marks=SLOW) for g in ("gin", "rummy") for n in (4, 6)),
    ],
)
def test_a_random_session_makes_only_the_moves_asked_for(visit, studio, game, slowdown):
    match, people = seat_at(studio, game.split()[0], {"seed": game}, options={"target": 1000})
    rng = Random(game)
    seats = [
        Seat(visit(device, person), person, match, rng)
        for device, person in zip((PHONE, DESKTOP), people, strict=True)
    ]
    for seat in seats:
        seat.player.slows_down(slowdown)
        seat.settle()

    count = 0
    for step in range(1, STEPS + 1):
        match = people[0].match(match)
        if match["status"] == "finished":
            break
        before = [seat.screen for seat in seats]
        if step % LEAP_EVERY:
            count += fumble(seats, match, rng)
        else:
            leap(seats, match, rng, to_the_end=step % (2 * LEAP_EVERY) == 0)
        for was, seat in zip(before, seats, strict=True):
            if was["table"] and seat.screen["table"]:
                assert was["number"] == seat.screen["number"], "a result was skipped"
    assert count >= step / 10
