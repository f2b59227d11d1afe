// Grids: showing how one was read while it is typed, and searching it.

import { $, counted, reveal, sentence, showLines } from "../../player/dom.js";
import { onSubmit } from "../../player/errors.js";
import { GridView } from "../../player/grid-view.js";
import { go, isAlike, pick, record } from "../address.js";
import { hasWork } from "../arrivals.js";
import { Draft } from "../drafts.js";
import { download } from "../files.js";
import { attempt, valuesOf } from "../forms.js";
import { channel, unlessRefused } from "../server.js";
import { FoundList } from "./found.js";
import { offerCorrection, showPhoto } from "./photo.js";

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
let typing;

export function show(params) {
  draft.restore(params);
  putBack.hidden = !history.state?.isOverWork;
  const notes = history.state?.notes ?? [];
  showLines(
    $("#file-notes"),
    notes.filter((note) => !note.includes("unsure of")),
  );
  clearTimeout(typing);
  [isRead, listed] = [true, ""];
  showGrid(null);
  if (!params.grid || form.elements.grid.value !== draft.base.grid) preview();
  else search(params).then((isDone) => isDone && history.state && reveal($("#grids .stage")));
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
  putBack.hidden = !history.state?.isOverWork;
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

/** A puzzle that lists its words is searched for those, unless the user has named others. */
function followList(next) {
  const values = valuesOf(form);
  if (next === listed || (values.find.trim() && values.find !== listed)) return;
  draft.set({ ...values, find: next });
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

/** What came with a file goes when another grid is typed, and so do the words already found. */
function gridChanged() {
  const values = valuesOf(form);
  if (!isAlike(values.grid, draft.base.grid)) {
    if (values.opened || values.picture) {
      draft.set(pick(values, "grid", "list"));
      showLines($("#file-notes"), []);
      showPhoto(null, view);
    } else if (values.exclude && values.exclude === draft.base.exclude) {
      draft.set({ ...values, exclude: "" });
    }
  }
  isRead = false;
  ask.cancel();
  hideResult();
  clearTimeout(typing);
  typing = setTimeout(preview, PAUSE);
}

function change(values) {
  draft.set({ ...valuesOf(form), ...values });
  submit();
}

const begin = (params) => go("grids", params, { isOverWork: hasWork() });

onSubmit(form, async () => (await submit()) && reveal($("#found")));
form.elements.grid.addEventListener("input", gridChanged);
form.addEventListener("change", (event) => {
  const isChoice = event.target.matches(
    "[type=radio], [type=checkbox], [type=hidden], [name=game]",
  );
  if (isSearched && isChoice) submit();
});
$("#grid-view").addEventListener("click", (event) => {
  const cell = form.elements.picture.value && view.nameAt(event);
  if (view.cells.has(cell)) offerCorrection(view, cell, (grid) => change({ grid }));
});
$("#put-away").addEventListener("click", () => change({ picture: "", page: "" }));
useListed.addEventListener("click", () =>
  begin({ ...valuesOf(form), find: listed, rule: "", game: "" }),
);
$("#example").addEventListener("click", () => begin({ grid: form.elements.grid.placeholder }));
putBack.addEventListener("click", () => history.back());
$("#grid-picture").addEventListener("click", () => {
  const route = $("#photo canvas").offsetParent ? "picture/file" : "graph/file";
  download($("#found"), route, { ...asDrawn(), kind: "grid", plain: 1, format: "png" }, "grid.png");
});
