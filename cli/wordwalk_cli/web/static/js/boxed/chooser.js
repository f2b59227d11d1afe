// The ways to get a board. Each is tried before the address changes, so a slip keeps its place.

import { go, pick, record } from "../address.js";
import { $, $$ } from "../dom.js";
import { onFileChosen } from "../files.js";
import { attempt, clearErrors, fill, onSubmit, showError, valuesOf } from "../forms.js";
import { showSection } from "../sections.js";
import { channel, upload } from "../server.js";
import { Square } from "./square.js";

const [squareForm, dailyForm, newForm, sidesForm] = ["square", "daily", "new", "sides"].map(
  (name) => $(`#${name}-form`),
);
const wordsForm = $("#chooser [data-words]");
const ask = channel();
const square = new Square($(".square"), (text) => openPasted(squareForm, text));

const listChoice = () => pick(valuesOf(wordsForm), "list", "accents");

/** `refusal` says why the address's own board could not be opened. */
export function show(params, refusal = null) {
  showSection("chooser");
  fill(wordsForm, params);
  if (!refusal) return;
  fill(sidesForm, params);
  showError(refusal.field === "list" ? wordsForm : sidesForm, refusal, "board");
}

/** `getSource` gives the board, or the id of its file. */
function open(form, getSource, { route = "play", field = "board" } = {}) {
  clearErrors($("#chooser"));
  const work = async () => {
    const source = await getSource();
    const game = await ask("game", { ...listChoice(), ...source });
    // What was read from the source is in the address, unless the source has more to it.
    const isPlain = !game.par && game.word_list !== "puzzle" && !game.notes.length;
    const kept = game.day ? { board: game.day } : isPlain ? {} : source;
    go(route, { board: game.board, ...kept, ...listChoice(), show: route === "solve" && 1 });
  };
  attempt(form, work, field);
}

function openPasted(form, text) {
  const isShort = text.length < 200;
  open(form, async () =>
    isShort ? { board: text } : { file: await upload(new Blob([text]), "Pasted") },
  );
}

onSubmit(squareForm, (button) => {
  if (square.focusGap()) showError(squareForm, { message: "each circle needs a letter" }, "board");
  else open(squareForm, () => ({ board: square.sides() }), { route: button.value });
});

onSubmit(dailyForm, () => open(dailyForm, () => valuesOf(dailyForm)));
for (const button of $$("[data-day]")) {
  button.addEventListener("click", () => open(dailyForm, () => ({ board: button.dataset.day })));
}

onSubmit(newForm, () =>
  open(newForm, async () =>
    pick(await ask("make/board", { ...valuesOf(newForm), ...listChoice() }), "board"),
  ),
);

onSubmit(sidesForm, () => open(sidesForm, () => valuesOf(sidesForm)));
sidesForm.elements.board.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text").trim();
  if (!text.includes("\n")) return;
  event.preventDefault(); // A one-line field would join the lines.
  openPasted(sidesForm, text);
});
onFileChosen(sidesForm.elements.file, (file) =>
  open(sidesForm, async () => ({ file: await upload(file) }), { field: "file" }),
);

wordsForm.addEventListener("change", () => record("play", listChoice(), { replace: true }));
