// A file of words, shown as a table, with its tab and columns to choose.

import { $, $$, counted, html, showLines } from "../player/dom.js";
import { showError } from "../player/errors.js";
import { onFileChosen } from "./files.js";
import { attempt, valuesOf } from "./forms.js";
import { channel, nameOf, upload } from "./server.js";

for (const holder of $$("[data-open-words]")) openWords(holder, holder.closest("form"));

function openWords(holder, form) {
  const { openWords: name, clues, themes } = holder.dataset;
  const [inputs, table, ask] = [$$("[data-choice]", holder), $("table", holder), channel()];
  const [menus, layout] = [$$(":scope > .row select", holder), $$("[data-layout]", holder)];
  let added = []; // The file's lines in the box. What was typed there stays.

  function show({ tabs = [], columns = [], headings = [], rows = [], total = 0, notes = [] }) {
    const numbered = columns.map((label, n) => [n + 1, `${n + 1}. ${label}`]);
    $("details", holder).hidden = !inputs[0].value;
    menus.forEach((select, n) => {
      const offered = n ? numbered : tabs.map((tab) => [tab, tab]);
      const options = [["", "Automatic"], ...offered];
      select.replaceChildren(...options.map(([value, label]) => html("option", { value }, label)));
      [select.value, select.parentElement.hidden] = [inputs[n + 1].value, !offered.length];
    });
    const line = (tag, cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
    const part = rows.length < total ? `, of which the first ${rows.length} are` : "";
    const caption = `${nameOf(inputs[0].value)} has ${counted(total, themes ? "theme" : "word")}${part}:`;
    const lines = [line("th", headings), ...rows.map((cells) => line("td", cells))];
    table.replaceChildren(html("caption", {}, caption), ...lines);
    table.hidden = !rows.length;
    showLines($(".notes", holder), notes);
  }

  async function read(use = (_reply) => {}) {
    const reply = await ask("entries", { ...valuesOf(form), words: "", grid: "", clues, themes });
    show(reply);
    use(reply);
    if (reply.fault) showError(holder, { message: reply.fault });
    else added = reply.text?.split("\n") ?? [];
  }

  function intoTheBox({ text }) {
    const box = form.elements[name];
    const typed = box.value.split("\n").filter((line) => line && !added.includes(line));
    if (text) box.value = [...typed, text].join("\n");
    box.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: text && "file" }));
  }

  const readAnew = () => attempt(holder, () => read(intoTheBox));

  /** A new file has other tabs, and a new tab other columns. */
  function choose(index, value) {
    if (index < 2) for (const later of [...inputs.slice(index), ...layout]) later.value = "";
    inputs[index].value = value;
    return readAnew();
  }

  onFileChosen($("button", holder), (file) =>
    attempt(holder, async () => choose(0, await upload(file))),
  );
  holder.addEventListener("opened", async ({ detail: [file, notes] }) => {
    await choose(0, file);
    $(".notes", holder).append(...notes.map((note) => html("li", {}, note)));
  });
  for (const one of layout) one.addEventListener("change", readAnew);
  for (const [n, select] of menus.entries()) select.onchange = () => choose(n + 1, select.value);
  form.addEventListener("filled", () => {
    ask.cancel();
    added = [];
    show({});
    if (inputs[0].value) attempt(holder, read);
  });
}
