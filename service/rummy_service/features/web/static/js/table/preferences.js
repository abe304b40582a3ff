// The fields of the settings dialog that are about play at the table.

import { choice } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { CHOICES, pref, setPref } from "../ui/prefs.js";
import { canNotify, chime } from "./call.js";

const field = (legend, name, then) =>
  choice(legend, name, CHOICES[name], pref(name), (value) => (setPref(name, value), then?.()));

function notifyField() {
  const box = h("div");
  function draw() {
    if (Notification.permission !== "granted" && pref("notify") === "on") setPref("notify", "off");
    fill(box, field("Notify me of my turn", "notify", ask));
  }
  async function ask() {
    if (pref("notify") === "off" || (await Notification.requestPermission()) === "granted") return;
    toast("This browser blocks notifications from here. Allow them in its site settings.");
    draw();
  }
  draw();
  return box;
}

export const muteField = () => field("Others’ emotes", "emotes");

export const tablePreferences = () =>
  h(
    "div.paired",
    field("Card size", "size"),
    field("Sound on my turn", "sound", chime),
    canNotify() && notifyField(),
    muteField(),
  );
