// A list from which one item is picked. It is one tab stop, and the arrow keys move the pick.

import { $$, html } from "../player/dom.js";

const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

export class Picks {
  constructor(list, onPick) {
    this.list = list;
    this.onPick = onPick;
    this.items = [];
    list.addEventListener("keydown", (event) => {
      const buttons = $$("button", list);
      const next = buttons[buttons.indexOf(event.target) + STEPS[event.key]];
      if (!next) return;
      event.preventDefault();
      next.focus();
      next.click();
    });
  }

  /** `contentOf` gives the children of an item's button. */
  show(items, contentOf, picked) {
    this.items = items;
    const entries = items.map((item) => {
      const button = html("button", { type: "button" }, ...contentOf(item));
      button.addEventListener("click", () => {
        this.mark(item);
        this.onPick(item);
      });
      return html("li", {}, button);
    });
    this.list.replaceChildren(...entries);
    this.mark(picked);
  }

  focus(index) {
    $$("button", this.list)[index]?.focus();
  }

  mark(picked) {
    const index = this.items.indexOf(picked);
    $$("button", this.list).forEach((button, n) => {
      button.ariaPressed = String(n === index);
      button.tabIndex = n === Math.max(index, 0) ? 0 : -1;
    });
  }
}

export function wordWithMark(word, isRare, attributes = {}) {
  const mark = html("span", { class: "rare", role: "img", "aria-label": "(rare)" }, "*");
  return html("span", attributes, word, ...(isRare ? [mark] : []));
}
