// The field for the next word, kept in step with the board. It can be typed into, or tapped.

import { BoardView } from "./board-view.js";
import { $, announce } from "./dom.js";
import { clearErrors, onSubmit, showError } from "./errors.js";
import { say } from "./language.js";

export class WordEntry {
  /** The letter that the word must begin with, once there is one. */
  first = null;
  isOver = false;

  /** `onEnter` gets a word. `onBackOut` hears of a Backspace at its start. */
  constructor(form, boardHolder, onEnter, onBackOut) {
    this.form = form;
    this.input = form.elements.word;
    this.onBackOut = onBackOut;
    this.board = new BoardView(boardHolder, (letter, event) => this.#pick(letter, event));
    onSubmit(form, () => {
      const word = this.input.value.trim();
      if (word && !this.#isOnlyTheLink()) onEnter(word);
    });
    this.input.addEventListener("input", () => this.#edit(this.input.value));
    this.input.addEventListener("keydown", (event) => {
      if (event.key !== "Backspace" || !this.#isAtStart()) return;
      event.preventDefault();
      if (!event.repeat) this.#erase();
    });
    $("#delete").addEventListener("click", () => this.#erase());
    addEventListener("keydown", (event) => this.#catchTyping(event));
  }

  set(text) {
    if (this.input.value !== text) this.input.value = text;
    const typed = this.isOver ? [] : this.#lastWord();
    const opening = this.first ? [this.first] : null;
    const allowed = typed.length ? this.board.letters.get(typed.at(-1)).next : opening;
    this.board.showDraft(typed, this.isOver ? [] : allowed);
  }

  /** After a click, Enter should play the word. After a tap, no keyboard should spring up. */
  refocus({ pointerType }) {
    if (pointerType !== "touch" && !this.isOver) this.input.focus({ preventScroll: true });
  }

  #lastWord() {
    return this.board.lettersIn(this.input.value.split(" ").at(-1));
  }

  #isAtStart() {
    return Boolean(this.first) && [...this.input.value].length <= 1;
  }

  #isOnlyTheLink() {
    return [...this.input.value.trim()].length === 1 && this.#lastWord()[0] === this.first;
  }

  #edit(text) {
    clearErrors(this.form);
    // The first letter is given. Someone who types it again means it once, unless it may double.
    const [one, other] = this.board.lettersIn(text);
    const isTwice = one && one === this.first && other === one;
    const isRetyped = isTwice && !this.board.letters.get(one).next.includes(one);
    this.set(isRetyped ? [...text].slice(1).join("") : text);
  }

  #erase() {
    if (this.#isAtStart()) this.onBackOut();
    else this.#edit([...this.input.value].slice(0, -1).join(""));
  }

  /** Why a letter cannot come after the `last` one, or at the start; if it cannot. */
  objectionTo({ letter, shown }, last) {
    if (last && !last.next.includes(letter)) {
      const letters = { letter: shown, last: last.shown };
      return say("{letter} cannot follow {last}: pick a letter from another side", letters);
    }
    if (!last && this.first && letter !== this.first) {
      const first = this.board.letters.get(this.first);
      return say("the word must begin with {letter}", { letter: first.shown });
    }
    return null;
  }

  #pick(letter, event) {
    if (this.isOver) return;
    const { letters } = this.board;
    const message = this.objectionTo(letters.get(letter), letters.get(this.#lastWord().at(-1)));
    if (message) {
      showError(this.form, { message, field: "word" }, null, { scroll: false });
    } else {
      this.#edit(this.input.value + letter);
      announce(this.input.value);
    }
    if (event.pointerType === "mouse") this.refocus(event);
  }

  /** Typing anywhere types into the field. */
  #catchTyping({ key, ctrlKey, metaKey, altKey }) {
    const isLetter = /^\p{L}$/u.test(key) && !ctrlKey && !metaKey && !altKey;
    if (isLetter && this.form.offsetParent && document.activeElement !== this.input) {
      this.input.focus();
      this.input.setSelectionRange(this.input.value.length, this.input.value.length);
    }
  }
}
