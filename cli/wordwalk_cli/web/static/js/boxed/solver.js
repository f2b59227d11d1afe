// The solver: answers under conditions, one of them traced on the board.

import { BoardView } from "../../player/board-view.js";
import { $, announce, colour, counted, html, sentence, showLines } from "../../player/dom.js";
import { onSubmit } from "../../player/errors.js";
import { record } from "../address.js";
import { Draft } from "../drafts.js";
import { attempt, valuesOf } from "../forms.js";
import { Picks, wordWithMark } from "../picks.js";
import { reveal } from "../sections.js";
import { channel } from "../server.js";
import { gameIn, showShared } from "./views.js";

const form = $("#conditions");
const results = $("#answers");
const more = $("[data-more]", results);
const board = new BoardView($("#solve-board"));
const draft = new Draft(form, "conditions", $("#solve"));
const ask = channel();
const picks = new Picks($(".picks", results), (answer) => {
  params = { ...params, answer: answer.words.join(",") };
  record("solve", params, { replace: true });
  board.showWalks(answer.walks, { traced: true });
});

let params, nextLimit;

export function show(given, game) {
  board.setBoard(game.picture);
  const hasConditions = given.show || Object.keys(given).some((name) => !(name in gameIn(given)));
  draft.restore(hasConditions ? given : null, given.board);
  // The game may have gained or lost an accepted word since the conditions were typed.
  if (!hasConditions && draft.base.accept !== (given.accept ?? "")) {
    draft.set({ ...valuesOf(form), accept: given.accept });
    draft.settle({ ...draft.base, accept: given.accept ?? "" });
  }
  search(given, { replace: true });
}

function search(given, how) {
  params = given;
  record("solve", params, how);
  showShared(params);
  if (!how.isMore) {
    results.hidden = true;
    draft.isShown = false;
    board.showWalks([]);
  }
  if (params.show) return attempt(form, async () => list(await ask("solve", params)));
}

function list({ answers, total, notes, next_limit }) {
  const picked = answers.find((answer) => answer.words.join(",") === params.answer) ?? answers[0];
  $("h2", results).textContent = sentence(total);
  showLines($(".notes", results), notes);
  picks.show(answers, contentOf, picked);
  board.showWalks(picked.walks, { traced: true });
  $("[data-rare-key]", results).hidden = !answers.some((answer) => answer.rare.length);
  nextLimit = next_limit;
  more.hidden = !nextLimit;
  results.hidden = false;
  draft.isShown = true;
  announce([total, ...notes].join(". "));
}

function contentOf({ words, rare, letters }) {
  const shown = words.flatMap((word, n) => [
    wordWithMark(word, rare.includes(word), { class: colour(n) }),
    " ",
  ]);
  const length = html("small", {}, counted(letters, "letter"));
  return [html("span", { class: "words" }, ...shown), length];
}

onSubmit(form, async () => {
  draft.settle(valuesOf(form));
  await search({ ...gameIn(params), ...draft.base, show: 1 }, {});
  if (!results.hidden) reveal(results);
});
more.addEventListener("click", async () => {
  const seen = picks.items.length;
  await search({ ...params, limit: nextLimit }, { replace: true, isMore: true });
  picks.focus(seen);
});
