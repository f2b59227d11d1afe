// The game. The server judges each word; this only draws what it says.

import { $, $$, announce, counted, onClick, showChain } from "../../player/dom.js";
import { showError } from "../../player/errors.js";
import { kept } from "../../player/kept.js";
import { WordEntry } from "../../player/word-entry.js";
import { listIn, record } from "../address.js";
import { attempt } from "../forms.js";
import { channel } from "../server.js";
import * as coach from "./coach.js";
import { gameIn, showShared } from "./views.js";

const form = $("#entry");
const entry = new WordEntry(form, $("#play-board"), enter, () => takeBack({ toEdit: true }));
const halfTyped = kept("word");
const ask = channel();

let params, game;

export function show(given, state) {
  entry.board.setBoard(state.picture);
  adopt(given, state, { replace: true });
  const typed = halfTyped.get()?.after === position() && halfTyped.get().text;
  entry.set(state.verdict?.word ?? (typed || (state.next_letter ?? "")));
}

const position = () => `${params.board} ${params.words}`;

function adopt(given, state, how) {
  const next = { ...gameIn(given), words: state.chain.join() };
  next.vouched = listIn(next.vouched)
    .filter((word) => state.chain.includes(word))
    .join();
  const isSameGame = JSON.stringify(params) === JSON.stringify(next);
  if (!isSameGame) params = next;
  game = state;
  record("play", params, how);
  showShared(params);
  entry.board.showWalks(game.walks);
  showChain($("#chain"), game.chain);
  const left = game.unused.length ? `${counted(game.unused.length, "letter")} left` : "solved";
  $("#standing").textContent = game.chain.length
    ? `${counted(game.chain.length, "word")} · ${left}`
    : "No words yet.";
  $("#undo").ariaDisabled = String(!game.chain.length);
  if (game.verdict) {
    const error = showError(form, { message: game.verdict.reason, field: "word" });
    error.classList.toggle("can-accept", Boolean(game.refused));
  }
  const hadFocus = $("#play").contains(document.activeElement);
  entry.first = game.next_letter;
  entry.isOver = form.hidden = !game.unused.length;
  if (!isSameGame || form.hidden) coach.show(params, form.hidden, hadFocus);
}

/** Play from the start with these words, and then put `draftAfter()` in the field. */
function replay(words, draftAfter, changes = {}) {
  const asked = { ...params, ...changes, words: words.join() };
  const work = async () => {
    const state = await ask("game", asked);
    adopt(asked, state);
    entry.set(draftAfter(state));
    const next = state.next_letter ? `Next word begins with ${state.next_letter}.` : "";
    const played = `Played: ${state.chain.join(", ") || "nothing"}.`;
    const unused = state.unused.join(", ");
    if (unused && !state.verdict) announce(`${played} Unused: ${unused}. ${next}`);
  };
  attempt(form, work, "word");
}

function enter(sent, changes = {}) {
  entry.input.value = `${sent} `; // So that a quick typist's next word does not run on.
  const draftAfter = (state) => {
    const typedSince = entry.input.value.slice(sent.length).trim();
    return [state.verdict?.word, typedSince].filter(Boolean).join(" ") || (state.next_letter ?? "");
  };
  replay([...game.chain, sent], draftAfter, changes);
}

/** With `toEdit`, the word comes back into the field. */
function takeBack({ toEdit = false } = {}) {
  const word = game.chain.at(-1);
  if (word) replay(game.chain.slice(0, -1), (state) => (toEdit ? word : (state.next_letter ?? "")));
}

onClick("#undo", () => takeBack());
onClick("#restart", () => replay([], () => "", { avoid: "" }));
onClick("#accept", () => {
  enter(entry.input.value.trim(), { vouched: [...listIn(params.vouched), game.refused].join() });
});
for (const button of $$("#accept, #game button")) {
  button.addEventListener("click", (event) => entry.refocus(event));
}
function keepHalfTyped() {
  if (form.offsetParent) halfTyped.set({ after: position(), text: entry.input.value });
}
for (const type of ["pagehide", "hashchange"]) addEventListener(type, keepHalfTyped, true);
