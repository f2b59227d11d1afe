// Strands. The address holds the puzzle and the words tried; the server tells which are the theme's.

import { $, announce, colour, onClick, sentence, showChain, showLines } from "../player/dom.js";
import { clearErrors, onSubmit } from "../player/errors.js";
import { GridView, placeOf } from "../player/grid-view.js";
import { Marker } from "../player/marker.js";
import { listIn, pick, record, without } from "./address.js";
import { begin } from "./arrivals.js";
import { Draft } from "./drafts.js";
import { download } from "./files.js";
import { attempt, valuesOf } from "./forms.js";
import { chip } from "./picks.js";
import { showMade } from "./sections.js";
import { channel, unlessRefused } from "./server.js";

const LEVELS = 4;
const LISTS = ["tried", "found", "exclude"]; // The player vouches that those `found` are the theme's.

const [section, form, play] = [$("#strands"), $("#strands-form"), $("#strands-play")];
const draft = new Draft(form, "strands", section);
const view = new GridView($("#strands-grid"));
const marker = new Marker(view, showMarking, claim, () => {});
const [ask, askHelp, askDoubt] = [channel(), channel(), channel()];

let state = {};
let puzzle;
/** @type {any} */
let help = {};
let turn = Promise.resolve(true); // Words are added one at a time, so that a quick player loses none.

const spelled = (cells) => cells.map((cell) => view.tile(cell).toLowerCase()).join("");
// Older addresses have a word's cells after a dot.
const wordsIn = (text) => listIn(text).map((entry) => entry.split(".")[0]);
const known = () => ({ ...state, found: puzzle.themes.map(([word]) => word).join() });

export function show(params) {
  draft.restore(params);
  [state, puzzle] = [params, null]; // If it cannot be opened now, its words are still there later.
  showMade(section, false);
  $("details", form).open = true;
  showLines($("#strands-notes"), history.state?.notes ?? []);
  if (params.check) form.elements.count.focus();
  else if (params.grid || params.file) open(params, form, { replace: true });
}

/** Show a puzzle with these words, if the server accepts them. A refusal goes into `holder`. */
function open(params, holder, how = {}, news = {}) {
  return attempt(holder, async () => {
    const asked = { ...params, found: wordsIn(params.found).join() };
    puzzle = await ask("strands", { ...asked, ...news });
    askHelp.cancel();
    clearErrors(section);
    // Tomorrow, the address should still lead to the same puzzle.
    const grid = params.grid ? puzzle.date || params.grid : "";
    if (how.isTyped && params.grid && puzzle.date) {
      return open(grid === state.grid ? state : { grid }, holder);
    }
    state = { ...pick(asked, "file", "count", ...LISTS), grid };
    record("strands", state, how);
    if (holder === form) {
      draft.settle(pick(state, "grid", "file", "count"));
      if (!how.replace) draft.set(draft.base);
    }
    draft.isShown = true;
    $("details", form).open = section.matches(".stale");
    showMade(section, true);
    const standing = `${puzzle.themes.length} of ${puzzle.count} words found`;
    $("#strands-facts").textContent = [puzzle.clue, standing].filter(Boolean).join(" · ");
    if (holder === form) {
      $("#strands-doubt").textContent = "";
      view.setRows(puzzle.rows, { playable: true });
      marker.start({ bends: true, touches: true });
    }
    showWords();
    showHelp({ notes: puzzle.notes });
    announce(standing);
    unlessRefused(showDoubt, () => {});
    return true;
  });
}

async function showDoubt() {
  const doubt = sentence((await askDoubt("strands/doubt", state)).doubt);
  if ($("#strands-doubt").textContent !== doubt) $("#strands-doubt").textContent = doubt;
}

function showWords() {
  const removable = (label, word) => chip(`${label} ×`, `${label}; remove`, () => put(word, null));
  const vouching = (word, label = `The game made ${word} a theme word`) =>
    chip(label, label, () => put(word, "found"));
  $("#strands-words").replaceChildren(
    ...puzzle.themes.map(([word]) => removable(`Found: ${word}`, word)),
    ...puzzle.others.flatMap(([word, why]) => [
      removable(`${word}: ${why}`, word),
      ...(why.startsWith("likely") ? [vouching(word)] : []),
    ]),
    ...listIn(state.exclude).map((word) => removable(`Refused: ${word}`, word)),
  );
}

