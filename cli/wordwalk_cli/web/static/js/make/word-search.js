// A new word search, to solve on the screen or to download.

import { $, announce } from "../../player/dom.js";
import { Player } from "../../player/player.js";
import { Workshop } from "./workshop.js";

const keyToggle = $("#show-key");
const bank = $("#make [name=bank]");
const workshop = new Workshop("make", "grid", "word-search", display);
const player = new Player((found) => workshop.record({ found }, false));

export const show = (params) => workshop.show(params);

function display(made, params) {
  keyToggle.ariaPressed = "false";
  player.start(made, bank.value, params.found);
  const size = `${made.rows.length} rows and ${made.rows[0].length} columns`;
  announce(`A word search of ${size} is ready.`);
}

bank.addEventListener("change", () => player.setBank(bank.value));

keyToggle.addEventListener("click", () => {
  const isShown = keyToggle.ariaPressed !== "true";
  keyToggle.ariaPressed = String(isShown);
  player.showKey(isShown);
  const key = workshop.made.key.map(({ word, path }) => `${word}, ${path[0]} to ${path.at(-1)}`);
  if (isShown) announce(key.join(". "));
});
