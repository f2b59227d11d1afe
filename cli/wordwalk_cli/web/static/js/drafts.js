// What is typed into a form and is not yet in the address. It lasts as long as the browser's tab.

import { $, $$ } from "../player/dom.js";
import { fill, valuesOf } from "./forms.js";

/** A private window may refuse storage. A value then lasts until the page is loaded again. */
export function kept(name) {
  let value = null;
  try {
    value = JSON.parse(sessionStorage.getItem(name));
  } catch {}
  return {
    get: () => value,
    set(next) {
      value = next;
      try {
        sessionStorage.setItem(name, JSON.stringify(next));
      } catch {}
    },
  };
}

function changes(from, to) {
  const names = Object.keys({ ...from, ...to }).filter((n) => (from[n] ?? "") !== (to[n] ?? ""));
  return Object.fromEntries(names.map((name) => [name, to[name] ?? ""]));
}

export class Draft {
  /**
   * The values that the address or the result stands for.
   * @type {any}
   */
  base = {};
  #isShown = false;
  #subject = "";

  /** While the form differs from its result, `holder` has the class `stale`, and says so. */
  constructor(form, name, holder = form) {
    this.form = form;
    this.holder = holder;
    this.store = kept(name);
    for (const type of ["input", "change"]) form.addEventListener(type, () => this.#save());
    $("[data-stale] button", holder)?.addEventListener("click", () => {
      this.set(this.base);
      $$("button", form).at(-1).focus({ preventScroll: true });
    });
  }

  /**
   * Show an address's values, with any edits over them. Given null, show what was last typed.
   * A draft about another `subject`, such as another board, is dropped.
   */
  restore(params, subject = "") {
    const last = this.store.get()?.subject === subject ? this.store.get() : null;
    this.#subject = subject;
    this.#isShown = false;
    fill(this.form, params ?? last?.base ?? {});
    this.base = valuesOf(this.form);
    this.set({ ...this.base, ...(last && changes(last.base, last.values)) });
  }

  set(values) {
    fill(this.form, values);
    this.#save();
  }

  /** These values are now in the address, so they are edits no longer. */
  settle(values) {
    this.base = values;
    this.#save();
  }

  /** Whether a result for the settled values is on show. */
  set isShown(isShown) {
    this.#isShown = isShown;
    this.#save();
  }

  #save() {
    const values = valuesOf(this.form);
    this.store.set({ subject: this.#subject, base: this.base, values });
    const isEdited = Object.keys(changes(this.base, values)).length > 0;
    this.holder.classList.toggle("stale", this.#isShown && isEdited);
  }
}
