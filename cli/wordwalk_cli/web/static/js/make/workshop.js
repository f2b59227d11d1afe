// What making a word search and making a board share: the order, its seed, and the download.

import { $, $$, reveal, showLines } from "../../player/dom.js";
import { onSubmit } from "../../player/errors.js";
import { pick, record } from "../address.js";
import { Draft } from "../drafts.js";
import { download } from "../files.js";
import { attempt, valuesOf } from "../forms.js";
import { showMade } from "../sections.js";
import { channel } from "../server.js";

export class Workshop {
  #ask = channel();
  /** The puzzle on the screen, and the values and seed that it was made from. */
  made;
  order;

  /** `display` gets each new puzzle, and the parameters of the address. */
  constructor(route, kind, fileName, display) {
    const section = $(`#${route}`);
    const [form, printing] = [$("[data-order]", section), $("[data-download]", section)];
    this.route = route;
    this.kind = kind;
    this.section = section;
    this.display = display;
    this.draft = new Draft(form, route, section);
    for (const event of ["change", "filled"]) {
      printing.addEventListener(event, () => showOptionsOfFormat(printing));
    }
    new Draft(printing, `${route} printing`).restore(null);
    onSubmit(
      form,
      async () => (await this.#make(valuesOf(form), {})) && reveal($(".stage", section)),
    );
    onSubmit(printing, async () => {
      const wishes = valuesOf(printing);
      const asked = { ...this.order, ...wishes, shown: this.made.shown };
      const name = `${asked.title.trim() || fileName}.${wishes.format}`;
      const notes = (await download(printing, `make/${kind}/file`, asked, name)) ?? [];
      showLines($(".stack > .notes", section), [...new Set([...this.made.notes, ...notes])]);
    });
    $("[data-pdf]", section).addEventListener("click", () => {
      printing.elements.format.value = "pdf";
      showOptionsOfFormat(printing);
      printing.requestSubmit();
    });
  }

  show(params) {
    this.draft.restore(Object.keys(params).length ? params : null);
    showMade(this.section, false);
    showLines($(".stack > .notes", this.section), []);
    if (params.seed) this.#make(this.draft.base, params);
  }

  /** Add the player's progress to the address. */
  record(progress) {
    record(this.route, { ...this.order, ...progress });
  }

  #make(wishes, params) {
    return attempt(this.draft.form, async () => {
      this.made = await this.#ask(`make/${this.kind}`, { ...wishes, ...pick(params, "seed") });
      this.order = { ...wishes, seed: this.made.seed };
      if (!params.seed) this.record({});
      this.draft.settle(wishes);
      this.draft.isShown = true;
      showMade(this.section, true);
      showLines($(".stack > .notes", this.section), this.made.notes);
      this.display(this.made, params);
      return true;
    });
  }
}

function showOptionsOfFormat(form) {
  for (const part of $$("[data-for]", form)) {
    part.hidden = !part.dataset.for.includes(form.elements.format.value);
  }
}
