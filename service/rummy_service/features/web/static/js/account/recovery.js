// A guest's recovery code: their way back in when a browser has cleared its storage.

import { asGuest, guest } from "../api/guest.js";
import { button, primary } from "../ui/controls.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";

/** An app signs its own players in, so only a guest can lose their way in. */
export async function waysIn(signal) {
  const get = (path) => asGuest("GET", `/players/${path}`, { signal });
  const devices = await get("me/tokens");
  const profile = await get((await guest()).id);
  return {
    isGuest: !profile.external_id,
    isRated: Object.values(profile.ratings).some(Boolean),
    hasCode: devices.has_recovery_code,
    devices: devices.items.length,
  };
}

/** Stays empty unless the guest has a rating and no code. It goes once they have made one. */
export function recoveryOffer(signal, label = "Keep your rating safe: get a recovery code") {
  const place = h("span.recovery-offer");
  waysIn(signal).then(({ isGuest, isRated, hasCode }) => {
    if (isGuest && isRated && !hasCode) {
      fill(
        place,
        button(label, () => openRecovery(), { is: { quiet: true } }),
      );
    }
  });
  addEventListener("recoverable", () => fill(place), { signal });
  return place;
}

export async function openRecovery(why) {
  const { isGuest, hasCode } = await waysIn();
  const place = h("div.column");

  async function showCode() {
    const { code } = await asGuest("POST", "/players/me/recovery-code");
    const save = h(
      "a.button",
      { href: `data:text/plain,${code}`, download: "rummy-recovery-code.txt" },
      "Save it as a file",
    );
    fill(
      place,
      h("p.link-code.long", { tabindex: -1, "data-key": "code" }, code),
      h(
        "p",
        "Write it down or save it now: it is not shown again. To come back, choose Settings and then Enter a code. Whoever has it becomes you, so give it to nobody.",
      ),
      save,
    );
    dispatchEvent(new Event("recoverable"));
  }

  fill(
    place,
    hasCode && h("p.caution", "You have a code already. A new one stops it from working."),
    primary(hasCode ? "Replace my code" : "Get a code", showCode, { "data-key": "code" }),
  );
  closeDialogs();
  openDialog(
    "Recovery code",
    why && h("p.caution", why),
    isGuest
      ? [
          h(
            "p",
            "Only your browser remembers who you are, and browsers sometimes forget. This code brings back your name, ratings and matches on any device.",
          ),
          place,
        ]
      : h("p", "Your app signs you in, so you need no recovery code."),
  );
}
