// A new board. Its answer stays hidden until it is asked for.

import { BoardView } from "../../player/board-view.js";
import { $, announce, showChain } from "../../player/dom.js";
import { link, pick } from "../address.js";
import { Workshop } from "./workshop.js";

const board = new BoardView($("#made-board"));
const toggle = $("#show-made");
const workshop = new Workshop("make-board", "board", "board", display);

let made;

export const show = (params) => workshop.show(params);

function display(given) {
  made = given;
  board.setBoard(made.picture);
  $("#made-facts").textContent = [made.board, made.total].filter(Boolean).join(" · ");
  const words = { ...pick(workshop.order, "list", "accents"), accept: made.unlisted.join(",") };
  $("#play-made").href = link("play", { board: made.board, ...words });
  showAnswer(false);
  announce($("#made-facts").textContent);
}

function showAnswer(isShown) {
  toggle.ariaPressed = String(isShown);
  $("#made-answer").hidden = !isShown;
  showChain($("#made-answer"), isShown ? made.answer : []);
  board.showWalks(isShown ? made.walks : [], { traced: true });
  if (isShown) announce(made.answer.join(", "));
}

toggle.addEventListener("click", () => showAnswer(toggle.ariaPressed !== "true"));