function showHelp(reply) {
  help = reply;
  const { hint, line, spare, answers, notes = [] } = help;
  const words = answers?.[0].words.map(({ word }) => word) ?? [];
  const told = [
    line,
    hint?.first && !hint.word && `it begins at the ringed letter, ${hint.first}`,
    hint?.cells && !hint.word && "its letters are shaded",
    hint?.word && `it is ${hint.word.toUpperCase()}`,
    spare && `try ${spare.map(({ word }) => word.toUpperCase()).join(", ")}`,
  ].filter(Boolean);
  showLines($("#strands-told"), told);
  showChain($("#strands-answer"), words);
  showLines($("#strands-notes"), notes);
  $("#strands-hint").textContent = hint ? "Tell me more" : "Hint";
  $("#strands-hint").ariaDisabled = String(hint?.level === LEVELS);
  $("#strands-reveal").ariaPressed = String(Boolean(answers));
  $("#strands-picture").hidden = !answers;
  if (told.length || answers) announce([...told, ...words].join(". "));
  draw();
}

const paths = () =>
  help.answers?.[0].words.map(({ path }) => path) ?? puzzle.themes.map(([, path]) => path);

function draw() {
  const { hint } = help;
  view.showPaths([
    ...paths().map((cells, n) => ({ cells, kind: colour(n) })),
    ...(hint?.cells ?? []).map((cell) => ({ cells: [cell], kind: "message" })),
    { cells: hint?.path ?? (hint?.first && [hint.first]), kind: "marking" },
    { cells: marker.cells, kind: "marking" },
  ]);
}

function showMarking() {
  play.elements.word.value = spelled(marker.cells);
  clearErrors(play);
  draw();
}

/** A drag ends a word. Taps go on until a button is pressed. */
function claim(cells, isFinished) {
  if (!isFinished) return false;
  const [word, [first, last]] = [spelled(cells), [cells[0], cells.at(-1)].map(placeOf)];
  put(word, "tried", { dragged: 1 }).then((isTaken) => {
    if (isTaken) return;
    if (first[1] !== last[1])
      play.elements.word.value = word; // It may be a word even so.
    else {
      // A stroke straight up or down that spells nothing was meant to scroll.
      clearErrors(play);
      scrollBy({ top: (first[0] - last[0]) * view.cells.get(cells[0]).offsetHeight });
    }
  });
  return true;
}

/** Move a word to one of the lists, or to none. */
function put(word, list, news = {}) {
  turn = turn.then(() => {
    const lists = Object.fromEntries(
      LISTS.map((name) => [name, without(state[name], word).join()]),
    );
    if (list) lists[list] = [...listIn(lists[list]), word].join();
    return open({ ...state, ...lists }, play, {}, list && { word, ...news });
  });
  return turn;
}

function getHelp(route, more = {}) {
  const asked = { ...known(), ...more };
  attempt(play, async () => showHelp({ ...(await askHelp(route, asked)), ...more }));
}

onSubmit(form, () => {
  const values = valuesOf(form);
  if (values.grid.trim()) values.file = "";
  // Typed letters are edited, and keep their words. A file or a day is replaced by other letters.
  const isEdit = values.file ? values.file === state.file : !state.file && !puzzle?.date;
  open({ ...(isEdit && state), ...values }, form, { isTyped: true });
});

onSubmit(play, async (button) => {
  const word = play.elements.word.value.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]/gu, "");
  if (!word || !(await put(word, button?.value ?? "tried"))) return;
  marker.cells = [];
  showMarking();
});
play.addEventListener("input", () => clearErrors(play));
onClick("#strands-hint", () => {
  const level = Math.min((help.hint?.level ?? 0) + 1, LEVELS);
  getHelp("strands/hint", { level, spangram: (help.hint && help.spangram) || "" });
});
onClick("#strands-spangram", () => getHelp("strands/hint", { spangram: 1 }));
onClick("#strands-spare", () => {
  const exclude = [state.exclude, ...puzzle.others.map(([word]) => word)].join();
  getHelp("strands/spare", { exclude });
});
onClick("#strands-reveal", () => (help.answers ? showHelp({}) : getHelp("strands/answer")));
onClick("#strands-picture", () => {
  const drawn = paths().map((path) => path.join(""));
  download(play, "strands/file", { ...state, paths: drawn.join() }, "strands.png");
});
onClick("#strands-today", () => open({ grid: "today" }, form, { isTyped: true }));
onClick("#new-strands", () => begin("strands", {}));
