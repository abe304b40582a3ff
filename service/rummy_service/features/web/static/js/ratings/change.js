// What the end of a match says of its people: the player's new rating, and who else played.

import { askToBlock } from "../account/blocks.js";
import { recoveryOffer } from "../account/recovery.js";
import { asGuest, myId } from "../api/guest.js";
import { sleep } from "../api/http.js";
import { personCalled, together } from "../match/words.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { changeOf, personLink, profileLink } from "./words.js";

/** A rating is worked out just after its match. */
const FIRST_WAIT_MS = 500;

const NOT_COUNTED = {
  cancelled: "it was cancelled",
  left_early: "a player left early",
  voided: "its result was taken back",
};

const REDUCED_BY = {
  short_match: "the match was cut short",
  new_rival: "a rival was new here",
  repeat: "you have met before",
};

function reduction({ reduced_by: reasons }) {
  const why = together(reasons.map((reason) => REDUCED_BY[reason]).filter(Boolean));
  return why && h("small", `It moved less, as ${why}.`);
}

/** The line has its height from the start, so that no button moves when the rating comes. */
export function ratingChange({ api, match: ended }) {
  if (!ended.rated) return null;
  const { signal } = api;
  const line = h("div.afterword.rating-change", { role: "status" });

  async function changeMade({ id, game, you }) {
    const [path, query] = [`/players/${myId()}/ratings/${game}`, { match_id: id }];
    return you !== null && (await asGuest("GET", path, { query, signal })).items[0];
  }

  async function follow() {
    for (let [match, wait] = [ended, FIRST_WAIT_MS]; ; wait *= 1.5) {
      const why = NOT_COUNTED[match.not_counted_because];
      if (match.counted === false) return fill(line, `Not counted${why ? `: ${why}` : ""}.`);
      if (match.counted && match.you === null) return null;
      const made = await changeMade(match);
      if (made?.kind === "match") {
        const words = `Your rating: ${made.after.rating} (${changeOf(made)})`;
        const link = h("a", { href: profileLink(myId()) }, words);
        return fill(line, link, recoveryOffer(signal, "Keep it safe"), reduction(made));
      }
      await sleep(wait, signal);
      match = await api.get();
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
