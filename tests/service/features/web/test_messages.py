import re
from contextlib import closing

from playwright.sync_api import expect

import rummy_service.app  # noqa: F401  (it defines the service's templates)
from harness.client import seat_people
from rummy_core.messages import TEMPLATES, data_of
from rummy_service.matches.store.quarantine import quarantine
from tests.service.features.web.visitor import PHONE

WRITE = """async (messages) => {
    const main = document.querySelector("script[type=module]").src;
    const load = (name) => import(new URL(`api/${name}.js`, main));
    await (await load("templates")).loadTemplates();
    const { messageText } = await load("messages");
    return messages.map((message) => messageText(message, () => "ann"));
}"""
SAMPLES = {
    "number": 17,
    "text": "AS seat 1 {card} $&",
    "seat": 4,
    "card": "TH",
    "cards": ["5H", "6H", "JK"],
    "cards_and": ["2C", "5C", "9D"],
    "cards_or": ["2C", "9D"],
    "the_cards": ["7H", "JK", "JK"],
    "message": TEMPLATES["score.hands"](),
}
AS_WRITTEN = {"JK": "joker", "seat 4": "ann", "Seat 4": "ann", "TH": "10♥\ufe0e"} | {
    card: card[0] + {"C": "♣", "D": "♦", "H": "♥"}[card[1]] + "\ufe0e"
    for card in ("5H", "6H", "7H", "2C", "5C", "9D")
}


def as_written(template, message):
    """A card or a seat in the template's own words is not a param, so it stays."""
    spelt = [word for word in AS_WRITTEN if word not in template.english]
    return re.sub(rf"\b({'|'.join(spelt)})\b", lambda found: AS_WRITTEN[found[0]], message)


def test_every_message_is_written_from_its_code_and_params_alone(visit, nobody):
    served = [TEMPLATES[item["key"]] for item in nobody.get("/messages")["items"]]
    made = [each(**{name: SAMPLES[kind] for name, kind in each.types.items()}) for each in served]
    player = visit()
    player.page.goto("/#/nowhere")

    written = player.page.evaluate(WRITE, [data_of(message) for message in made])

    assert written == list(map(as_written, served, made))
    hint = data_of(TEMPLATES["hint.gin.too_much"]().then(TEMPLATES["hint.gin.low_limit"](limit=4)))
    later = {"more": [{"code": "hint.of_a_later_release", "params": {}}]}
    assert player.page.evaluate(WRITE, [hint, hint | {"params": later, "reason": "As sent."}]) == [
        "You have too much deadwood to knock. In this hand a knock needs 4 or less.",
        "As sent.",
    ]


def test_a_quarantined_match_is_explained(visit, table_server, nobody):
    match, (me, _) = seat_people(nobody)
    with closing(table_server.site.service()) as service:
        assert quarantine(service.db, match["id"], "A test set it aside.")
    player = visit(PHONE, me)

    player.open(match)

    expect(player("main")).to_contain_text("This match is on hold")
    player.expects_errors("status of 409")
