// Grids: showing how one was read while it is typed, and searching it.
// Opening a puzzle replaces every field but the settings. Editing one field changes no other.

import { $, counted, onClick, sentence, showLines } from "../../player/dom.js";
import { onSubmit } from "../../player/errors.js";
import { GridView } from "../../player/grid-view.js";
import { pick, record } from "../address.js";
import { begin, withSettings } from "../arrivals.js";
import { Draft } from "../drafts.js";
import { download } from "../files.js";
import { attempt, inEffect, onChosen, valuesOf } from "../forms.js";
import { reveal } from "../sections.js";
import { channel, unlessRefused } from "../server.js";
import { FoundList } from "./found.js";
import { offerCorrection, showPhoto } from "./photo.js";

const PAUSE = 250; // Milliseconds without typing.
const SETTINGS = ["game", "tally", "rule", "moves", "wrap", "min_length", "list", "accents"];

const form = $("#grid-form");
const putBack = $("#put-back");
const draft = new Draft(form, "grids", $("#grids"));
const view = new GridView($("#grid-view"));
const found = new FoundList($("#found"), view, (choices) => {
  record("grids", { ...draft.base, ...choices }, { replace: true });
  showPhoto(asDrawn(), view);
});
const ask = channel();

let isSearched = false;
let typing;

withSettings.set("grids", (puzzle) => {
  const { grid, find } = draft.latest;
  // Words that were given before any grid belong to no other puzzle.
  const words = [grid?.trim() ? "" : find, puzzle.find].filter(Boolean).join("\n");
  return { ...pick(draft.latest, ...SETTINGS), ...puzzle, find: puzzle.grid && words };
});

export function show(params) {
  draft.restore(params);
  putBack.hidden = !history.state?.isOverWork;
  const notes = history.state?.notes?.filter((note) => !note.includes("unsure of"));
  showLines($("#file-notes"), notes);
  clearTimeout(typing);
  showGrid(null);
  if (!params.grid || form.elements.grid.value !== draft.base.grid) preview();
  else search(params).then((isDone) => isDone && history.state && reveal($("#grids .stage")));
}

/** @param {any} choices */
function search(choices = {}) {
  hideResult();
  isSearched = true;
  const work = async () => {
    const result = await ask("find", draft.asked);
    showGrid(result);
    found.show(result, choices, Boolean(draft.base.picture));
    showPhoto(asDrawn(), view);
    draft.isShown = isSearched = true;
    return true;
  };
  return attempt(form, work, "grid");
}

function submit() {
  clearTimeout(typing);
  draft.settle(valuesOf(form));
  record("grids", draft.base, { state: { notes: history.state?.notes } });
  putBack.hidden = !history.state?.isOverWork;
  return search();
}

/** A grid that is half typed is no error yet, so the reason is given quietly. */
function preview() {
  if (!form.elements.grid.value.trim()) return showGrid(null);
  const read = async () => {
    showGrid(await ask("grid", inEffect(form)));
    showPhoto(inEffect(form), view);
  };
  return unlessRefused(read, (refusal) => showGrid(null, sentence(refusal.message)));
}

const asDrawn = () => ({ ...draft.asked, ...found.drawnWords() });

function hideResult() {
  found.hide();
  draft.isShown = isSearched = false;
}

function showGrid(read, instead = "The grid will appear here as it is read.") {
  hideResult();
  if (read) view.setRows(read.rows);
  else {
    view.clear();
    showPhoto(null, view);
  }
  $("#grid-facts").classList.toggle("empty", !read);
  $("#grid-facts").textContent = read
    ? `Read as ${counted(view.height, "row")} of ${counted(view.width, "cell")}`
    : instead;
  showLines($("#grid-notes"), read?.notes);
}

function gridChanged() {
  ask.cancel();
  hideResult();
  clearTimeout(typing);
  typing = setTimeout(preview, PAUSE);
}

function change(values) {
  draft.set({ ...valuesOf(form), ...values });
  submit();
}

onSubmit(form, async () => (await submit()) && reveal($("#grid-notes li") ?? $("#found")));
form.elements.grid.addEventListener("input", gridChanged);
onChosen(form, "[name=game]", () => isSearched && submit());
form.elements.find.addEventListener("input", (event) => {
  if (event.detail === "file" && form.elements.grid.value.trim()) queueMicrotask(submit);
});
onClick("#grid-view", (event) => {
  const cell = form.elements.picture.value && view.nameAt(event);
  if (view.cells.has(cell)) offerCorrection(view, cell, (grid) => change({ grid }));
});
onClick("#put-away", () => change({ picture: "", page: "" }));
onClick("#new-grid", () => begin("grids", {}));
onClick("#example", () => begin("grids", { grid: form.elements.grid.placeholder }));
putBack.addEventListener("click", () => history.back());
onClick("#grid-picture", () => {
  const route = $("#photo canvas").offsetParent ? "picture/file" : "graph/file";
  download($("#found"), route, { ...asDrawn(), kind: "grid", plain: 1, format: "png" }, "grid.png");
});
