// What the end of a match says of its people: the player's new rating, and who else played.

import { askToBlock } from "../account/blocks.js";
import { asGuest, myId } from "../api/guest.js";
import { sleep } from "../api/http.js";
import { personCalled } from "../match/words.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { changeOf, personLink, profileLink } from "./words.js";

/** A rating is worked out just after its match, and a match that did not count never gets one. */
const PAUSES_MS = [0, 500, 1000, 1500, 2000, 5000, 10_000, 20_000];
const PATIENT_TRIES = 4;

/** The line has its height from the start, so that no button moves when the rating comes. */
export function ratingChange({ api: { signal }, match }) {
  if (!match.rated || match.you === null) return null;
  const line = h("div.afterword.rating-change", { role: "status" });
  const path = `/players/${myId()}/ratings/${match.game}`;

  async function follow() {
    for (const [tries, pause] of PAUSES_MS.entries()) {
      await sleep(pause, signal);
      const [made] = (await asGuest("GET", path, { query: { match_id: match.id }, signal })).items;
      if (made) {
        const words = `Your rating: ${made.after.rating} (${changeOf(made)})`;
        return fill(line, h("a", { href: profileLink(myId()) }, words));
      }
      if (tries === PATIENT_TRIES) fill(line, "Your rating has not changed.");
    }
  }

  follow();
  return line;
}

export function rivalList(match) {
  const people = match.seats.map(({ player }) => player).filter((p) => p?.name && p.id !== myId());
  function row(person) {
    const blocked = () => block.replaceWith(h("span.muted", "Blocked"));
    const label = { is: { quiet: true }, "aria-label": `Block ${personCalled(person)}` };
    const block = button("Block", () => void askToBlock(person, blocked), label);
    return h("li", personLink(person), match.you !== null && block);
  }
  return people.length > 0 && h("ul.people", { "aria-label": "Players" }, people.map(row));
}
