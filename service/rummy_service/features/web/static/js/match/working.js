// A score, line by line.

import { h } from "../ui/dom.js";
import { said } from "./words.js";

export function working(match, { lines, points }, sum = "Score", name = "The score, line by line") {
  const row = (text, value, index) =>
    h(
      "tr",
      { "--i": index },
      h("th", { scope: "row" }, text),
      h("td", String(value).replace("-", "−")),
    );
  return h(
    "table.working",
    { "aria-label": name },
    h(
      "tbody",
      lines.map((line, index) => row(said(match, line), line.points, index)),
    ),
    h("tfoot", row(sum, points, lines.length)),
  );
}
