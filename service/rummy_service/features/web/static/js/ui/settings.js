// The settings dialog: the look, the pace, the order of cards, and the guest's account.

import { openBlocks } from "../account/blocks.js";
import { openDevices } from "../account/devices.js";
import { openRecovery } from "../account/recovery.js";
import { erase } from "../api/guest.js";
import { cardBack } from "../cards/card.js";
import { tablePreferences } from "../table/preferences.js";
import { button, choice, form } from "./controls.js";
import { closeDialogs, confirmFirst, openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { nameField } from "./name-field.js";
import { toast } from "./notices.js";
import { CHOICES, pref, setPref } from "./prefs.js";

const prefChoice = (legend, name, options = CHOICES[name]) =>
  choice(legend, name, options, pref(name), (value) => setPref(name, value));

export function openSettings() {
  const looks = Object.entries(CHOICES.look).map(([look, label]) => [
    look,
    [h("span.swatch", { "data-look": look }, cardBack()), label],
  ]);
  const { slow, ...others } = CHOICES.pace;
  const open = new AbortController();
  const name = nameField(open.signal);

  async function save() {
    await name.save({ evenUnedited: true });
    closeDialogs();
    toast("Name saved.", "good");
  }

  openDialog(
    "Settings",
    prefChoice("Table look", "look", looks),
    prefChoice("Pace of the rivals’ moves", "pace", { slow, ...others }),
    prefChoice("Loose cards", "order"),
    tablePreferences(),
    form(save, h("div.link-field", name.element, h("button.button", "Save"))),
    h(
      "div.buttons.account",
      button("Use on another device", openDevices),
      h("a.button", { href: "#/link", onclick: () => closeDialogs() }, "Enter a code"),
      button("Recovery code", () => openRecovery()),
      button("Blocked players", openBlocks),
    ),
    button("Erase my name and start afresh", askToErase, { is: { quiet: true } }),
  ).addEventListener("close", () => open.abort());
}

function askToErase() {
  const consequence = "Your name is erased for good, and you resign every match that you are in.";
  confirmFirst("Start afresh?", consequence, "Erase", erase);
}
