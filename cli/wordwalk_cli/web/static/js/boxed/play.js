// The game. The server judges each word; this only draws what it says.

import { listIn, record } from "../address.js";
import { BoardView } from "../board-view.js";
import { $, announce, counted, showChain } from "../dom.js";
import { attempt, clearErrors, onSubmit, showError } from "../forms.js";
import { channel } from "../server.js";
import * as coach from "./coach.js";
import { gameIn, linkViews } from "./views.js";

const form = $("#entry");
const input = form.elements.word;
const board = new BoardView($("#play-board"), pickLetter);
const ask = channel();

let params, game;

export function show(given, state) {
  board.setBoard(state.picture);
  adopt(given, state, { replace: true });
  setDraft(state.verdict?.word ?? state.next_letter ?? "");
}

function adopt(given, state, how) {
  const isSameGame = JSON.stringify(params) === JSON.stringify(withChain(given, state.chain));
  [params, game] = [withChain(given, state.chain), state];
  record("play", params, how);
  linkViews(params);
  board.showWalks(game.walks);
  showChain($("#chain"), game.chain);
  const left = game.unused.length ? `${counted(game.unused.length, "letter")} left` : "solved";
  $("#standing").textContent = game.chain.length
    ? `${counted(game.chain.length, "word")} · ${left}`
    : "No words yet.";
  $("#undo").ariaDisabled = $("#restart").ariaDisabled = String(!game.chain.length);
  $("#accept").hidden = !game.refused;
  if (game.verdict) showError(form, { message: game.verdict.reason, field: "word" });
  const hadFocus = $("#play").contains(document.activeElement);
  form.hidden = !game.unused.length;
  if (!isSameGame || form.hidden) coach.show(params, form.hidden, hadFocus);
}

const withChain = (given, chain) => ({ ...gameIn(given), words: chain.join(",") });

/** Play from the start with these words, and then put `draftAfter()` in the field. */
function replay(words, draftAfter, changes = {}) {
  const asked = withChain({ ...params, ...changes }, words);
  const work = async () => {
    const state = await ask("game", asked);
    adopt(asked, state);
    setDraft(draftAfter(state));
    const next = state.next_letter ? `Next word begins with ${state.next_letter}.` : "";
    if (state.unused.length && !state.verdict) {
      announce(
        `Played: ${state.chain.join(", ") || "nothing"}. Unused: ${state.unused.join(", ")}. ${next}`,
      );
    }
  };
  attempt(form, work, "word");
}

function enter(changes = {}) {
  const sent = input.value.trim();
  if (!sent) return;
  input.value = `${sent} `; // So that a quick typist's next word does not run on.
  const draftAfter = (state) => {
    const typedSince = input.value.slice(sent.length).trim();
    return [state.verdict?.word, typedSince].filter(Boolean).join(" ") || (state.next_letter ?? "");
  };
  replay([...game.chain, sent], draftAfter, changes);
}

/** With `toEdit`, the word comes back into the field. */
function takeBack({ toEdit = false } = {}) {
  const word = game.chain.at(-1);
  if (word) replay(game.chain.slice(0, -1), (state) => (toEdit ? word : (state.next_letter ?? "")));
}

function setDraft(text) {
  if (input.value !== text) input.value = text;
  const typed = board.lettersIn(text.split(" ").at(-1));
  const first = game.next_letter ? [game.next_letter] : null;
  const allowed = typed.length ? board.letters.get(typed.at(-1)).next : first;
  board.showDraft(game.unused.length ? typed : [], game.unused.length ? allowed : []);
}

function edit(text) {
  clearErrors(form);
  $("#accept").hidden = true;
  // The first letter is given. Someone who types it again means it once, since none may double.
  const letters = board.lettersIn(text);
  const isRetyped = letters[0] === game.next_letter && letters[1] === game.next_letter;
  setDraft(isRetyped ? [...text].slice(1).join("") : text);
}

function pickLetter(letter, event) {
  edit(input.value + letter);
  announce(input.value);
  // After a click, Enter should play the word. After a tap, no keyboard should spring up.
  if (event.pointerType === "mouse") input.focus({ preventScroll: true });
}

const isAtStart = () => game.chain.length > 0 && [...input.value].length <= 1;

function erase() {
  if (isAtStart()) takeBack({ toEdit: true });
  else edit([...input.value].slice(0, -1).join(""));
}

onSubmit(form, () => enter());
input.addEventListener("input", () => edit(input.value));
input.addEventListener("keydown", (event) => {
  if (event.key !== "Backspace" || !isAtStart()) return;
  event.preventDefault();
  if (!event.repeat) erase();
});
$("#delete").addEventListener("click", erase);
$("#undo").addEventListener("click", () => takeBack());
$("#restart").addEventListener("click", () => replay([], () => ""));
$("#accept").addEventListener("click", (event) => {
  if (event.pointerType !== "touch") input.focus();
  enter({ accept: [...listIn(params.accept), game.refused].join(",") });
});

// Typing anywhere types into the field.
addEventListener("keydown", (event) => {
  const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (isLetter && form.offsetParent && document.activeElement !== input) {
    input.focus();
    input.setSelectionRange(input.value.length, input.value.length);
  }
});
