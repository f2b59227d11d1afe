// Grids: showing how one was read while it is typed, and searching it.

import { record } from "../address.js";
import { $, counted, reveal, sentence, showLines } from "../dom.js";
import { attempt, clearErrors, fill, onSubmit, valuesOf } from "../forms.js";
import { GridView } from "../grid-view.js";
import { channel, unlessRefused } from "../server.js";
import { FoundList } from "./found.js";

const PAUSE = 250; // Milliseconds without typing.

const form = $("#grid-form");
const useListed = $("#use-listed");
const view = new GridView($("#grid-view"));
const found = new FoundList($("#found"), view, (choices) =>
  record("grids", { ...searched, ...choices }, { replace: true }),
);
const ask = channel();

let searched = null;
let listed = [];
let typing;

export function show(params) {
  fill(form, params);
  showGrid(null);
  if (params.grid) search(params);
}

function search(choices = {}) {
  clearTimeout(typing);
  found.hide();
  searched = valuesOf(form);
  const work = async () => {
    const result = await ask("find", searched);
    showGrid(result);
    found.show(result, choices);
    return true;
  };
  return attempt(form, work, "grid");
}

function submit() {
  record("grids", valuesOf(form));
  return search();
}

/** A grid that is half typed is no error yet, so the reason is given quietly. */
function preview() {
  if (!form.elements.grid.value.trim()) return showGrid(null);
  return unlessRefused(
    async () => showGrid(await ask("grid", valuesOf(form))),
    (refusal) => showGrid(null, sentence(refusal.message)),
  );
}

function showGrid(read, instead = "The grid will appear here as it is read.") {
  found.hide();
  listed = read?.listed ?? [];
  if (read) view.setRows(read.rows);
  else view.clear();
  $("#grid-facts").classList.toggle("empty", !read);
  $("#grid-facts").textContent = read
    ? `Read as ${counted(view.height, "row")} of ${counted(view.width, "cell")}`
    : instead;
  showLines($("#grid-notes"), read?.notes ?? []);
  useListed.hidden = !listed.length || Boolean(form.elements.find.value);
  useListed.textContent = `Find the ${counted(listed.length, "word")} that it lists`;
}

onSubmit(form, async () => (await submit()) && reveal($("#found")));
form.elements.grid.addEventListener("input", () => {
  searched = null;
  ask.cancel();
  clearErrors(form);
  clearTimeout(typing);
  typing = setTimeout(preview, PAUSE);
});
form.addEventListener("change", (event) => {
  if (searched && event.target.matches("[type=radio], [type=checkbox], [type=hidden]")) submit();
});
useListed.addEventListener("click", () => {
  fill(form, { ...valuesOf(form), find: listed.join("\n") + (listed[1] ? "" : ","), rule: "straight" });
  form.elements.find.focus();
  form.requestSubmit();
});
$("#example").addEventListener("click", () => {
  fill(form, { grid: form.elements.grid.placeholder });
  form.requestSubmit();
});
