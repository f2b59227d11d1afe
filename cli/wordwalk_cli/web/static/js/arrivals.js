// A file that is opened, dropped or pasted. The server says what it is, and where it belongs.

import { $, $$ } from "../player/dom.js";
import { current, go } from "./address.js";
import { onFileChosen } from "./files.js";
import { attempt } from "./forms.js";
import { channel, upload } from "./server.js";

const ask = channel();
const shown = () => $("main > section:not([hidden])");

/** A new puzzle is a step of its own, so Back returns to what was there. `file` may be its id. */
export function receive(file, root, more = {}) {
  return attempt(root, async () => {
    const id = file.name === undefined ? file : await upload(file);
    const { route, params, notes } = await ask("open", {
      file: id,
      route: current().route || "play",
      ...more,
    });
    if (route) go(route, params, { notes, isOverWork: hasWork() });
    else $("[data-open-words]", shown()).dispatchEvent(new CustomEvent("opened", { detail: id }));
  });
}

export const hasWork = () => $$("textarea", shown()).some((box) => box.value.trim());

function receiveAnywhere(event, files) {
  if (!files?.length) return;
  event.preventDefault();
  event.stopPropagation();
  receive(files[0], $(".heading", shown()));
}

for (const button of $$("[data-open-any]")) {
  const meant = button.dataset.openAny && { route: button.dataset.openAny };
  onFileChosen(button, (file) => receive(file, button.closest(".buttons, .field"), meant));
}
addEventListener("dragover", (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => receiveAnywhere(event, event.dataTransfer.files));
addEventListener(
  "paste",
  (/** @type {ClipboardEvent} */ event) => {
    // Cells that are copied from a spreadsheet come as text, and as a picture too.
    if (!event.clipboardData.getData("text")) receiveAnywhere(event, event.clipboardData.files);
  },
  { capture: true },
);
