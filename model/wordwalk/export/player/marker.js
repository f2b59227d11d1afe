// Marking cells of a grid: by dragging, by tapping one after another, or by arrows and Enter.

import { announce } from "./dom.js";
import { cellName, placeOf } from "./grid-view.js";
import { say } from "./language.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const CORE = 0.42; // Of a cell. A diagonal drag must not pick up the corners that it cuts.

export class Marker {
  cells = [];
  #pressed = null;
  #isDragged = false;
  #cursor = null;
  #bends = false;
  #snaps = false;
  #touches = false;

  /** `claim` says whether the marked cells are a word. `onMiss` gets those that are none. */
  constructor(view, onChange, claim, onMiss) {
    this.view = view;
    this.onChange = onChange;
    this.claim = claim;
    this.onMiss = onMiss;
  }

  /**
   * If words may bend, every cell on the way is marked; if not, only the two ends.
   * With `snaps`, a drag keeps to the nearest row, column or diagonal. With `touches`, a cell
   * that is not next to the last begins a new word.
   */
  start({ bends, snaps = !bends, touches = false }) {
    const { table, cells } = this.view;
    [this.#bends, this.#snaps, this.#touches, this.cells] = [bends, snaps, touches, []];
    this.#pressed = this.#cursor = null;
    this.#moveTo([...cells.keys()].find((name) => this.view.tile(name)));
    table.addEventListener("pointerdown", (event) => this.#press(event));
    table.addEventListener("pointermove", (event) => this.#drag(event));
    table.addEventListener("pointerup", () => this.#release());
    table.addEventListener("pointercancel", () => this.#cancel());
    table.addEventListener("keydown", (event) => this.#key(event));
  }

  #press(event) {
    this.#pressed = event.isPrimary && event.button === 0 ? this.view.cellAt(event) : null;
    this.#isDragged = false;
    if (this.#pressed) this.view.table.setPointerCapture(event.pointerId);
  }

  #drag(event) {
    // On a large grid a finger moves the grid, and the first letter stays marked meanwhile.
    if (!this.#pressed || (event.pointerType === "touch" && this.view.isLarge)) return;
    const cell = this.#snaps
      ? this.#inLine(this.view.pointAt(event))
      : this.view.cellAt(event, this.#bends ? CORE : 1);
    if (!cell || (cell === this.#pressed && !this.#isDragged)) return;
    if (!this.#isDragged) [this.#isDragged, this.cells] = [true, [this.#pressed]];
    this.#set(this.#bends ? this.#through(cell) : [this.#pressed, cell]);
  }

  /** The cell nearest to a point, of those in line with the pressed one. */
  #inLine([y, x]) {
    const [row, column] = placeOf(this.#pressed);
    const angle = (Math.round(Math.atan2(y - row, x - column) / (Math.PI / 4)) * Math.PI) / 4;
    const [down, across] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
    const along = ((y - row) * down + (x - column) * across) / (down ** 2 + across ** 2);
    const at = (steps) => cellName(row + steps * down, column + steps * across);
    let steps = 0;
    while (steps + 0.5 < along && this.view.tile(at(steps + 1))) steps++;
    return at(steps);
  }

  #release() {
    if (!this.#pressed) return;
    this.#moveTo(this.#pressed);
    if (this.#isDragged) this.#finish();
    else this.#pick(this.#pressed);
    this.#pressed = null;
  }

  #cancel() {
    this.#pressed = null;
    if (this.#isDragged) this.#set([]);
  }

  /** Going back to a marked cell unmarks those after it. */
  #through(cell) {
    const index = this.cells.indexOf(cell);
    return index < 0 ? [...this.cells, cell] : this.cells.slice(0, index + 1);
  }

  #pick(cell) {
    const last = placeOf(this.cells.at(-1) ?? cell);
    const isFar = placeOf(cell).some((at, axis) => Math.abs(at - last[axis]) > 1);
    if (this.#touches && isFar && !this.cells.includes(cell)) this.cells = [];
    this.#set(cell === this.cells.at(-1) ? [] : this.#through(cell));
    const letters = this.cells.map((name) => this.view.tile(name)).join(" ") || say("nothing");
    announce(say("Marked: {letters}", { letters }));
    if (!this.#bends && this.cells.length === 2) this.#finish();
    else if (this.claim(this.cells, false)) this.#set([]);
  }

  #finish() {
    if (new Set(this.cells).size > 1 && !this.claim(this.cells, true)) this.onMiss(this.cells);
    this.#set([]);
  }

  #set(cells) {
    this.cells = cells;
    this.onChange();
  }

  #key(event) {
    const [[row, column], arrow] = [placeOf(this.#cursor), ARROWS[event.key]];
    if (arrow) this.#moveTo(cellName(row + arrow[0], column + arrow[1])).focus();
    else if (event.key === "Escape") this.#set([]);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (this.view.tile(this.#cursor)) this.#pick(this.#cursor);
    event.preventDefault();
  }

  /** One cell at a time is the grid's tab stop. */
  #moveTo(name) {
    const { cells } = this.view;
    if (cells.has(name)) {
      cells.get(this.#cursor)?.removeAttribute("tabindex");
      this.#cursor = name;
      cells.get(name).tabIndex = 0;
    }
    return cells.get(this.#cursor);
  }
}
