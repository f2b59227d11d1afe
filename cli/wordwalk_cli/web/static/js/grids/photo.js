// The picture that a grid was read from: its doubts, its words, and a close look at one cell.

import { $, $$, counted, onClick, sentence } from "../../player/dom.js";
import { onSubmit } from "../../player/errors.js";
import { placeOf } from "../../player/grid-view.js";
import { receive } from "../arrivals.js";
import { channel, unlessRefused } from "../server.js";

const [holder, pages, correction] = [$("#photo"), $("#pdf-page"), $("#correction")];
const [askDoubts, askPicture, askCell] = [channel(), channel(), channel()];

let shown, correct;

/** `values` are the form's, and the words in `find` are ringed if there are `colours` for them. */
export function showPhoto(values, view) {
  shown = values;
  askDoubts.cancel();
  askPicture.cancel();
  holder.hidden = !values?.picture;
  correction.hidden = true;
  if (holder.hidden) return;
  [pages.hidden, pages.elements.page.value] = [!values.page, values.page];
  const work = async () => {
    markDoubts((await askDoubts("picture", values)).unsure, view);
    await paint(holder, await askPicture("picture/file", { ...values, preview: 1 }));
  };
  unlessRefused(work, (refusal) => {
    $("canvas", holder).hidden = true;
    $("p", holder).textContent = sentence(refusal.message);
  });
}

async function paint(root, { blob }) {
  const [canvas, picture] = [$("canvas", root), await createImageBitmap(blob)];
  [canvas.width, canvas.height, canvas.hidden] = [picture.width, picture.height, false];
  canvas.getContext("2d").drawImage(picture, 0, 0);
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

/** Offer to change a cell, or to fill a hole. `onCorrected` gets the grid's new text. */
export function offerCorrection(view, name, onCorrected) {
  const [[row, column], box] = [placeOf(name), correction.elements.tile];
  correct = () => {
    const tileAt = (cell) =>
      (cell === name ? box.value.replace(/\s/g, "") : view.tile(cell)) || ".";
    const ends = (n) => ((n + 1) % view.width ? " " : "\n");
    onCorrected([...view.cells.keys()].map((cell, n) => tileAt(cell) + ends(n)).join(""));
  };
  [box.value, correction.hidden, $("canvas", correction).hidden] = [view.tile(name), false, true];
  box.select();
  correction.scrollIntoView({ block: "nearest" });
  const look = async () =>
    paint(correction, await askCell("picture/cell", { ...shown, row, column }));
  unlessRefused(look, () => {});
}

onSubmit(correction, () => correct());
$("[type=button]", correction).addEventListener("click", () => {
  correction.hidden = true;
});
onSubmit(pages, () => receive([shown.picture], pages, { page: pages.elements.page.value }));
onClick("#enlarge", ({ target }) => {
  target.ariaPressed = String(target.ariaPressed !== "true");
});
