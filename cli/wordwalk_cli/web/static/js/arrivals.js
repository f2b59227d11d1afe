// A file that is opened, dropped or pasted goes to the area that can use it.

import { $ } from "../player/dom.js";
import { current } from "./address.js";
import { attempt } from "./forms.js";
import { channel, upload } from "./server.js";

const ask = channel();
const takers = {};

/** `take` gets what the server read: the puzzle as `text`, and its `picture` if it has one.
 * A route before the `kind` takes what arrives while that route is shown. */
export function onArrival(kind, take) {
  takers[kind] = take;
}

export function receive(file, root, field) {
  const read = async () => {
    const keep = /^image\/|pdf$|json$/.test(file.type);
    const puzzle = await ask("text", { file: await upload(file, file.name, { keep }) });
    (takers[`${current().route} ${puzzle.kind}`] ?? takers[puzzle.kind])(puzzle);
  };
  attempt(root, read, field);
}

function receiveAnywhere(event, files) {
  if (!files?.length) return;
  event.preventDefault();
  event.stopPropagation();
  receive(files[0], $("main > section:not([hidden]) .heading"));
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
