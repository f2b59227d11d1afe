// Letter Boxed: the chooser until there is a board, and then the game or the solver.

import { sidesOf } from "../../player/board-view.js";
import { $, $$, counted, showLines } from "../../player/dom.js";
import { link, pick } from "../address.js";
import { showSection } from "../sections.js";
import { channel, unlessRefused } from "../server.js";
import * as chooser from "./chooser.js";
import * as play from "./play.js";
import * as solver from "./solver.js";

const LISTS = {
  "built-in": "Built-in word list",
  puzzle: "Its own word list",
  given: "Your word list",
};

const ask = channel();

export function show(params, route) {
  if (!params.board) return chooser.show(params);
  return unlessRefused(
    async () => showBoard(params, route, await ask("game", params)),
    (refusal) => chooser.show(params, refusal),
  );
}

function showBoard(params, route, game) {
  const facts = [game.date, game.par && `Par ${counted(game.par, "word")}`, LISTS[game.word_list]];
  $("#board-name").textContent = sidesOf(game.picture.letters, "").join(" · ");
  $("#board-facts").textContent = `${facts.filter(Boolean).join(" · ")} ·`;
  $("#change-board").href = $("#another").href = link("play", pick(params, "list", "accents"));
  showLines($("#board-notes"), game.notes);
  for (const tab of $$("[data-view]")) {
    $(`#${tab.dataset.view}`).hidden = tab.dataset.view !== route;
    tab.ariaCurrent = tab.dataset.view === route ? "page" : null;
  }
  showSection("boxed");
  (route === "play" ? play : solver).show(params, game);
}
