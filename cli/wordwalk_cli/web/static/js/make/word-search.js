// A new word search, to be solved on the screen. The server says where each word can be seen.

import { listIn } from "../address.js";
import { $, announce, colour, html } from "../dom.js";
import { GridView } from "../grid-view.js";
import { Marker } from "./marker.js";
import { Workshop } from "./workshop.js";

const HOW = {
  straight: "Drag along it, or pick its first and last letters.",
  boggle: "Drag along it, or pick its letters in turn.",
};

const view = new GridView($("#search-grid"));
const marker = new Marker(view, draw, claim);
const keyToggle = $("#show-key");
const workshop = new Workshop("make", "grid", "word-search", display);

let made;
let found; // For the number of each word that is found, the number of its place.

export const show = (params) => workshop.show(params);

function display(given, params) {
  made = given;
  const pairs = listIn(params.found).map((pair) => [...pair.split("."), 0].slice(0, 2).map(Number));
  found = new Map(pairs.filter(([word, place]) => made.places[word]?.[place]));
  keyToggle.ariaPressed = "false";
  $("#search-help").textContent = `${made.instructions} ${HOW[made.rule]}`;
  view.setRows(made.rows, { playable: true });
  marker.start({ bends: made.rule !== "straight" });
  showBank();
  announce(`A word search of ${view.height} rows and ${view.width} columns is ready.`);
}

/** Whether the marked cells are a word, from either end. A straight one is marked by its ends. */
function claim(marked) {
  const marksOf = (cells) => (made.rule === "straight" ? [cells[0], cells.at(-1)] : cells);
  const readings = [marked, marked.toReversed()].map(String);
  const matches = made.places
    .map((places, word) => [
      word,
      places.findIndex((cells) => readings.includes(String(marksOf(cells)))),
    ])
    .filter(([word, place]) => place >= 0 && !found.has(word));
  if (!matches.length) return false;
  for (const [word, place] of matches) found.set(word, place);
  workshop.record({
    found: [...found].map(([word, place]) => (place ? `${word}.${place}` : word)).join(","),
  });
  showBank();
  announce(
    `Found ${matches.map(([word]) => made.words[word])}. ${$("#search-standing").textContent}`,
  );
  return true;
}

function draw() {
  const hidden =
    keyToggle.ariaPressed === "true" ? [...made.words.keys()].filter((n) => !found.has(n)) : [];
  view.showPaths([
    ...hidden.map((word) => ({ cells: made.places[word][0], kind: "key" })),
    ...[...found].map(([word, place]) => ({ cells: made.places[word][place], kind: colour(word) })),
    ...(marker.cells.length ? [{ cells: marker.cells, kind: "marking" }] : []),
  ]);
}

function showBank() {
  const entries = made.words.map((word, n) => {
    const said = found.has(n) ? [html("span", { class: "unseen" }, " (found)")] : [];
    return html("li", { class: found.has(n) ? `found ${colour(n)}` : "" }, word, ...said);
  });
  $("#bank").replaceChildren(...entries.sort((a, b) => a.textContent.localeCompare(b.textContent)));
  const isDone = found.size === made.words.length;
  $("#search-standing").textContent = isDone
    ? "You found them all!"
    : `${found.size} of ${made.words.length} found`;
  $("#search-standing").classList.toggle("done", isDone);
  draw();
}

keyToggle.addEventListener("click", () => {
  keyToggle.ariaPressed = String(keyToggle.ariaPressed !== "true");
  draw();
  const key = made.key.map(({ word, path }) => `${word}, ${path[0]} to ${path.at(-1)}`);
  if (keyToggle.ariaPressed === "true") announce(key.join(". "));
});
