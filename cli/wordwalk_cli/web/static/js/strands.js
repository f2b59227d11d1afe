// Strands: the words that the player has found, hints for the next one, and the answer.

import { $, announce, colour, html, showChain, showLines } from "../player/dom.js";
import { onSubmit } from "../player/errors.js";
import { GridView } from "../player/grid-view.js";
import { Marker } from "../player/marker.js";
import { listIn, pick, record } from "./address.js";
import { onArrival, receive } from "./arrivals.js";
import { Draft } from "./drafts.js";
import { download, onFileChosen } from "./files.js";
import { attempt, valuesOf } from "./forms.js";
import { showMade } from "./sections.js";
import { channel } from "./server.js";

const LEVELS = 4;
const SHORTEST = 4;

const [section, form, play] = [$("#strands"), $("#strands-form"), $("#strands-play")];
const draft = new Draft(form, "strands", section);
const view = new GridView($("#strands-grid"));
const marker = new Marker(view, showMarking, claim, () => announce("That is too short."));
const ask = channel();

/** The address's parameters. A found word that was marked has its cells after a dot. */
let state = {};
let places = {};
let hint = null;
let answer = [];

const wordOf = (entry) => entry.split(".")[0];
const spelled = (cells) => cells.map((cell) => view.tile(cell).toLowerCase()).join("");
const asked = (params) => ({ ...params, found: listIn(params.found).map(wordOf).join() });

export function show(params) {
  const isGiven = params.grid || params.file;
  draft.restore(isGiven ? params : null);
  showMade(section, false);
  $("details", form).open = true;
  if (isGiven) open(params, form, { replace: true });
}

/** Show a puzzle with these words, if the server accepts them. A refusal goes into `holder`. */
function open(params, holder, how = {}) {
  return attempt(holder, async () => {
    const puzzle = await ask("strands", asked(params));
    // Tomorrow, the address should still lead to the same puzzle.
    state = { ...params, grid: params.grid ? puzzle.date || params.grid : "" };
    places = puzzle.places;
    record("strands", state, how);
    if (holder === form) {
      const values = pick(state, "grid", "file", "count");
      draft.settle(values);
      if (!how.replace) draft.set(values);
    }
    draft.isShown = true;
    $("details", form).open = section.matches(".stale");
    showMade(section, true);
    const standing = `${listIn(state.found).length} of ${puzzle.count} words found`;
    $("#strands-facts").textContent = [puzzle.clue, standing].filter(Boolean).join(" · ");
    view.setRows(puzzle.rows, { playable: true });
    marker.start({ bends: true });
    showWords();
    showHelp(null, [], puzzle.notes);
    announce(standing);
    return true;
  });
}

function showWords() {
  const chips = ["found", "exclude"].flatMap((kind) =>
    listIn(state[kind]).map((entry) => {
      const label = `${kind === "found" ? "Found" : "Refused"}: ${wordOf(entry)}`;
      const chip = html(
        "button",
        { type: "button", "aria-label": `${label}; remove` },
        `${label} ×`,
      );
      const rest = listIn(state[kind]).filter((other) => other !== entry);
      chip.addEventListener("click", () => open({ ...state, [kind]: rest.join() }, play));
      return html("li", {}, chip);
    }),
  );
  $("#strands-words").replaceChildren(...chips);
}

function showHelp(newHint, newAnswer, notes, line = "") {
  [hint, answer] = [newHint, newAnswer];
  const told = [
    line,
    hint?.first && !hint.word && `it begins at the ringed letter, ${hint.first}`,
    hint?.cells && !hint.word && "its letters are shaded",
    hint?.word && `it is ${hint.word.toUpperCase()}`,
  ].filter(Boolean);
  showLines($("#strands-told"), told);
  showChain(
    $("#strands-answer"),
    answer.map(({ word }) => word),
  );
  showLines($("#strands-notes"), notes);
  $("#strands-hint").textContent = hint ? "Tell me more" : "Hint";
  $("#strands-hint").ariaDisabled = String(hint?.level === LEVELS);
  $("#strands-reveal").ariaPressed = String(answer.length > 0);
  $("#strands-picture").hidden = !answer.length;
  if (told.length || answer.length)
    announce([...told, ...answer.map(({ word }) => word)].join(". "));
  draw();
}

function draw() {
  const found = listIn(state.found).map((entry) => entry.match(/r\d+c\d+/g) ?? places[entry]);
  const words = answer.length ? answer.map(({ path }) => path) : found;
  view.showPaths(
    [
      ...words.map((cells, n) => ({ cells, kind: colour(n) })),
      ...(hint?.cells ?? []).map((cell) => ({ cells: [cell], kind: "message" })),
      { cells: hint?.path ?? (hint?.first && [hint.first]), kind: "marking" },
      { cells: marker.cells, kind: "marking" },
    ].filter(({ cells }) => cells?.length),
  );
}

function showMarking() {
  play.elements.word.value = spelled(marker.cells);
  draw();
}

/** A drag ends a word. Taps go on until a button is pressed. */
function claim(cells, isFinished) {
  if (!isFinished || cells.length < SHORTEST) return false;
  add("found", `${spelled(cells)}.${cells.join("")}`);
  return true;
}

function add(kind, entry) {
  const others = (name) => listIn(state[name]).filter((other) => wordOf(other) !== wordOf(entry));
  const lists = { found: others("found").join(), exclude: others("exclude").join() };
  return open({ ...state, ...lists, [kind]: [...others(kind), entry].join() }, play);
}

onSubmit(form, () => {
  const values = valuesOf(form);
  const isSame = values.grid === state.grid && values.file === (state.file ?? "");
  open({ ...(isSame && state), ...values }, form);
});
onSubmit(play, async (button) => {
  const word = play.elements.word.value.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]/gu, "");
  const kind = button?.value ?? "found";
  const cells =
    kind === "found" && spelled(marker.cells) === word ? `.${marker.cells.join("")}` : "";
  if (word && (await add(kind, word + cells))) play.elements.word.value = "";
});
$("#strands-hint").addEventListener("click", () => {
  const level = Math.min((hint?.level ?? 0) + 1, LEVELS);
  attempt(play, async () => {
    const reply = await ask("strands/hint", { ...asked(state), level });
    showHelp(reply.hint, [], reply.notes, reply.line);
  });
});
$("#strands-reveal").addEventListener("click", () => {
  if (answer.length) return showHelp(null, [], []);
  attempt(play, async () => {
    const reply = await ask("strands/answer", asked(state));
    showHelp(null, reply.answers[0].words, reply.notes);
  });
});
$("#strands-picture").addEventListener("click", () => {
  const paths = answer.map(({ path }) => path.join("")).join();
  download(play, "strands/file", { ...asked(state), paths }, "strands.png");
});
$("#strands-today").addEventListener("click", () => open({ grid: "today" }, form));
onFileChosen($("#strands-file"), (file) => receive(file, form, "grid"));
onArrival("strands grid", ({ text, file, notes, count }) => {
  // A saved day holds its answer, so its text is not shown.
  if (text.includes("startingBoard")) return open({ file }, form);
  draft.set({
    grid: text.split("\n\n")[0].trim(),
    count: String(count ?? form.elements.count.value),
  });
  showLines($("#strands-notes"), notes);
  form.elements.count.focus();
});
