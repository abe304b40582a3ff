// Fetches the templates of the API's messages, once.

import { request } from "./http.js";
import { learnTemplates } from "./messages.js";
import { allowing } from "./refusal.js";

let loading;

export function loadTemplates() {
  loading ??= request("GET", "/messages")
    // While releases overlap, one with no templates may answer.
    .catch(allowing("not_found"))
    .then((found) => learnTemplates(found?.items ?? []));
  return loading;
}
