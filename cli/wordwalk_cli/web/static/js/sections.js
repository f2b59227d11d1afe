// One section is shown at a time.

import { $, $$ } from "../player/dom.js";

export function showSection(id) {
  const [section, before] = [$(`#${id}`), $("main > section:not([hidden])")];
  for (const other of $$("main > section")) other.hidden = other !== section;
  document.title = `${$("h1", section).textContent} · wordwalk`;
  if (before && before !== section) {
    $("h1", section).focus({ preventScroll: true }); // As on a new page, for a screen reader.
    scrollTo(0, 0);
  }
}

/** In a section that makes something: show the result and its downloads, or the empty stage. */
export function showMade(section, isMade) {
  $("[data-empty]", section).hidden = isMade;
  for (const part of $$("[data-made], [data-download]", section)) part.hidden = !isMade;
}

/** A result may lie out of sight of its form's button. */
export function reveal(element) {
  const { top } = element.getBoundingClientRect();
  if (top > 0.6 * innerHeight || top < 0) element.scrollIntoView();
}
