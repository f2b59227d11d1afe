// The ways to get a board. Each is tried before the address changes, so a slip keeps its place.

import { $, $$, counted, showLines } from "../../player/dom.js";
import { clearErrors, markInvalid, onSubmit, showError } from "../../player/errors.js";
import { current, go, pick, record } from "../address.js";
import { Draft } from "../drafts.js";
import { attempt, fill, valuesOf } from "../forms.js";
import { showSection } from "../sections.js";
import { channel, unlessRefused, upload } from "../server.js";
import { lettersOf, Square, withSidesInOrder } from "./square.js";

const [squareForm, dailyForm, newForm, sidesForm] = ["square", "daily", "new", "sides"].map(
  (name) => $(`#${name}-form`),
);
const wordsForm = $("#chooser [data-words]");
const sidesDraft = new Draft(sidesForm, "sides");
for (const form of [dailyForm, newForm]) new Draft(form, form.id).restore(null);
const ask = channel();
const square = new Square($(".square"), pasteIntoSquare, () => {
  if ($(".error", squareForm)) showFaults();
});

let interrupted = null; // The address that could not be opened, which may hold a game.

const listChoice = () => pick(valuesOf(wordsForm), "list", "accents");

/** `refusal` says why the address's own board could not be opened. */
export function show(params, refusal = null) {
  showSection("chooser");
  fill(wordsForm, params);
  interrupted = refusal && current();
  sidesDraft.restore(null);
  const read = [...(history.state?.notes ?? []), "check the letters, and then play"];
  showLines($(".notes", squareForm), params.check ? read : []);
  if (params.check) {
    if (/^...(-...){3}$/u.test(params.check)) square.setLetters(lettersOf(params.check));
    else sidesDraft.set({ board: params.check });
    record("play", listChoice(), { replace: true }); // So that a reload keeps any correction.
  }
  if (!refusal) return;
  sidesDraft.set(pick(params, "board"));
  showError(refusal.field === "list" ? wordsForm : sidesForm, refusal, "board");
}

/** `source` is the board, or the id of its file. */
async function open(source, route = "play") {
  const game = await ask("game", { ...listChoice(), ...source });
  // What was read from the source is in the address, unless the source has more to it.
  const isPlain = !game.par && game.word_list !== "puzzle" && !game.notes.length;
  const kept = game.day ? { board: game.day } : isPlain ? {} : source;
  const opened = { board: game.board, file: "", ...kept, ...listChoice() };
  if (opened.board === interrupted?.params.board) {
    go(interrupted.route, { ...interrupted.params, ...opened });
  } else go(route, { ...opened, show: route === "solve" && 1 });
}

function tryTo(form, work, field = "board") {
  clearErrors($("#chooser"));
  attempt(form, work, field);
}

const isShort = (text) => text.length < 200;

async function openPasted(text) {
  await open(isShort(text) ? { board: text } : { file: await upload(new Blob([text]), "Pasted") });
}

function pasteIntoSquare(pasted) {
  const text = withSidesInOrder(pasted);
  const sides = text.split(/[\s,/-]+/).map(lettersOf);
  clearErrors($("#chooser"));
  if (sides.length === 4 && sides.flat().length === 11) {
    square.setLetters(sides.flatMap((side) => [...side, "", ""].slice(0, 3)));
    return showFaults();
  }
  unlessRefused(
    () => openPasted(text),
    (refusal) => {
      const letters = isShort(text) ? lettersOf(text) : [];
      if (letters.length) square.setLetters(letters);
      if (letters.length > square.boxes.length) {
        const message = `that has ${counted(letters.length, "letter")}; check these twelve`;
        showError(squareForm, { message });
      } else if (!(letters.length && showFaults())) showError(squareForm, refusal);
    },
  );
}

/** Mark the circles that must change, and say how. Gives the first, if there is one. */
function showFaults() {
  const { gaps, twins } = square.faults();
  clearErrors(squareForm);
  if (!twins.length && !gaps.length) return null;
  const message = twins.length
    ? "a board has no letter twice; change one of the marked ones"
    : "each circle needs a letter";
  const marked = twins.length ? twins : gaps;
  const error = showError(squareForm, { message });
  for (const box of marked) markInvalid(box, error);
  return marked[0];
}

onSubmit(squareForm, (button) => {
  const fault = showFaults();
  if (fault) fault.focus();
  else tryTo(squareForm, () => open({ board: square.sides() }, button.value));
});

onSubmit(dailyForm, () => tryTo(dailyForm, () => open(valuesOf(dailyForm))));
for (const button of $$("[data-day]")) {
  // The date field is not at fault, so the error goes under the buttons.
  button.addEventListener("click", () =>
    tryTo($("#days"), () => open({ board: button.dataset.day })),
  );
}

onSubmit(newForm, () =>
  tryTo(newForm, async () => {
    await open(pick(await ask("make/board", { ...valuesOf(newForm), ...listChoice() }), "board"));
  }),
);

onSubmit(sidesForm, () => tryTo(sidesForm, () => open(valuesOf(sidesForm))));
sidesForm.elements.board.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text").trim();
  if (!text.includes("\n")) return;
  event.preventDefault(); // A one-line field would join the lines.
  const sides = withSidesInOrder(text);
  if (isShort(text)) sidesDraft.set({ board: sides.split(/\s*\n\s*/).join("-") });
  tryTo(sidesForm, () => openPasted(sides));
});

wordsForm.addEventListener("change", () => {
  const { route, params } = interrupted ?? { route: "play", params: {} };
  record(route, { ...params, ...listChoice() }, { replace: true });
});
