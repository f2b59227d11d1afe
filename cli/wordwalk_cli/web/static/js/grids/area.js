// Grids: showing how one was read while it is typed, and searching it.

import { $, counted, reveal, sentence, showLines } from "../../player/dom.js";
import { clearErrors, onSubmit } from "../../player/errors.js";
import { GridView } from "../../player/grid-view.js";
import { current, go, record } from "../address.js";
import { onArrival, receive } from "../arrivals.js";
import { Draft } from "../drafts.js";
import { download, onFileChosen } from "../files.js";
import { attempt, valuesOf } from "../forms.js";
import { channel, unlessRefused } from "../server.js";
import { FoundList } from "./found.js";
import { selectLetter, showPhoto } from "./photo.js";

const PAUSE = 250; // Milliseconds without typing.

const form = $("#grid-form");
const [useListed, putBack] = [$("#use-listed"), $("#put-back")];
const draft = new Draft(form, "grids", $("#grids"));
const view = new GridView($("#grid-view"));
const found = new FoundList($("#found"), view, (choices) => {
  record("grids", { ...draft.base, ...choices }, { replace: true });
  showPhoto(asDrawn(), view);
});
const ask = channel();

let isSearched = false;
let isRead = true; // The grid has not been changed since the server last read it.
let listed = ""; // The words that the grid's own text lists.
let replaced = null; // The form's values before the page last wrote over them.
let typing;

export function show(params) {
  draft.restore(params.grid ? params : null);
  clearTimeout(typing);
  [isRead, listed] = [true, ""];
  showGrid(null);
  if (params.grid && form.elements.grid.value === draft.base.grid) search(params);
  else preview();
}

/** @param {any} choices */
function search(choices = {}) {
  hideResult();
  isSearched = true;
  const work = async () => {
    const result = await ask("find", draft.base);
    showGrid(result);
    found.show(result, choices, Boolean(draft.base.picture));
    showPhoto(asDrawn(), view);
    draft.isShown = isSearched = true;
    return true;
  };
  return attempt(form, work, "grid");
}

async function submit() {
  clearTimeout(typing);
  if (!isRead) await preview();
  draft.settle(valuesOf(form));
  record("grids", draft.base);
  return search();
}

/** A grid that is half typed is no error yet, so the reason is given quietly. */
function preview() {
  if (!form.elements.grid.value.trim()) return showGrid(null);
  const read = async () => {
    const grid = await ask("grid", valuesOf(form));
    if (!isRead) followList(grid.listed);
    isRead = true;
    showGrid(grid);
    showPhoto({ ...valuesOf(form), find: "" }, view);
  };
  return unlessRefused(read, (refusal) => showGrid(null, sentence(refusal.message)));
}

/** A puzzle that lists its words is searched for those, and the next one is not. */
function followList(next) {
  const values = valuesOf(form);
  const isOwn = values.find.trim() && values.find !== listed;
  if (next && next !== listed && !(isOwn && listed && isSamePuzzle(next))) {
    overwrite({ ...values, find: next, rule: "straight" }, isOwn);
  } else if (!next && listed && !isOwn) {
    overwrite({ ...values, find: "" }, false);
  }
}

/** While a list is being typed, it changes only a little at a time. */
const isSamePuzzle = (next) => next.split("\n")[0] === listed.split("\n")[0];

function overwrite(values, isWorthKeeping) {
  if (isWorthKeeping) replaced ??= valuesOf(form);
  putBack.hidden = !replaced;
  draft.set(values);
}

const asDrawn = () => ({ ...draft.base, find: found.drawnWords() });

function hideResult() {
  found.hide();
  draft.isShown = isSearched = false;
}

function showGrid(read, instead = "The grid will appear here as it is read.") {
  hideResult();
  if (read) {
    listed = read.listed;
    view.setRows(read.rows);
  } else {
    view.clear();
    showPhoto(null, view);
  }
  $("#grid-facts").classList.toggle("empty", !read);
  $("#grid-facts").textContent = read
    ? `Read as ${counted(view.height, "row")} of ${counted(view.width, "cell")}`
    : instead;
  showLines($("#grid-notes"), read?.notes ?? []);
  useListed.hidden = !read?.listed || form.elements.find.value === listed;
}

function gridChanged() {
  isRead = false;
  ask.cancel();
  hideResult();
  clearErrors(form);
  clearTimeout(typing);
  typing = setTimeout(preview, PAUSE);
}

function replaceGrid(values) {
  showLines($("#file-notes"), []);
  replaced = null;
  const { grid, find } = valuesOf(form);
  overwrite(values, (grid.trim() || find.trim()) && grid !== values.grid);
  gridChanged();
}

onSubmit(form, async () => (await submit()) && reveal($("#found")));
form.elements.grid.addEventListener("input", gridChanged);
form.addEventListener("change", (event) => {
  if (isSearched && event.target.matches("[type=radio], [type=checkbox], [type=hidden]")) submit();
});
onFileChosen($("#open-grid"), (file) => receive(file, form, "grid"));
onArrival("grid", ({ text, picture, notes, words }) => {
  if (current().route !== "grids") go("grids", {});
  // A printed list often has accents that its grid leaves out.
  const accents = /\p{M}/u.test(String(words).normalize("NFD")) && { accents: 1 };
  replaceGrid({ ...valuesOf(form), grid: text, picture, ...accents });
  showLines(
    $("#file-notes"),
    notes.filter((note) => !note.includes("unsure of")),
  );
  if (words?.length) form.requestSubmit();
});
$("#grid-view").addEventListener("click", (event) => {
  const cell = form.elements.picture.value && view.cellAt(event);
  if (cell) selectLetter(form.elements.grid, cell, view.tile(cell));
});
$("#photo button").addEventListener("click", () => {
  form.elements.picture.value = "";
  showLines($("#file-notes"), []);
  submit();
});
useListed.addEventListener("click", () => {
  overwrite({ ...valuesOf(form), find: listed, rule: "straight" }, form.elements.find.value);
  form.elements.find.focus();
  form.requestSubmit();
});
$("#example").addEventListener("click", () => {
  replaceGrid({ grid: form.elements.grid.placeholder });
  form.requestSubmit();
});
putBack.addEventListener("click", () => {
  draft.set(replaced);
  [replaced, putBack.hidden, isRead] = [null, true, true];
  form.elements.grid.focus();
  preview();
});
$("#grid-picture").addEventListener("click", () => {
  const route = $("#photo canvas").offsetParent ? "picture/file" : "graph/file";
  download($("#found"), route, { ...asDrawn(), kind: "grid", plain: 1, format: "png" }, "grid.png");
});
