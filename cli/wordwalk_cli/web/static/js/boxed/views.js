// The switch between the game and the solver, which keeps the words played but not the answers.

import { link, pick } from "../address.js";
import { $$ } from "../dom.js";

export const gameIn = (params) =>
  pick(params, "board", "file", "list", "accents", "accept", "words");

export function linkViews(params) {
  for (const tab of $$("[data-view]")) tab.href = link(tab.dataset.view, gameIn(params));
}
