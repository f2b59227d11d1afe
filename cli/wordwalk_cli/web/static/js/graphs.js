// The graph of a board, of its words or of a grid.

import { pick, record } from "./address.js";
import { gameIn } from "./boxed/views.js";
import { $, $$, announce, counted, reveal, showLines, svg } from "./dom.js";
import { save } from "./files.js";
import { attempt, fill, onSubmit, valuesOf } from "./forms.js";
import { showMade } from "./sections.js";
import { channel } from "./server.js";

const section = $("#graphs");
const form = $("#graph-form");
const downloads = $("[data-download]", section);
const [ask, fetchFile] = [channel(), channel()];

let drawn;

/** The graph of the puzzle in another area's address, if it has one. */
export function paramsFor(params) {
  if (params.board) return { kind: "board", ...gameIn(params) };
  const find = params.find || params.word;
  return (
    params.grid && {
      kind: "grid",
      ...pick(params, "grid", "rule", "moves", "wrap", "accents"),
      find,
    }
  );
}

export function show(params) {
  fill(form, params);
  draw();
}

async function draw() {
  const kind = form.elements.kind.value;
  for (const fields of $$("[data-kinds]", form)) {
    fields.hidden = !fields.dataset.kinds.split(" ").includes(kind);
  }
  ask.cancel();
  showMade(section, false);
  showLines($(".stack > .notes", section), []);
  const asked = valuesOf(form);
  if (!asked[kind === "grid" ? "grid" : "board"]) return false;
  return attempt(form, async () => display(await ask("graph", asked), asked));
}

function display({ svg: text, links, nodes, edges, notes }, asked) {
  drawn = asked;
  // wordwalk escapes the text in its pictures, and the page's policy would stop any script.
  const picture = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  const gap = asked.kind === "grid" ? 17 : 10;
  picture.append(svg("path", { class: "links", d: links.map((ends) => line(ends, gap)).join("") }));
  $("#graph-picture").replaceChildren(picture);
  $("#every-edge").hidden = !links.length;
  $("#graph-facts").textContent = `${counted(nodes, "node")} and ${counted(edges, "edge")}`;
  showLines($(".stack > .notes", section), notes);
  showMade(section, true);
  announce($("#graph-facts").textContent);
  return true;
}

/** It stops short of the letter at each end. */
function line([[x1, y1], [x2, y2]], gap) {
  const share = gap / Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [(x2 - x1) * share, (y2 - y1) * share];
  return `M${x1 + dx} ${y1 + dy}L${x2 - dx} ${y2 - dy}`;
}

function submit() {
  record("graphs", valuesOf(form));
  return draw();
}

onSubmit(form, async () => (await submit()) && reveal($(".stage", section)));
form.addEventListener(
  "change",
  (event) => event.target.matches("[type=radio], [type=checkbox]") && submit(),
);
form.elements.board.addEventListener("input", () => {
  form.elements.file.value = form.elements.accept.value = ""; // They came with the other board.
});
onSubmit(downloads, ({ value: format }) =>
  attempt(downloads, async () =>
    save(await fetchFile("graph/file", { ...drawn, format }), `${drawn.kind}.${format}`),
  ),
);
