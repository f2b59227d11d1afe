// What every puzzle in a file of its own has: its data, and progress that outlasts the window.

import { $ } from "./dom.js";

export const puzzle = JSON.parse($("#puzzle").textContent);

/** A browser may refuse storage. The game then works, but begins afresh each time. */
export const progress = {
  get() {
    try {
      return localStorage.getItem($("#puzzle").dataset.name) ?? "";
    } catch {
      return "";
    }
  },
  set(text) {
    try {
      localStorage.setItem($("#puzzle").dataset.name, text);
    } catch {}
  },
};

/** `start` gets the progress: now, and again when the player starts again. */
export function begin(start) {
  start(progress.get());
  $("#restart").addEventListener("click", () => {
    progress.set("");
    start("");
  });
  $("#print").addEventListener("click", () => print());
}
