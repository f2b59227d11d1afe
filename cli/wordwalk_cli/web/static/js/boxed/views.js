// What the game and the solver share: the words played, and any that the player added or banned.

import { $, $$ } from "../../player/dom.js";
import { current, go, link, listIn, pick, without } from "../address.js";
import { chip } from "../picks.js";

/** `vouched` words count only while they are in the chain. `avoid` is for hints. */
export const gameIn = (params) =>
  pick(params, "board", "file", "list", "accents", "accept", "words", "vouched", "avoid");

const EXTRAS = { accept: "Counts as a word", vouched: "Counts as a word", avoid: "Hints avoid" };

export function showShared(params) {
  for (const tab of $$("[data-view]")) tab.href = link(tab.dataset.view, gameIn(params));
  const chips = Object.keys(EXTRAS).flatMap((name) =>
    listIn(params[name]).map((word) => removable(name, word)),
  );
  $("#extras").replaceChildren(...chips);
  $("#restart").ariaDisabled = String(!params.words && !params.avoid);
  // Beside the buttons of the view on show, where it pushes no letter from under a finger.
  $("#play:not([hidden]) #game, #solve:not([hidden]) #conditions")?.append($("#extras"));
}

function removable(name, word) {
  const label = `${EXTRAS[name]}: ${word}`;
  return chip(`${label} ×`, `${label}. Remove`, () => {
    const { route, params } = current();
    go(route, { ...params, [name]: without(params[name], word).join() });
  });
}
