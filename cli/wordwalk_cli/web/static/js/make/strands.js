// A new Strands board. Its answer stays hidden until it is asked for.

import { $, announce, colour } from "../../player/dom.js";
import { GridView } from "../../player/grid-view.js";
import { go } from "../address.js";
import { attempt } from "../forms.js";
import { upload } from "../server.js";
import { Workshop } from "./workshop.js";

const [view, toggle] = [new GridView($("#made-strands")), $("#show-strands")];
const workshop = new Workshop("make-strands", "strands", "strands", (made) => {
  view.setRows(made.rows);
  showAnswer(false);
  announce("The board is ready.");
});
const { form } = workshop.draft;

export const show = (params) => workshop.show(params);

function showAnswer(isShown) {
  const paths = isShown ? workshop.made.paths : [];
  toggle.ariaPressed = String(isShown);
  view.showPaths(paths.map((cells, n) => ({ cells, kind: n ? colour(0) : "spangram" })));
}

toggle.addEventListener("click", () => showAnswer(toggle.ariaPressed !== "true"));
for (const type of ["input", "filled"]) {
  form.addEventListener(type, () => {
    const { spangram, words, rows, columns } = form.elements;
    const letters = (spangram.value + words.value).match(/[\p{L}\p{N}]/gu)?.length ?? 0;
    const cells = [rows, columns].map((box) => Number(box.value) || Number(box.placeholder));
    $("#letters-so-far").textContent = `${letters} letters, of ${cells[0] * cells[1]}`;
  });
}
$("#play-strands").addEventListener("click", () =>
  attempt(form, async () => {
    go("strands", { file: await upload(new Blob([JSON.stringify(workshop.made)]), "board.json") });
  }),
);
