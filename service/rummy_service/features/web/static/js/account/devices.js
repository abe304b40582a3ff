// "Use on another device": a code that brings the guest there, and the devices that they are on.

import { asGuest, signOutHere } from "../api/guest.js";
import { serverNow, sleep } from "../api/http.js";
import { allowing } from "../api/refusal.js";
import { button, linkField, primary } from "../ui/controls.js";
import { closeDialogs, confirmFirst, openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { openRecovery } from "./recovery.js";

const POLL_MS = 2000;

const when = (time) =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

export async function openDevices() {
  const [offer, list] = [h("div.column"), h("ul.entries", { "aria-label": "Your devices" })];
  const open = new AbortController();
  const { signal } = open;
  let devices;

  async function refresh() {
    const { items } = await asGuest("GET", "/players/me/tokens", { signal });
    if (JSON.stringify(items) !== JSON.stringify(devices)) fill(list, items.map(row));
    devices = items;
  }

  function offerCode(news) {
    fill(
      offer,
      news && h("p", { role: "status" }, news),
      primary("Get a code", showCode, { "data-key": "code" }),
    );
  }

  async function showCode() {
    await refresh();
    const known = new Set(devices.map(({ id }) => id));
    const { code, expires_at: expiry } = await asGuest("POST", "/players/me/link-codes", {
      signal,
    });
    fill(
      offer,
      h("p.link-code", { tabindex: -1, "data-key": "code" }, code),
      h(
        "p",
        "On the other device, open this link, or choose Settings and then Enter a code. It works once, for five minutes. Whoever has it becomes you, so give it to nobody else.",
      ),
      linkField("Link for your other device", `#/link?code=${code}`),
    );
    while (serverNow() < Date.parse(expiry)) {
      await sleep(POLL_MS, signal);
      await refresh();
      const added = devices.find(({ id }) => !known.has(id));
      if (added) return offerCode(`${nameOf(added)} is now signed in as you.`);
    }
    return offerCode("The code has expired.");
  }

  await refresh();
  offerCode();
  closeDialogs();
  openDialog(
    "Use on another device",
    h(
      "p",
      "A code brings your name and your matches to another browser. It replaces the guest who is there.",
    ),
    offer,
    h("h3", "Your devices"),
    list,
  ).addEventListener("close", () => open.abort());
}

const nameOf = ({ device }) => device ?? "An unnamed device";

function offerRecovery(error) {
  if (error.code !== "last_way_in") throw error;
  return openRecovery("You are still signed in: with no recovery code, you could never come back.");
}

function row(device) {
  async function signOut() {
    if (device.current) return signOutHere(device.id).catch(offerRecovery);
    await asGuest("DELETE", `/players/me/tokens/${device.id}`).catch(allowing("token_not_found"));
    await openDevices();
    return toast(`${nameOf(device)} is signed out.`, "good");
  }
  const ask = () =>
    confirmFirst(
      `Sign out ${device.current ? "this device" : nameOf(device)}?`,
      "It will need a code to play as you again.",
      "Sign out",
      signOut,
    );
  const since = `since ${when(device.created_at)}`;
  return h(
    "li",
    h(
      "span.sitter",
      h("span.name.wrapped", nameOf(device)),
      h("small", device.current ? "This device" : `Signed in ${since}`),
    ),
    button("Sign out", ask, {
      "aria-label": `Sign out ${device.current ? "this device" : `${nameOf(device)}, signed in ${since}`}`,
    }),
  );
}
