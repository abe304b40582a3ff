// Fetches the templates of the API's messages, once.

import { request } from "./http.js";
import { learnTemplates } from "./messages.js";

let loading;

export function loadTemplates() {
  loading ??= request("GET", "/messages").then(({ items }) => learnTemplates(items));
  return loading;
}
