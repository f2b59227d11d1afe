// The picture that a grid was read from, shown beside the reading, with its doubts and its words.

import { $, $$, counted, sentence } from "../../player/dom.js";
import { placeOf } from "../../player/grid-view.js";
import { channel, unlessRefused } from "../server.js";

const holder = $("#photo");
const canvas = $("canvas", holder);
const [askDoubts, askPicture] = [channel(), channel()];

/** `values` are the form's, with the words to ring in `find`. */
export function showPhoto(values, view) {
  askDoubts.cancel();
  askPicture.cancel();
  holder.hidden = !values?.picture;
  if (holder.hidden) return;
  const work = async () => {
    markDoubts((await askDoubts("picture", values)).unsure, view);
    const { blob } = await askPicture("picture/file", { ...values, preview: 1 });
    const picture = await createImageBitmap(blob);
    [canvas.width, canvas.height, canvas.hidden] = [picture.width, picture.height, false];
    canvas.getContext("2d").drawImage(picture, 0, 0);
  };
  unlessRefused(work, (refusal) => {
    canvas.hidden = true;
    $("p", holder).textContent = sentence(refusal.message);
  });
}

function markDoubts(unsure, view) {
  for (const cell of $$(".unsure", view.holder)) cell.classList.remove("unsure");
  for (const [name, others] of Object.entries(unsure)) {
    view.cells.get(name)?.classList.add("unsure");
    view.cells.get(name)?.setAttribute("title", ["Unsure", ...others].join("; or "));
  }
  const number = Object.keys(unsure).length;
  const doubt = number ? `Unsure of ${counted(number, "letter")}, boxed in red. ` : "";
  $("p", holder).textContent = `${doubt}To correct a letter, pick it in the grid and type.`;
}

/** Select a cell's letter in the text that it was read from, so that typing replaces it. */
export function selectLetter(box, name, tile) {
  const [row, column] = placeOf(name);
  const lines = box.value.split("\n");
  const found = [...(lines[row - 1] ?? "").matchAll(/\S+/g)][column - 1];
  if (found?.[0] !== tile) return;
  const start = lines.slice(0, row - 1).reduce((sum, line) => sum + line.length + 1, found.index);
  box.focus({ preventScroll: true });
  box.setSelectionRange(start, start + tile.length);
}
