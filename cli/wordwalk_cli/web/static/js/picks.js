// A list from which one item is picked. It is one tab stop, and the arrow keys move the pick.

import { $$, button, html } from "../player/dom.js";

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
    const entry = (item) => button({}, () => this.#pick(item), ...contentOf(item));
    this.list.replaceChildren(...items.map((item) => html("li", {}, entry(item))));
    this.mark(picked);
  }

  #pick(item) {
    this.mark(item);
    this.onPick(item);
  }

  focus(index) {
    $$("button", this.list)[index]?.focus();
  }

  mark(picked) {
    const index = this.items.indexOf(picked);
    $$("button", this.list).forEach((one, n) => {
      one.ariaPressed = String(n === index);
      one.tabIndex = n === Math.max(index, 0) ? 0 : -1;
    });
  }
}

export function wordWithMark(word, isRare, attributes = {}) {
  const mark = html("span", { class: "rare", role: "img", "aria-label": "(rare)" }, "*");
  return html("span", attributes, word, ...(isRare ? [mark] : []));
}

/** A word that is shown as a button, such as one that removes it. */
export const chip = (label, name, press) =>
  html("li", {}, button({ "aria-label": name }, press, label));
