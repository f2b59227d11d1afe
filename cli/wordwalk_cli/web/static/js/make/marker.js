// Marking cells of a grid: by dragging, by tapping one after another, or by arrows and Enter.

import { announce } from "../dom.js";
import { cellName, placeOf } from "../grid-view.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const CORE = 0.42; // Of a cell. A diagonal drag must not pick up the corners that it cuts.

export class Marker {
  /** `claim` says whether the marked cells are a word. */
  constructor(view, onChange, claim) {
    Object.assign(this, { view, onChange, claim, cells: [] });
  }

  /** If words may bend, every cell on the way is marked; if not, only the two ends. */
  start({ bends }) {
    const { table, cells } = this.view;
    Object.assign(this, { bends, cells: [], pressed: null, cursor: null });
    this.#moveTo([...cells.keys()].find((name) => cells.get(name).textContent));
    table.setAttribute("aria-describedby", "search-help");
    table.addEventListener("pointerdown", (event) => this.#press(event));
    table.addEventListener("pointermove", (event) => this.#drag(event));
    table.addEventListener("pointerup", () => this.#release());
    table.addEventListener("pointercancel", () => this.#set([], (this.pressed = null)));
    table.addEventListener("keydown", (event) => this.#key(event));
  }

  #press(event) {
    this.pressed = event.isPrimary && event.button === 0 ? this.view.cellAt(event) : null;
    this.dragged = false;
    if (this.pressed) this.view.table.setPointerCapture(event.pointerId);
  }

  #drag(event) {
    const cell = this.pressed && this.view.cellAt(event, this.bends ? CORE : 1);
    if (!cell || (cell === this.pressed && !this.dragged)) return;
    if (!this.dragged) [this.dragged, this.cells] = [true, [this.pressed]];
    this.#set(this.bends ? this.#through(cell) : [this.pressed, cell]);
  }

  #release() {
    if (!this.pressed) return;
    this.#moveTo(this.pressed);
    if (this.dragged) this.#finish();
    else this.#pick(this.pressed);
    this.pressed = null;
  }

  /** Going back to a marked cell unmarks those after it. */
  #through(cell) {
    const index = this.cells.indexOf(cell);
    return index < 0 ? [...this.cells, cell] : this.cells.slice(0, index + 1);
  }

  #pick(cell) {
    this.#set(cell === this.cells.at(-1) ? [] : this.#through(cell));
    announce(
      `Marked: ${this.cells.map((name) => this.view.cells.get(name).textContent).join(" ") || "nothing"}`,
    );
    if (!this.bends && this.cells.length === 2) this.#finish();
    else if (this.bends && this.claim(this.cells)) this.#set([]);
  }

  #finish() {
    if (!this.claim(this.cells)) announce("That is not one of the words left.");
    this.#set([]);
  }

  #set(cells) {
    this.cells = cells;
    this.onChange();
  }

  #key(event) {
    const [[row, column], arrow] = [placeOf(this.cursor), ARROWS[event.key]];
    if (arrow) this.#moveTo(cellName(row + arrow[0], column + arrow[1])).focus();
    else if (event.key === "Escape") this.#set([]);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (this.view.cells.get(this.cursor).textContent) this.#pick(this.cursor);
    event.preventDefault();
  }

  /** One cell at a time is the grid's tab stop. */
  #moveTo(name) {
    const { cells } = this.view;
    if (cells.has(name)) {
      cells.get(this.cursor)?.removeAttribute("tabindex");
      cells.get((this.cursor = name)).tabIndex = 0;
    }
    return cells.get(this.cursor);
  }
}
