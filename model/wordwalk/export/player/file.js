// What every puzzle in a file of its own has: its data, and progress that outlasts the window.

import { $ } from "./dom.js";

export const puzzle = JSON.parse($("#puzzle").textContent);

let saved = "";
try {
  saved = localStorage.getItem($("#puzzle").dataset.name) ?? "";
} catch {}

/** A browser may refuse storage. The game then works, but begins afresh each time. */
export const progress = {
  get: () => saved,
  set(text) {
    saved = text;
    try {
      localStorage.setItem($("#puzzle").dataset.name, text);
    } catch {}
  },
};

/** `start` gets the progress: now, and again when the player starts again. */
export function begin(start) {
  const back = $("#bring-back");
  let lost = "";
  start(progress.get());
  $("#restart").addEventListener("click", () => {
    const before = progress.get();
    progress.set("");
    start("");
    [lost, back.hidden] = [before || lost, !(before || lost)];
  });
  back.addEventListener("click", () => {
    progress.set(lost);
    start(lost);
    [lost, back.hidden] = ["", true];
    $("#restart").focus();
  });
  $("#print").addEventListener("click", () => print());
}
