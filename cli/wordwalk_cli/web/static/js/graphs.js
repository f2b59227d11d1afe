// The graph of a board, of its words or of a grid. wordwalk draws it, as it does the downloads.

import { $, announce, counted, showLines } from "../player/dom.js";
import { onSubmit } from "../player/errors.js";
import { listIn, pick, record } from "./address.js";
import { Draft } from "./drafts.js";
import { download } from "./files.js";
import { attempt, onChosen, valuesOf } from "./forms.js";
import { reveal, showMade } from "./sections.js";
import { channel, nameOf } from "./server.js";

const section = $("#graphs");
const form = $("#graph-form");
const downloads = $("[data-download]", section);
const notes = $(".stack > .notes", section);
const everyEdge = $("#every-edge input");
const draft = new Draft(form, "graphs", section);
const ask = channel();

/** The graph of the puzzle in another area's address, if it has one. */
export function paramsFor(params) {
  if (params.board) {
    const accept = [...listIn(params.accept), ...listIn(params.vouched)].join(",");
    return { kind: "board", ...pick(params, "board", "file", "list", "accents", "words"), accept };
  }
  const find = params.find || params.word;
  const geometry = pick(params, "grid", "game", "rule", "moves", "wrap", "accents");
  return params.grid && { kind: "grid", ...geometry, find };
}

export const settings = () => pick(draft.latest, "plain");

export function show(params) {
  draft.restore(Object.keys(params).length ? params : null);
  draw();
}

async function draw() {
  const asked = draft.asked;
  ask.cancel();
  draft.isShown = false;
  showMade(section, false);
  showLines(notes, []);
  if (!asked[asked.kind === "grid" ? "grid" : "board"]) return false;
  return attempt(form, async () => display(await ask("graph", asked), asked));
}

function display(drawn, { kind = "", file = "", plain = "" }) {
  // wordwalk escapes the text in its pictures, and the page's policy would stop any script.
  const picture = new DOMParser().parseFromString(drawn.svg, "image/svg+xml").documentElement;
  $("#graph-picture").replaceChildren(picture);
  $("#every-edge").hidden = kind === "words";
  everyEdge.checked = !plain;
  const facts = `${counted(drawn.nodes, "node")} and ${counted(drawn.edges, "edge")}`;
  $("#graph-facts").textContent = facts;
  const source = file && kind !== "grid" && `from ${nameOf(file)}; type a board to leave that file`;
  showLines(notes, [source, ...drawn.notes].filter(Boolean));
  showMade(section, true);
  draft.isShown = true;
  announce(facts);
  return true;
}

function submit() {
  draft.settle(valuesOf(form));
  record("graphs", draft.base);
  return draw();
}

onSubmit(form, async () => (await submit()) && reveal($(".stage", section)));
onChosen(form, "select", submit);
form.elements.board.addEventListener("input", () => {
  form.elements.file.value = ""; // It came with the other board.
});
everyEdge.addEventListener("change", async () => {
  form.elements.plain.value = everyEdge.checked ? "" : "1";
  await submit();
  everyEdge.focus({ preventScroll: true });
});
onSubmit(downloads, ({ value: format }) =>
  download(downloads, "graph/file", { ...draft.asked, format }, `${draft.base.kind}.${format}`),
);
