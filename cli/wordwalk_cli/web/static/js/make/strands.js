// A new Strands board. Its answer stays hidden until it is asked for.

import { $, announce, colour, onClick } from "../../player/dom.js";
import { GridView } from "../../player/grid-view.js";
import { go } from "../address.js";
import { attempt, valuesOf } from "../forms.js";
import { channel, unlessRefused, upload } from "../server.js";
import { Workshop } from "./workshop.js";

const [view, toggle] = [new GridView($("#made-strands")), $("#show-strands")];
const workshop = new Workshop("make-strands", "strands", "strands", (made) => {
  view.setRows(made.rows);
  showAnswer(false);
  announce("The board is ready.");
});
const [{ form }, ask] = [workshop.draft, channel()];

export const show = (params) => workshop.show(params);

function showAnswer(isShown) {
  const paths = isShown ? workshop.made.paths : [];
  toggle.ariaPressed = String(isShown);
  view.showPaths(
    paths.map((cells, n) => ({ cells, kind: n ? colour(workshop.made.colours[n]) : "spangram" })),
  );
}

async function countLetters() {
  $("#letters-so-far").textContent = (await ask("make/letters", valuesOf(form))).line;
}

toggle.addEventListener("click", () => showAnswer(toggle.ariaPressed !== "true"));
for (const type of ["input", "filled"]) {
  form.addEventListener(type, () => unlessRefused(countLetters, () => {}));
}
onClick("#play-strands", () =>
  attempt(form, async () => {
    go("strands", { file: await upload(new Blob([JSON.stringify(workshop.made)]), "board.json") });
  }),
);
