// Twelve boxes around a square, which are typed into as if they were one field.

import { $$ } from "../dom.js";

const SIDE = 3;
const lettersOf = (text) => text.normalize().match(/[\p{L}\p{M}]/gu) ?? [];

export class Square {
  /** `onBoardPasted` gets anything longer than a side, since wordwalk reads boards best. */
  constructor(holder, onBoardPasted) {
    this.boxes = $$("input", holder);
    this.boxes.forEach((box, index) => {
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

  /** Go to the first empty box, if there is one. */
  focusGap() {
    const gap = this.boxes.find((box) => !box.value);
    gap?.focus();
    return Boolean(gap);
  }

  #typed(index, event) {
    const box = this.boxes[index];
    const letters = lettersOf(event.data ?? box.value);
    if (letters.length) this.#put(index, letters);
    else if (!event.isComposing) box.value = lettersOf(box.value)[0] ?? ""; // An accent may be coming.
  }

  #put(index, letters) {
    this.boxes.slice(index, index + letters.length).forEach((box, n) => (box.value = letters[n]));
    this.boxes[index + letters.length]?.focus();
  }

  #moved(index, event) {
    const isErasing = event.key === "Backspace" && !this.boxes[index].value;
    const target =
      this.boxes[index + (isErasing ? -1 : { ArrowLeft: -1, ArrowRight: 1 }[event.key])];
    if (!target) return;
    event.preventDefault();
    if (isErasing) target.value = "";
    target.focus();
  }
}
