// What is typed into a form and is not yet in the address. It is kept with the puzzle that it was
// typed over, so it never strays into another, and lasts as long as the browser's tab.

import { $, $$ } from "../player/dom.js";
import { clearErrors } from "../player/errors.js";
import { kept } from "../player/kept.js";
import { fill, inEffect, valuesOf } from "./forms.js";

const filledIn = (values) => Object.entries(values).filter(([, value]) => value);
const keyOf = (values) => JSON.stringify(filledIn(values).sort());

export class Draft {
  /** While a puzzle is being opened, nothing that was once typed over its like comes back. */
  static isOpening = false;
  /**
   * The values that the address or the result stands for.
   * @type {any}
   */
  base = {};
  #isShown = false;
  #blank;
  #subject = "";

  /** While the form differs from its result, `holder` has the class `stale`, and says so. */
  constructor(form, name, holder = form) {
    this.form = form;
    this.holder = holder;
    this.store = kept(name);
    fill(form, {});
    this.#blank = keyOf(valuesOf(form));
    for (const type of ["input", "change"]) form.addEventListener(type, () => this.#save());
    form.addEventListener("input", () => clearErrors(form));
    $("[data-stale] button", holder)?.addEventListener("click", () => {
      this.set(this.base);
      $$("button", form).at(-1).focus({ preventScroll: true });
    });
  }

  /** Show an address's values, or what was typed over them. Null is the last about this subject. */
  restore(params, subject = "") {
    const { bases, edits } = this.#stored();
    [this.#subject, this.#isShown] = [subject, false];
    fill(this.form, params ?? bases[subject] ?? {});
    this.base = valuesOf(this.form);
    this.set((!Draft.isOpening && edits[subject + keyOf(this.base)]) || this.base);
  }

  /** The values that the form last had, even if it has not been shown since a reload. */
  get latest() {
    const { bases, edits } = this.#stored();
    return edits[keyOf(bases[""] ?? {})] ?? bases[""] ?? {};
  }

  /** The settled values, without those of hidden controls. */
  get asked() {
    return inEffect(this.form, this.base);
  }

  set(values) {
    fill(this.form, values);
    this.#save();
  }

  /** These values are now in the address. The puzzle that they were typed over is itself again. */
  settle(values) {
    if (keyOf(this.base) !== this.#blank) this.#save(this.base);
    this.base = values;
    this.#save();
  }

  /** Whether a result for the settled values is on show. */
  set isShown(isShown) {
    this.#isShown = isShown;
    this.#save();
  }

  /** An earlier release kept one draft, with its `subject`, `base` and `values`. */
  #stored() {
    const { subject, base, values, bases = {}, edits = {} } = this.store.get() ?? {};
    if (base) [bases[subject], edits[subject + keyOf(base)]] = [base, values];
    return { bases, edits };
  }

  #save(values = valuesOf(this.form)) {
    const { bases, edits } = this.#stored();
    const [key, isEdited] = [keyOf(this.base), keyOf(values) !== keyOf(this.base)];
    bases[this.#subject] = this.base;
    edits[this.#subject + key] = isEdited ? values : undefined;
    this.store.set({ bases, edits });
    this.holder.classList.toggle("stale", this.#isShown && isEdited);
  }
}
