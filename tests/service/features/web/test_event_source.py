"""A browser's own `EventSource`, with no code to reconnect it."""

from harness.client import path_of, seat_people
from harness.site import eventually

FOLLOW = """url => {
  window.heard = [];
  const source = new EventSource(url);
  source.addEventListener("problem", ({ data }) => heard.push(JSON.parse(data).status));
  source.onmessage = ({ data }) => heard.push(JSON.parse(data).type);
}"""


def test_an_event_source_outlasts_a_503(browser, table_server, nobody):
    match, people = seat_people(nobody)
    events = f"/v1{path_of(match)}/events?watch={match['watch']}&after={match['seq']}"
    with browser.new_page() as page:
        page.goto(f"{table_server.url}/healthz")

        table_server.site.sql("ALTER TABLE matches RENAME TO away")
        try:
            page.evaluate(FOLLOW, events)
            assert eventually(lambda: page.evaluate("heard"))[0] == 503
        finally:
            table_server.site.sql("ALTER TABLE away RENAME TO matches")
        people[match["turn"]["seat"]].move(match, "draw")

        eventually(lambda: "move_made" in page.evaluate("heard"))
