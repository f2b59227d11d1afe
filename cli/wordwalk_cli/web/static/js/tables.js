// A file of words, shown as a table, with its tab and columns to choose.

import { $, $$, counted, html, showLines } from "../player/dom.js";
import { showError } from "../player/errors.js";
import { onFileChosen } from "./files.js";
import { attempt } from "./forms.js";
import { channel, nameOf, upload } from "./server.js";

for (const holder of $$("[data-open-words]")) openWords(holder, holder.closest("form"));

function openWords(holder, form) {
  const { openWords: name, clues, themes } = holder.dataset;
  const [inputs, table, ask] = [$$("[data-choice]", holder), $("table", holder), channel()];
  const [menus, layout] = [$$(":scope > .row select", holder), $$("[data-layout]", holder)];
  const choices = () =>
    Object.fromEntries(
      [...inputs, ...layout].map(({ dataset, value }) => [dataset.choice ?? dataset.layout, value]),
    );
  let added = ""; // The file's part of the box. What was typed there stays.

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

  async function read() {
    const reply = await ask("entries", { ...choices(), clues, themes });
    show(reply);
    if (reply.fault) return showError(holder, { message: reply.fault });
    if (themes) return;
    const box = form.elements[name];
    box.value = [box.value.replace(added, "").trim(), reply.text].filter(Boolean).join("\n");
    added = reply.text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** A new file has other tabs, and a new tab other columns. */
  function choose(index, value) {
    if (index < 2) for (const later of [...inputs.slice(index), ...layout]) later.value = "";
    inputs[index].value = value;
    if (themes) inputs[index].dispatchEvent(new Event("change", { bubbles: true }));
    return attempt(holder, read);
  }

  onFileChosen($("button", holder), (file) =>
    attempt(holder, async () => choose(0, await upload(file))),
  );
  holder.addEventListener("opened", (event) => choose(0, event.detail));
  for (const one of layout) one.addEventListener("change", () => attempt(holder, read));
  menus.forEach((select, n) => {
    select.addEventListener("change", () => choose(n + 1, select.value));
  });
  form.addEventListener("filled", () => {
    show({});
    if (themes && inputs[0].value) attempt(holder, read);
  });
}
