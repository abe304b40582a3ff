// The settings dialog: the look, the pace, the order of cards, and the guest's name.

import { erase, guest, rename } from "../api/guest.js";
import { cardBack } from "../cards/card.js";
import { button, choice, form, nameField } from "./controls.js";
import { closeDialogs, confirmFirst, openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { toast } from "./notices.js";
import { CHOICES, pref, setPref } from "./prefs.js";

const prefChoice = (legend, name, options = CHOICES[name]) =>
  choice(legend, name, options, pref(name), (value) => setPref(name, value));

export async function openSettings() {
  const looks = Object.entries(CHOICES.look).map(([look, label]) => [
    look,
    [h("span.swatch", { "data-look": look }, cardBack()), label],
  ]);
  const { slow, ...others } = CHOICES.pace;
  const problem = h("p.problem", { role: "alert" });

  async function save({ name }) {
    try {
      await rename(name);
    } catch (error) {
      problem.textContent = error.message;
      return;
    }
    closeDialogs();
    toast("Name saved.", "good");
    dispatchEvent(new Event("renamed"));
  }

  openDialog(
    "Settings",
    prefChoice("Table look", "look", looks),
    prefChoice("Pace of the rivals’ moves", "pace", { slow, ...others }),
    prefChoice("Loose cards", "order"),
    form(
      save,
      h("div.link-field", nameField((await guest()).name), h("button.button", "Save")),
      problem,
    ),
    button("Erase my name and start afresh", askToErase, { is: { quiet: true } }),
  );
}

function askToErase() {
  const consequence = "Your name is erased for good, and you lose your seat in every match.";
  confirmFirst("Start afresh?", consequence, "Erase", async () => {
    await erase();
    location.hash = "";
    location.reload();
  });
}
