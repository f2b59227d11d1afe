// A book of word searches, from a table of themes.

import { $, showLines } from "../../player/dom.js";
import { onSubmit } from "../../player/errors.js";
import { Draft } from "../drafts.js";
import { download } from "../files.js";
import { valuesOf } from "../forms.js";

const form = $("#make-book form");
const draft = new Draft(form, "make-book");

export const show = () => draft.restore(null);

onSubmit(form, async () => {
  const wishes = valuesOf(form);
  showLines($("#book-notes"), []);
  const notes = await download(
    form,
    "make/book/file",
    wishes,
    `${wishes.title.trim() || "book"}.pdf`,
  );
  showLines($("#book-notes"), notes ?? []);
});
