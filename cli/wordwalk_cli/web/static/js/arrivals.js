// A file that is opened, dropped or pasted. The server says what it is, and where it belongs.

import { $, $$ } from "../player/dom.js";
import { current, go } from "./address.js";
import { Draft } from "./drafts.js";
import { onFileChosen } from "./files.js";
import { attempt } from "./forms.js";
import { channel, nameOf, upload } from "./server.js";

const ask = channel();
const shown = () => $("main > section:not([hidden])");

/** For an area that has settings, a function that adds them to a new puzzle's parameters. */
export const withSettings = new Map();

/** A new puzzle is a step of its own, so Back returns to what was there. */
export function begin(route, params, notes = []) {
  Draft.isOpening = true;
  go(route, withSettings.get(route)?.(params) ?? params, { notes, isOverWork: hasWork() });
  Draft.isOpening = false;
}

/** Open the first puzzle among these files or their ids, and add the words of any list to it. */
export function receive(files, root, more = {}) {
  return attempt(root, async () => {
    const opened = [];
    for (const given of files) {
      const file = given.name === undefined ? given : await upload(given);
      const route = current().route || "play";
      opened.push({ file, ...(await ask("open", { file, route, ...more })) });
    }
    const [puzzle, list] = [true, false].map((is) => opened.find(({ route }) => !!route === is));
    const left = opened.filter((one) => one !== puzzle && one !== list);
    const notes = left.map(({ file }) => `${nameOf(file)} was not opened; give one at a time`);
    if (puzzle) begin(puzzle.route, puzzle.params, [...puzzle.notes, ...notes]);
    const event = new CustomEvent("opened", { detail: [list?.file, puzzle ? [] : notes] });
    if (list) $("[data-open-words]", shown())?.dispatchEvent(event);
  });
}

const hasWork = () => $$("textarea", shown()).some((box) => box.value.trim());

function receiveAnywhere(event, files) {
  if (!files?.length) return;
  event.preventDefault();
  event.stopPropagation();
  receive([...files], $(".heading", shown()));
}

for (const button of $$("[data-open-any]")) {
  const meant = button.dataset.openAny && { route: button.dataset.openAny };
  onFileChosen(button, (file) => receive([file], button.closest(".buttons, .field"), meant));
}
addEventListener("dragover", (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => receiveAnywhere(event, event.dataTransfer.files));
addEventListener("paste", receivePasted, true);

/** Cells that are copied from a spreadsheet come as text, and as a picture too. */
function receivePasted(event) {
  if (!event.clipboardData.getData("text")) receiveAnywhere(event, event.clipboardData.files);
}
