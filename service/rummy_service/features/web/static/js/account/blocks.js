// Blocking a player, and the list of those who are blocked.

import { asGuest } from "../api/guest.js";
import { personCalled } from "../match/words.js";
import { button } from "../ui/controls.js";
import { closeDialogs, confirmFirst, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { guardScreen } from "../ui/slips.js";

export function askToBlock(person, afterwards) {
  const who = personCalled(person);
  const consequence =
    "Their offers are declined. They cannot challenge you, offer you a rematch, join your rooms or be paired with you until you unblock them in Settings.";
  return confirmFirst(`Block ${who}?`, consequence, "Block", async () => {
    await asGuest("PUT", `/players/me/blocks/${person.id}`);
    toast(`${who} is blocked.`, "good");
    afterwards();
  });
}

export async function openBlocks() {
  const body = h("div");

  async function refresh() {
    const { items } = await asGuest("GET", "/players/me/blocks");
    // The next row moves to where the last was pressed.
    guardScreen();
    fill(
      body,
      items.length ? h("ul.entries", items.map(row)) : h("p.muted", "You have blocked nobody."),
    );
  }

  function row(person) {
    const who = personCalled(person);
    const unblock = () => asGuest("DELETE", `/players/me/blocks/${person.id}`).then(refresh);
    return h(
      "li",
      h("span.sitter", h("span.name.wrapped", who)),
      button("Unblock", unblock, { "aria-label": `Unblock ${who}` }),
    );
  }

  await refresh();
  closeDialogs();
  openDialog("Blocked players", body);
}
