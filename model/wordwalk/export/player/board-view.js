// A Letter Boxed board: letters over a drawing of its outline and of the words.

import { button, colour, html, svg } from "./dom.js";
import { say } from "./language.js";

const SIDES = [say("top side"), say("right side"), say("bottom side"), say("left side")];
const LARGEST_LETTER = 0.16; // Of the board's width.

export class BoardView {
  /** With `onPick`, the letters are buttons. */
  constructor(holder, onPick = null) {
    this.holder = holder;
    this.onPick = onPick;
    this.letters = new Map();
    holder.classList.add("board");
    holder.role = onPick ? "group" : "img";
  }

  setBoard({ corners, letters, typed }) {
    this.typed = typed;
    const name = say("Board: {sides}", { sides: sidesOf(letters).join("; ") });
    if (this.holder.ariaLabel === name) return; // Keep the focus where it is.
    const extent = [0, 1].map((axis) => Math.max(...corners.map((corner) => corner[axis])));
    const size = Math.min(0.9 * closestGap(letters), LARGEST_LETTER * Math.max(...extent));
    const [width, height] = extent.map((length) => length + 1.25 * size);
    const margin = 0.625 * size;

    this.words = svg("g");
    this.draft = svg("g", { class: "draft" });
    const frame = { viewBox: `${-margin} ${-margin} ${width} ${height}`, "aria-hidden": true };
    const outline = svg("polygon", { class: "outline", points: corners.join(" ") });
    const drawing = svg("svg", frame, outline, this.words, this.draft);
    this.letters = new Map(letters.map((given) => [given.letter, { ...given }]));
    for (const spot of this.letters.values()) {
      spot.sideName =
        corners.length === 4 ? SIDES[spot.side] : say("side {number}", { number: spot.side + 1 });
      spot.element = this.#letterElement(spot);
      spot.element.style.left = `${(100 * (spot.at[0] + margin)) / width}%`;
      spot.element.style.top = `${(100 * (spot.at[1] + margin)) / height}%`;
    }
    this.holder.ariaLabel = name;
    this.holder.style.setProperty("--letter", `${(100 * size) / width}cqw`);
    this.holder.replaceChildren(drawing, ...[...this.letters.values()].map((s) => s.element));
    this.showWalks([]);
  }

  #letterElement({ letter, shown }) {
    if (!this.onPick) return html("span", { class: "letter" }, shown);
    return button({ class: "letter" }, (event) => this.onPick(letter, event), shown);
  }

  /** Whole words, each in its colour. `traced` draws them step by step. */
  showWalks(walks, { traced = false } = {}) {
    const steps = walks.flatMap((walk, n) => this.#steps([...walk]).map((step) => [step, n]));
    const lines = steps.map(([step, n], order) => {
      const line = segment(step, `${colour(n)} ${traced ? "traced" : ""}`);
      line.style.setProperty("--order", order * Math.min(1, 16 / steps.length));
      return line;
    });
    this.words.replaceChildren(...lines);
    for (const { letter, shown, sideName, element } of this.letters.values()) {
      const first = walks.findIndex((walk) => walk.includes(letter));
      element.className = `letter ${first < 0 ? "" : `used ${colour(first)}`}`;
      element.classList.toggle("start", traced && Boolean(walks[0]?.startsWith(letter)));
      const used = first < 0 ? [] : [say("used")];
      if (this.onPick) element.ariaLabel = [shown, sideName, ...used].join(", ");
    }
  }

  /** The word being typed. Only the `allowed` letters can be picked next; null allows all. */
  showDraft(typed, allowed) {
    const kindOf = ([from, to]) => (from.next.includes(to.letter) ? "" : "illegal");
    this.draft.replaceChildren(...this.#steps(typed).map((step) => segment(step, kindOf(step))));
    this.holder.classList.toggle("drafting", typed.length > 1);
    for (const { letter, element } of this.letters.values()) {
      element.classList.toggle("drafted", typed.includes(letter));
      element.classList.toggle("tip", typed.at(-1) === letter);
      element.ariaDisabled = String(allowed !== null && !allowed.includes(letter));
    }
  }

  /** The board's letters that some typing stands for, as far as it has them. */
  lettersIn(text) {
    return [...text.normalize()].flatMap((character) => [...(this.typed[character] ?? "")]);
  }

  #steps(letters) {
    const spots = letters.map((letter) => this.letters.get(letter));
    return spots.slice(1).map((spot, n) => [spots[n], spot]);
  }
}

function segment([from, to], kind) {
  return svg("polyline", { class: `step ${kind}`, points: `${from.at} ${to.at}`, pathLength: 1 });
}

function closestGap(letters) {
  const gap = (a, b) => Math.hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]);
  return Math.min(...letters.flatMap((a, n) => letters.slice(n + 1).map((b) => gap(a, b))));
}

export function sidesOf(letters, between = " ") {
  const sides = [];
  for (const { side, shown } of letters) sides[side] = [...(sides[side] ?? []), shown];
  return sides.map((side) => side.join(between));
}
