// Opening the user's files, and saving ours.

import { $, $$, counted, html, showLines } from "./dom.js";
import { attempt } from "./forms.js";
import { channel, nameOf, upload } from "./server.js";

const ask = channel();

export function onFileChosen(button, use) {
  const input = html("input", { type: "file" });
  button.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    use(input.files[0]);
    input.value = ""; // So that the same file can be chosen again.
  });
}

export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name.replace(/[\\/:*?"<>|\s]+/g, "-") }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Bring every form's buttons for opening a file to life. */
export function enableOpening() {
  for (const button of $$("[data-open-into]")) openInto(button, button.dataset.openInto);
  for (const holder of $$(".word-list")) chooseList(holder, holder.closest("form"));
}

function openInto(button, name) {
  const box = button.form.elements[name];
  const read = async (file) => {
    const { text } = await ask("text", { file: await upload(file, file.name, { keep: false }) });
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  };
  onFileChosen(button, (file) => attempt(button.form, () => read(file), name));
}

function chooseList(holder, form) {
  const [field, open, drop] = ["input", "[data-open-list]", "[data-drop-list]"].map((s) =>
    $(s, holder),
  );
  const notes = holder.appendChild(html("ul", { class: "notes" }));

  function show() {
    $("[data-list-name]", holder).textContent = field.value ? nameOf(field.value) : "the usual one";
    drop.hidden = !field.value;
    showLines(notes, []);
  }

  function use(id) {
    field.value = id;
    field.dispatchEvent(new Event("change", { bubbles: true }));
    show();
  }

  async function read(file) {
    const list = await upload(file);
    const reply = await ask("list", { list });
    use(list);
    showLines(notes, [counted(reply.words, "word"), ...reply.notes]);
  }

  form.addEventListener("filled", show);
  onFileChosen(open, (file) => attempt(form, () => read(file), "list"));
  drop.addEventListener("click", () => {
    use("");
    open.focus();
  });
}
