// A word search, to be solved on the screen. wordwalk has said where each word can be seen.

import { $, announce, colour, fitColumns, html } from "./dom.js";
import { GridView } from "./grid-view.js";
import { say } from "./language.js";
import { Marker } from "./marker.js";

const MISS_SHOWN = 1200; // Milliseconds.

export class Player {
  #view = new GridView($("#search-grid"));
  #marker = new Marker(
    this.#view,
    () => this.#draw(),
    (cells) => this.#claim(cells),
    (cells) => this.#miss(cells),
  );
  #made;
  #bank;
  /** For the number of each word that is found, the number of its place. */
  #found = new Map();
  #missed = [];
  #missTimer;
  #isKeyShown = false;

  /** `onProgress` gets the words found, as text that `start` takes back. */
  constructor(onProgress) {
    this.onProgress = onProgress;
  }

  start(made, bank, progress = "") {
    this.#made = made;
    const pairs = progress.split(",").map((pair) => [...pair.split("."), 0].slice(0, 2));
    const known = pairs.filter(([word, place]) => made.places[word]?.[place]);
    this.#found = new Map(known.map(([word, place]) => [Number(word), Number(place)]));
    [this.#isKeyShown, this.#missed] = [false, []];
    this.#view.setRows(made.rows, { playable: true });
    this.#view.table.setAttribute("aria-describedby", "search-help");
    const isByCompass = !made.wrap && made.moves.flat().every((step) => Math.abs(step) <= 1);
    const bends = made.rule !== "straight";
    this.#marker.start({ bends, snaps: !bends && isByCompass, touches: bends && isByCompass });
    this.setBank(bank);
  }

  /** List the words, their clues, their first letters or nothing. */
  setBank(name) {
    const { instructions, own_instructions, how, language, banks } = this.#made;
    name = name in banks ? name : this.#made.usual_bank;
    this.#bank = banks[name];
    const ours = [instructions, how, ...this.#bank.remarks].join(" ");
    $("#search-help").textContent = own_instructions ?? ours;
    $("#search-help").lang = language;
    $("#bank").classList.toggle("clues", name === "clues");
    this.#showBank();
  }

  showKey(isShown) {
    this.#isKeyShown = isShown;
    this.#showBank();
  }

  /** Whether the marked cells are a word, from either end. A straight one is marked by its ends. */
  #claim(marked) {
    const { rule, places, words } = this.#made;
    const marksOf = (cells) =>
      String(rule === "straight" && cells[1] ? [cells[0], cells.at(-1)] : cells);
    const readings = [marked, [...marked].reverse()].map(String);
    const matches = places
      .map((own, word) => [word, own.findIndex((cells) => readings.includes(marksOf(cells)))])
      .filter(([word, place]) => place >= 0 && !this.#found.has(word));
    if (!matches.length) return false;
    for (const [word, place] of matches) this.#found.set(word, place);
    this.onProgress([...this.#found].map(([word, at]) => (at ? `${word}.${at}` : word)).join());
    this.#missed = [];
    this.#showBank();
    const message = this.#isDone ? $("#message").textContent : "";
    const standing = `${$("#search-standing").textContent} ${message}`.trim();
    announce(`${say("Found {word}.", { word: matches.map(([word]) => words[word]) })} ${standing}`);
    return true;
  }

  #miss(cells) {
    this.#missed = cells;
    announce(say("That is not one of the words left."));
    clearTimeout(this.#missTimer);
    this.#missTimer = setTimeout(() => {
      this.#missed = [];
      this.#draw();
    }, MISS_SHOWN);
  }

  #draw() {
    const { places } = this.#made;
    const hidden = places.filter((_, word) => this.#isKeyShown && !this.#found.has(word));
    const shownMessage = this.#isDone || this.#isKeyShown ? this.#made.message_cells : [];
    const paths = [
      ...hidden.map(([cells]) => ({ cells, kind: "key" })),
      ...[...this.#found].map(([n, at]) => ({ cells: places[n][at], kind: this.#colour(n) })),
      ...shownMessage.map((cell) => ({ cells: [cell], kind: "message" })),
      { cells: this.#missed, kind: "miss" },
      { cells: this.#marker.cells, kind: "marking" },
    ];
    this.#view.showPaths(paths, this.#made.wrap ? this.#made.moves : null);
  }

  #colour(word) {
    return this.#made.has_spangram && !word ? "spangram" : colour(this.#made.colours[word]);
  }

  get #isDone() {
    return this.#found.size === this.#made.words.length;
  }

  #showBank() {
    const [{ words, message, message_blanks }, { entries }] = [this.#made, this.#bank];
    const isDone = this.#isDone;
    const items = entries.flatMap(([n, text]) => {
      const isFound = this.#found.has(n);
      if (!isFound && !this.#isKeyShown) return text ? [html("li", {}, text)] : [];
      const isClue = $("#bank").matches(".clues");
      const word = isClue ? [html("span", {}, text), " ", html("b", {}, words[n])] : [words[n]];
      const said = isFound ? [html("span", { class: "unseen" }, ` (${say("found")})`)] : [];
      return [html("li", { class: isFound ? `found ${this.#colour(n)}` : "" }, ...word, ...said)];
    });
    $("#bank").replaceChildren(...items);
    fitColumns($("#bank"), [...words, ...entries.map(([, text]) => text.slice(0, 24))]);
    $("#message").textContent = isDone || this.#isKeyShown ? message : message_blanks;
    $("#message").classList.toggle("done", isDone);
    $("#search-standing").textContent = isDone
      ? say("You found them all!")
      : say("{found} of {all} found", { found: this.#found.size, all: words.length });
    $("#search-standing").classList.toggle("done", isDone);
    this.#draw();
  }
}
