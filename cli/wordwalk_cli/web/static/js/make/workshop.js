// What making a word search and making a board share: the order, its seed, and the download.

import { pick, record } from "../address.js";
import { $, reveal, showLines } from "../dom.js";
import { save } from "../files.js";
import { attempt, fill, onSubmit, valuesOf } from "../forms.js";
import { showMade } from "../sections.js";
import { channel } from "../server.js";

export class Workshop {
  #ask = channel();
  #fetchFile = channel();

  /** `display` gets each new puzzle, and the parameters of the address. */
  constructor(route, kind, fileName, display) {
    const section = $(`#${route}`);
    const [form, printing] = [$("[data-order]", section), $("[data-download]", section)];
    Object.assign(this, { route, kind, section, form, display });
    onSubmit(form, async () => (await this.#make({})) && reveal($(".stage", section)));
    onSubmit(printing, () =>
      attempt(printing, async () => {
        const wishes = valuesOf(printing);
        const file = await this.#fetchFile(`make/${kind}/file`, { ...this.order, ...wishes });
        save(file, `${wishes.title.trim() || fileName}.${wishes.format}`);
      }),
    );
    $("[data-pdf]", section).addEventListener("click", () => {
      printing.elements.format.value = "pdf";
      printing.requestSubmit();
    });
  }

  show(params) {
    fill(this.form, params);
    showMade(this.section, false);
    showLines($(".stack > .notes", this.section), []);
    if (params.seed) this.#make(params);
  }

  /** Add the player's progress to the address. */
  record(progress, how) {
    record(this.route, { ...this.order, ...progress }, how);
  }

  #make(params) {
    const wishes = valuesOf(this.form);
    return attempt(this.form, async () => {
      const made = await this.#ask(`make/${this.kind}`, { ...wishes, ...pick(params, "seed") });
      this.order = { ...wishes, seed: made.seed };
      if (!params.seed) this.record({});
      showMade(this.section, true);
      showLines($(".stack > .notes", this.section), made.notes);
      this.display(made, params);
      return true;
    });
  }
}
