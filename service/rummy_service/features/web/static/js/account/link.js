// The screen on which a code from another device is entered.

import { asGuest, guest, signInWith } from "../api/guest.js";
import { allowing } from "../api/refusal.js";
import { form, submitButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { setHeader } from "../ui/header.js";
import { guardScreen } from "../ui/slips.js";

/** A link only fills the code in: anybody can send one, and it must not cost a guest unasked. */
export async function linkScreen(root, { code }, signal) {
  const present = await guest().catch(allowing("guests_off"));
  const own = present && (await asGuest("GET", "/matches", { query: { limit: 1 }, signal }));
  const atStake = own?.items.length > 0 && (await guest());
  const input = h("input", {
    name: "code",
    value: code,
    required: true,
    maxlength: 20,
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
          "To get one, choose Settings on the device where you play, and then Use on another device.",
        ),
      form(
        submit,
        h("label.field", "Code", input),
        atStake &&
          h(
            "p.caution",
            h("b", "This replaces this browser’s guest, ", h("bdi", atStake.name), ". "),
            "Unless that guest is on another device too, you lose their matches for good.",
          ),
        submitButton(atStake ? "Replace the guest" : "Sign in"),
      ),
      h("a.button", { href: "#/" }, "Cancel"),
    ),
  );
}
