// What the game and the solver share: the words played, and any that the player added or banned.

import { $, $$, html } from "../../player/dom.js";
import { current, go, link, listIn, pick } from "../address.js";

/** `vouched` words count only while they are in the chain. `avoid` is for hints. */
export const gameIn = (params) =>
  pick(params, "board", "file", "list", "accents", "accept", "words", "vouched", "avoid");

const EXTRAS = { accept: "Counts as a word", vouched: "Counts as a word", avoid: "Hints avoid" };

export function showShared(params) {
  for (const tab of $$("[data-view]")) tab.href = link(tab.dataset.view, gameIn(params));
  const chips = Object.keys(EXTRAS).flatMap((name) =>
    listIn(params[name]).map((word) => chip(name, word)),
  );
  $("#extras").replaceChildren(...chips);
  $("#restart").ariaDisabled = String(!params.words && !params.avoid);
  // Beside the buttons of the view on show, where it pushes no letter from under a finger.
  $("#play:not([hidden]) #game, #solve:not([hidden]) #conditions")?.append($("#extras"));
}

function chip(name, word) {
  const label = `${EXTRAS[name]}: ${word}`;
  const button = html("button", { type: "button", "aria-label": `${label}. Remove` }, label, " ×");
  button.addEventListener("click", () => {
    const { route, params } = current();
    go(route, {
      ...params,
      [name]: listIn(params[name])
        .filter((other) => other !== word)
        .join(),
    });
  });
  return html("li", {}, button);
}
