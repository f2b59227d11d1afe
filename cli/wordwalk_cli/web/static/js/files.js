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

for (const holder of $$("[data-file]")) chooseFile(holder, holder.closest("form"));

function chooseFile(holder, form) {
  const field = $("input", holder);
  const [open, drop] = [$("[data-open-file]", holder), $("[data-drop-file]", holder)];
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
