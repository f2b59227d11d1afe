// A book of word searches, from a table of themes.

import { $, showLines } from "../../player/dom.js";
import { onSubmit } from "../../player/errors.js";
import { Draft } from "../drafts.js";
import { download } from "../files.js";
import { valuesOf } from "../forms.js";

const form = $("#make-book form");
const draft = new Draft(form, "make-book");

const forgetNotes = () => showLines($("#book-notes"), []);
for (const type of ["input", "filled"]) form.addEventListener(type, forgetNotes);

export const show = () => draft.restore(null);

onSubmit(form, async () => {
  const wishes = valuesOf(form);
  const name = `${wishes.title.trim() || "book"}.pdf`;
  forgetNotes();
  const notes = await download(form, "make/book/file", wishes, name);
  showLines($("#book-notes"), notes ?? []);
});
