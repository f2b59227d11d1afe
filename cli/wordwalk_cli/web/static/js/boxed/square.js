// Twelve boxes around a square, which are typed into as if they were one field.

import { $$ } from "../../player/dom.js";
import { kept } from "../../player/kept.js";

const SIDE = 3;
export const lettersOf = (text) => text.normalize().match(/[\p{L}\p{M}]/gu) ?? [];

/** A square that was copied as it is drawn has a letter of the left and of the right on each line. */
export function withSidesInOrder(text) {
  const lines = text
    .split("\n")
    .map(lettersOf)
    .filter((line) => line.length);
  if (String(lines.map((line) => line.length)) !== "3,2,2,2,3") return text;
  const [left, right] = [0, 1].map((n) => lines.slice(1, -1).map((line) => line[n]));
  return [lines[0], right, lines[4], left].map((side) => side.join("")).join("-");
}

export class Square {
  #store = kept("square");

  /** `onBoardPasted` gets anything longer than a side, since wordwalk reads boards best. */
  constructor(holder, onBoardPasted, onChange) {
    this.boxes = $$("input", holder);
    this.onChange = onChange;
    this.boxes.forEach((box, index) => {
      box.value = this.#store.get()?.[index] ?? "";
      box.addEventListener("focus", () => box.select());
      box.addEventListener("input", (event) => this.#typed(index, event));
      box.addEventListener("keydown", (event) => this.#moved(index, event));
      box.addEventListener("paste", (event) => {
        const text = event.clipboardData.getData("text").trim();
        event.preventDefault();
        if (lettersOf(text).length > SIDE) onBoardPasted(text);
        else this.#put(index, lettersOf(text));
      });
    });
  }

  sides() {
    return this.boxes.map((box, n) => (n && n % SIDE === 0 ? "-" : "") + box.value).join("");
  }

  setLetters(letters) {
    for (const [n, box] of this.boxes.entries()) box.value = letters[n] ?? "";
    this.#changed();
  }

  /** The boxes that are empty, and those that show the same letter as another. */
  faults() {
    const shown = this.boxes.map((box) => box.value.toLowerCase());
    const isTwin = (letter) => letter && shown.indexOf(letter) !== shown.lastIndexOf(letter);
    return {
      gaps: this.boxes.filter((box) => !box.value),
      twins: this.boxes.filter((_, n) => isTwin(shown[n])),
    };
  }

  #changed() {
    this.#store.set(this.boxes.map((box) => box.value));
    this.onChange();
  }

  #typed(index, event) {
    const box = this.boxes[index];
    const letters = lettersOf(event.data ?? box.value);
    if (letters.length) return this.#put(index, letters);
    if (!event.isComposing) box.value = lettersOf(box.value)[0] ?? ""; // An accent may be coming.
    this.#changed();
  }

  #put(index, letters) {
    for (const [n, box] of this.boxes.slice(index, index + letters.length).entries()) {
      box.value = letters[n];
    }
    this.boxes[index + letters.length]?.focus();
    this.#changed();
  }

  #moved(index, event) {
    const isErasing = event.key === "Backspace" && !this.boxes[index].value;
    const target =
      this.boxes[index + (isErasing ? -1 : { ArrowLeft: -1, ArrowRight: 1 }[event.key])];
    if (!target) return;
    event.preventDefault();
    if (isErasing) target.value = "";
    target.focus();
    if (isErasing) this.#changed();
  }
}
