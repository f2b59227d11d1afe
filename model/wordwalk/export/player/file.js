// What every puzzle in a file of its own has: its data, and progress that outlasts the window.

import { $, onClick } from "./dom.js";
import { kept } from "./kept.js";

export const puzzle = JSON.parse($("#puzzle").textContent);

export const progress = kept($("#puzzle").dataset.name, "localStorage", (text) => text, String);

/** `start` gets the progress: now, and again when the player starts again. */
export function begin(start) {
  const back = $("#bring-back");
  let lost = "";
  start(progress.get() ?? "");
  onClick("#restart", () => {
    const before = progress.get();
    progress.set("");
    start("");
    [lost, back.hidden] = [before || lost, !(before || lost)];
  });
  onClick(back, () => {
    progress.set(lost);
    start(lost);
    [lost, back.hidden] = ["", true];
    $("#restart").focus();
  });
  onClick("#print", () => print());
}
