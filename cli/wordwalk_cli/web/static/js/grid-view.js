// A grid of tiles, with paths drawn behind the letters. A cell is named as in `r2c3`.

import { html, svg } from "./dom.js";

export const cellName = (row, column) => `r${row}c${column}`;
export const placeOf = (name) => name.match(/\d+/g).map(Number);

const LARGEST_TILED = 12; // Larger grids read better as bare letters.

export class GridView {
  constructor(holder) {
    Object.assign(this, { holder, cells: new Map(), lit: [] });
    holder.classList.add("grid-holder");
  }

  /** `playable` makes it a grid to move about in, and not a table to read. */
  setRows(rows, { playable = false } = {}) {
    [this.height, this.width, this.cells] = [rows.length, rows[0].length, new Map()];
    const cellOf = (tile, row, column) => {
      const cell = html("div", { role: playable ? "gridcell" : "cell" }, tile);
      cell.classList.toggle("hole", !tile);
      if ([...tile].length > 1) cell.style.setProperty("--letters", [...tile].length);
      this.cells.set(cellName(row, column), cell);
      return cell;
    };
    const lines = rows.map((tiles, r) =>
      html("div", { role: "row" }, ...tiles.map((tile, c) => cellOf(tile, r + 1, c + 1))),
    );
    this.table = html(
      "div",
      { role: playable ? "grid" : "table", "aria-label": "Letters" },
      ...lines,
    );
    this.drawing = svg("svg", {
      viewBox: `0.5 0.5 ${this.width} ${this.height}`,
      "aria-hidden": true,
    });
    const frame = html("div", { class: "grid" }, this.drawing, this.table);
    frame.classList.toggle(
      "tiled",
      !playable && Math.max(this.height, this.width) <= LARGEST_TILED,
    );
    frame.style.setProperty("--rows", this.height);
    frame.style.setProperty("--columns", this.width);
    this.holder.replaceChildren(frame);
  }

  clear() {
    this.holder.replaceChildren();
  }

  /** Each of `paths` has its `cells` and a `kind`. A step that is not one of `moves` has wrapped. */
  showPaths(paths, moves = null) {
    this.drawing.replaceChildren(...paths.map(({ cells, kind }) => band(cells, kind, moves)));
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

  /** The cell under a pointer, if the pointer is within `reach` cells of its centre. */
  cellAt({ clientX, clientY }, reach = 1) {
    const box = this.table.getBoundingClientRect();
    const y = ((clientY - box.top) / box.height) * this.height + 0.5;
    const x = ((clientX - box.left) / box.width) * this.width + 0.5;
    const name = cellName(Math.round(y), Math.round(x));
    const isNear = Math.hypot(y - Math.round(y), x - Math.round(x)) <= reach;
    return isNear && this.cells.get(name)?.textContent ? name : null;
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
  const start = { cx: places[0][1], cy: places[0][0], r: 0.4 };
  const parts = [
    svg("path", { d: steps }),
    svg("path", { class: "jump", d: jumps }),
    svg("circle", start),
  ];
  return svg("g", { class: `band ${kind}` }, ...parts);
}
