// Opening the user's files, and saving ours.

import { $, $$, counted, html, showLines } from "../player/dom.js";
import { attempt } from "./forms.js";
import { channel, nameOf, upload } from "./server.js";

const [ask, fetchFile] = [channel(), channel()];

export function onFileChosen(button, use) {
  const input = html("input", { type: "file" });
  button.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    use(input.files[0]);
    input.value = ""; // So that the same file can be chosen again.
  });
}

/** Fetch a file and save it. Gives its notes; an error goes into `holder`. */
export function download(holder, route, params, name) {
  return attempt(holder, async () => {
    const { blob, notes } = await fetchFile(route, params);
    const href = URL.createObjectURL(blob);
    html("a", { href, download: name.replace(/[\\/:*?"<>|\s]+/g, "-") }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return notes;
  });
}

/** Bring every form's buttons for opening a file to life. */
export function enableOpening() {
  for (const holder of $$("[data-open-words]")) {
    openWords(holder, holder.closest("form"), holder.dataset.openWords);
  }
  for (const holder of $$("[data-file]")) chooseFile(holder, holder.closest("form"));
}

/** A file's words go into the box, one on each line. A table offers its other tabs and columns. */
function openWords(holder, form, name) {
  const [[tab, column], notes] = [$$("select", holder), $(".notes", holder)];
  let file;

  function offer(chooser, choices) {
    const { value } = chooser;
    const options = choices.map(([value, label]) => html("option", { value }, label));
    chooser.replaceChildren(html("option", { value: "" }, "Automatic"), ...options);
    chooser.value = choices.length ? value : "";
    chooser.closest(".field").hidden = !choices.length;
  }

  function show({ tabs = [], columns = [], notes: said = [] }) {
    offer(
      tab,
      tabs.map((name) => [name, name]),
    );
    offer(
      column,
      columns.map((label, n) => [n + 1, `${n + 1}. ${label}`]),
    );
    showLines(notes, said);
  }

  async function read() {
    const id = await upload(file, file.name, { keep: false });
    const chosen = { tab: tab.value, column: column.value, clues: holder.dataset.clues };
    const reply = await ask("entries", { file: id, ...chosen });
    form.elements[name].value = reply.text;
    form.elements[name].dispatchEvent(new Event("input", { bubbles: true }));
    show(reply);
  }

  onFileChosen($("button", holder), (chosen) => {
    file = chosen;
    show({});
    attempt(form, read, name);
  });
  tab.addEventListener("change", () => offer(column, []));
  for (const chooser of [tab, column]) {
    chooser.addEventListener("change", () => attempt(form, read, name));
  }
  form.addEventListener("filled", () => show({}));
}

function chooseFile(holder, form) {
  const [field, open, drop] = ["input", "[data-open-file]", "[data-drop-file]"].map((s) =>
    $(s, holder),
  );
  const notes = holder.appendChild(html("ul", { class: "notes" }));

  function show() {
    const name = $("[data-file-name]", holder);
    name.textContent = field.value ? nameOf(field.value) : name.dataset.fileName;
    if (drop) drop.hidden = !field.value;
    showLines(notes, []);
  }

  function use(id) {
    field.value = id;
    field.dispatchEvent(new Event("change", { bubbles: true }));
    show();
  }

  async function read(file) {
    const id = await upload(file);
    const list = field.name === "list" && (await ask("list", { list: id }));
    use(id);
    if (list) showLines(notes, [counted(list.words, "word"), ...list.notes]);
  }

  show();
  form.addEventListener("filled", show);
  onFileChosen(open, (file) => attempt(form, () => read(file), field.name));
  drop?.addEventListener("click", () => {
    use("");
    open.focus();
  });
}
