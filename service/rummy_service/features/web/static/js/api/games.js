// What the API says of each game: its seats, options, presets and rated terms.

import { request } from "./http.js";

const games = new Map();
let loading;

/** No screen is drawn until this is done. */
export function loadGames() {
  loading ??= request("GET", "/games").then(({ items }) => {
    for (const game of items) games.set(game.name, game);
  });
  return loading;
}

export const gameOf = (name) => games.get(name);

/** For a match that is started with no form. A hand of Rummy is long enough by itself. */
export const quickTarget = (name) => (name === "rummy" ? null : gameOf(name).usual_target);
