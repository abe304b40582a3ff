// The bar above every screen, and the tab's title.

import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { openHelp } from "./help.js";
import { icon } from "./icons.js";
import { pref } from "./prefs.js";
import { openSettings } from "./settings.js";

export const tool = (name, label, act, props) =>
  button([icon(name), h("span.label", label)], act, {
    is: { quiet: true },
    "aria-label": label,
    ...props,
  });

/** With no `title`, it is the start page's bar. */
export function setHeader({ title, detail, game, options, tools, back } = {}) {
  document.title = title ? `${title} · Rummy table` : "Rummy table";
  const { href, label } = back ?? { href: "#/", label: "Home" };
  const home = title && h("a.button.quiet", { href, "aria-label": label }, icon("back"));
  fill(
    document.getElementById("header"),
    home,
    h("p.title", h("strong", title ?? "Rummy table"), detail && h("span", detail)),
    tools,
    tool("rules", "Rules", () => void openHelp(game ?? pref("game"), options)),
    tool("settings", "Settings", openSettings),
  );
}
