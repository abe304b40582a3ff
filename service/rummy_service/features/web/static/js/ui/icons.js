// Line icons on a 24-unit grid.

import { svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l5 5 9-11",
  rules: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 104 0 2 2 0 10-4 0M7 17a2 2 0 104 0 2 2 0 10-4 0",
  scores: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  cards: "M10 4h10v14H10zM7 7H4v14h10",
  sort: "M4 7h16M4 12h11M4 17h6",
  emote: "M4 5h16v11h-9l-4 4v-4H4zM8.5 10.5h.01M12 10.5h.01M15.5 10.5h.01",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  auto: "M5 9h14v10H5zM12 9V5M9.5 13v2M14.5 13v2M2 13v2M22 13v2",
};

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
