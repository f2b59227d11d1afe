// What making each kind of puzzle shares: the order, its seed, and the download.

import { $, showLines } from "../../player/dom.js";
import { onSubmit } from "../../player/errors.js";
import { current, pick, record } from "../address.js";
import { Draft } from "../drafts.js";
import { download } from "../files.js";
import { attempt, fill, inEffect, valuesOf } from "../forms.js";
import { reveal, showMade } from "../sections.js";
import { channel } from "../server.js";

export class Workshop {
  #ask = channel();
  /** The puzzle on the screen, and the values and seed that it was made from. */
  made;
  order;
  #hasShown = false;

  /** `display` gets each new puzzle, and the parameters of the address. */
  constructor(route, kind, fileName, display) {
    const section = $(`#${route}`);
    const [form, printing] = [$("[data-order]", section), $("[data-download]", section)];
    this.route = route;
    this.kind = kind;
    this.section = section;
    this.display = display;
    this.title = $("[name=title]", section);
    this.draft = new Draft(form, route, section);
    new Draft(printing, `${route} printing`).restore(null);
    const stage = $(".stage", section);
    onSubmit(form, async () => (await this.#make(valuesOf(form), {})) && reveal(stage));
    // The title belongs to the puzzle on the screen, and a new language applies to it at once.
    printing.elements.title?.addEventListener("input", () => this.record(current().params));
    form.elements.language?.addEventListener("change", ({ target: { value: language } }) => {
      if (this.order) this.#make({ ...this.draft.base, language }, current().params, true);
    });
    onSubmit(printing, async () => {
      const wishes = inEffect(printing);
      const asked = { ...this.order, ...wishes };
      const name = `${asked.title.trim() || fileName}.${wishes.format}`;
      const notes = (await download(printing, `make/${kind}/file`, asked, name)) ?? [];
      showLines($(".stack > .notes", section), [...new Set([...this.made.notes, ...notes])]);
    });
    $("[data-pdf]", section).addEventListener("click", () => {
      fill(printing, { ...valuesOf(printing), format: "pdf" });
      printing.requestSubmit();
    });
  }

  show(params) {
    this.draft.restore(Object.keys(params).length ? params : null);
    // An earlier release kept the title apart from the address.
    if (params.seed && (params.title || this.#hasShown) && this.title.form !== this.draft.form) {
      this.title.value = params.title ?? "";
    }
    [this.order, this.#hasShown] = [null, true];
    showMade(this.section, false);
    showLines($(".stack > .notes", this.section), []);
    if (params.seed) this.#make(this.draft.base, params);
  }

  /** Put the puzzle in the address, with the player's progress. */
  record({ found = "" }, replace = true) {
    record(this.route, { title: this.title.value, ...this.order, found }, { replace });
  }

  #make(wishes, params, isEdit = false) {
    return attempt(this.draft.form, async () => {
      this.made = await this.#ask(`make/${this.kind}`, { ...wishes, ...pick(params, "seed") });
      this.order = { ...wishes, seed: this.made.seed };
      if (!params.seed || isEdit) this.record(params, isEdit);
      this.draft.settle(wishes);
      this.draft.isShown = true;
      showMade(this.section, true);
      showLines($(".stack > .notes", this.section), this.made.notes);
      this.display(this.made, params);
      return true;
    });
  }
}
