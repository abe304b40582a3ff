// The screen on which a recovery code, or a code from another device, is entered.

import { asGuest, guest, signInWith } from "../api/guest.js";
import { allowing } from "../api/refusal.js";
import { form, submitButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { setHeader } from "../ui/header.js";
import { guardScreen } from "../ui/slips.js";
import { waysIn } from "./recovery.js";

/** A link only fills the code in: anybody can send one, and it must not cost a guest unasked. */
export async function linkScreen(root, { code }, signal) {
  const present = await guest().catch(allowing("guests_off"));
  const ways = present && (await waysIn(signal));
  const own = present && (await asGuest("GET", "/matches", { query: { limit: 1 }, signal }));
  const atStake = own?.items.length > 0 && (await guest());
  const isLost = ways?.isGuest && !ways.hasCode && ways.devices === 1;
  const input = h("input", {
    name: "code",
    value: code,
    required: true,
    maxlength: 60,
    placeholder: "XXXX-XXXX-XXXX",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });

  async function submit(fields) {
    await signInWith(fields.code);
    history.replaceState(null, "", "#/");
    location.reload();
  }

  setHeader({ title: "Sign in" });
  guardScreen();
  fill(
    root,
    h(
      "section.sheet.narrow",
      h("h1", "Enter a code"),
      present &&
        h(
          "p.muted",
          "Enter your recovery code. Or choose Settings on the device where you play, and then Use on another device.",
        ),
      form(
        submit,
        h("label.field", "Code", input),
        atStake &&
          h(
            "p.caution",
            h("b", "This replaces this browser’s guest, ", h("bdi", atStake.name), ". "),
            isLost
              ? "They have no other device and no recovery code, so they are erased: they resign their matches, and you lose them for good."
              : "Their matches stay, and a code of theirs brings them back.",
          ),
        submitButton(atStake ? "Replace the guest" : "Sign in"),
      ),
      h("a.button", { href: "#/" }, "Cancel"),
    ),
  );
}
