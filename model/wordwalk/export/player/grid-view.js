// A grid of tiles, with paths drawn behind the letters. A cell is named as in `r2c3`.

import { html, svg } from "./dom.js";
import { say } from "./language.js";

export const cellName = (row, column) => `r${row}c${column}`;
export const placeOf = (name) => name.match(/\d+/g).map(Number);

const LARGEST_TILED = 12; // Larger grids read better as bare letters.
const WIDEST_IN_A_COLUMN = 24; // A wider grid takes room from the form beside it.

export class GridView {
  cells = new Map();
  lit = [];
  height = 0;
  width = 0;
  /** It does not all fit on the screen, so a finger must be able to move it. */
  isLarge = false;

  constructor(holder) {
    this.holder = holder;
    holder.classList.add("grid-holder");
    new ResizeObserver(() => requestAnimationFrame(() => this.#measure())).observe(holder);
  }

  #measure() {
    const { scrollWidth, clientWidth, scrollHeight } = this.holder;
    this.isLarge = scrollWidth > clientWidth + 1 || scrollHeight > 0.8 * innerHeight;
    this.holder.classList.toggle("large", this.isLarge);
  }

  tile(name) {
    return this.cells.get(name)?.textContent ?? "";
  }

  /** `playable` makes it a grid to move about in, and not a table to read. */
  setRows(rows, { playable = false } = {}) {
    [this.height, this.width, this.cells] = [rows.length, rows[0].length, new Map()];
    const cellOf = (tile, row, column) => {
      const cell = html("div", { role: playable ? "gridcell" : "cell" }, tile);
      cell.classList.toggle("hole", !tile);
      const letters = tile.replace(/\p{M}/gu, "").length;
      if (letters > 1) cell.style.setProperty("--letters", letters);
      this.cells.set(cellName(row, column), cell);
      return cell;
    };
    const lines = rows.map((tiles, r) =>
      html("div", { role: "row" }, ...tiles.map((tile, c) => cellOf(tile, r + 1, c + 1))),
    );
    const role = playable ? "grid" : "table";
    this.table = html("div", { role, "aria-label": say("Letters") }, ...lines);
    const viewBox = `0.5 0.5 ${this.width} ${this.height}`;
    this.drawing = svg("svg", { viewBox, "aria-hidden": true });
    const frame = html("div", { class: "grid" }, this.drawing, this.table);
    const isSmall = Math.max(this.height, this.width) <= LARGEST_TILED;
    frame.classList.toggle("tiled", isSmall && !playable);
    frame.classList.toggle("wide", this.width > WIDEST_IN_A_COLUMN);
    frame.style.setProperty("--rows", String(this.height));
    frame.style.setProperty("--columns", String(this.width));
    this.holder.replaceChildren(frame);
    this.#measure();
    if (playable) this.holder.scrollLeft = (this.holder.scrollWidth - this.holder.clientWidth) / 2;
  }

  clear() {
    this.holder.replaceChildren();
  }

  /** Each of `paths` has its `cells` and a `kind`. A step that is not one of `moves` has wrapped. */
  showPaths(paths, moves = null) {
    const ends = ["marking", "miss"]; // These may be only a word's two ends.
    const bandOf = ({ cells, kind }) => band(cells, kind, !ends.includes(kind) && moves);
    this.drawing.replaceChildren(...paths.filter(({ cells }) => cells?.length).map(bandOf));
  }

  /** Number the cells of one path, and bring it into view if the grid scrolls. */
  numberCells(cells) {
    for (const cell of this.lit) delete cell.dataset.steps;
    this.lit = cells.map((name) => this.cells.get(name));
    this.lit.forEach((cell, n) => {
      cell.dataset.steps = [cell.dataset.steps, n + 1].filter(Boolean).join(",");
    });
    if (!cells.length) return;
    const [cell, view] = [this.lit[0], this.holder].map((part) => part.getBoundingClientRect());
    this.holder.scrollBy(cell.x - view.x - view.width / 2, cell.y - view.y - view.height / 2);
  }

  /** A pointer's row and column, with fractions. */
  pointAt({ clientX, clientY }) {
    const box = this.table.getBoundingClientRect();
    const y = ((clientY - box.top) / box.height) * this.height + 0.5;
    return [y, ((clientX - box.left) / box.width) * this.width + 0.5];
  }

  /** The name of the cell or hole under a pointer. */
  nameAt(event) {
    const [y, x] = this.pointAt(event);
    return cellName(Math.round(y), Math.round(x));
  }

  /** The cell under a pointer, if the pointer is within `reach` cells of its centre. */
  cellAt(event, reach = 1) {
    const [[y, x], name] = [this.pointAt(event), this.nameAt(event)];
    const isNear = Math.hypot(y - Math.round(y), x - Math.round(x)) <= reach;
    return isNear && this.tile(name) ? name : null;
  }
}

function band(cells, kind, moves) {
  const places = cells.map(placeOf);
  const isMove = (from, to) =>
    !moves || moves.some(([d, a]) => from[0] + d === to[0] && from[1] + a === to[1]);
  let [steps, jumps] = ["", ""];
  places.forEach((to, n) => {
    const from = places[n - 1];
    const isJoined = from && isMove(from, to);
    steps += `${isJoined ? "L" : "M"}${to[1]} ${to[0]}h0`;
    if (from && !isJoined) jumps += `M${from[1]} ${from[0]}L${to[1]} ${to[0]}`;
  });
  const start = svg("circle", { cx: places[0][1], cy: places[0][0], r: 0.4 });
  const lines = [svg("path", { d: steps }), svg("path", { class: "jump", d: jumps })];
  return svg("g", { class: `band ${kind}` }, ...lines, start);
}
