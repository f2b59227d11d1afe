// Hints during a game, and the review after it. Each says only as much as was asked for.

import { $, announce, showLines } from "../dom.js";
import { attempt, clearErrors } from "../forms.js";
import { channel } from "../server.js";

const ASKING_FOR = ["Hint", "Next hint", "Next hint", "Show the word"];

const ask = channel();
let params, level, suggested;
let avoided = [];

export function show(given, isWon, takeFocus) {
  if (given.board !== params?.board) avoided = [];
  params = given;
  ask.cancel();
  clearErrors($("#game"));
  showHint(null);
  $("#hint").hidden = isWon;
  $("#review").hidden = !isWon;
  if (!isWon) return;
  showLines($("#review-lines"), ["Comparing it with the other answers…"]);
  $("#review h2").focus({ preventScroll: !takeFocus });
  review(false);
}

function showHint(hint) {
  [level, suggested] = [hint?.level ?? 0, hint?.word];
  $("#hints").hidden = !hint;
  $("#avoid").hidden = !suggested;
  $("#hint").textContent = ASKING_FOR[level] ?? "No more hints";
  $("#hint").ariaDisabled = String(level === ASKING_FOR.length);
  showLines($("#hint-lines"), hint ? [...hint.lines, ...hint.notes] : []);
}

function askForHint(wanted, avoiding) {
  attempt($("#game"), async () => {
    const played = params.words.split(",");
    const avoid = avoiding.filter((word) => !played.includes(word));
    const hint = await ask("hint", { ...params, level: wanted, avoid });
    avoided = avoiding;
    showHint(hint);
    announce(hint.lines.join(". "));
  });
}

function review(reveal) {
  $("#reveal").hidden = reveal;
  attempt($("#review"), async () => {
    const { lines } = await ask("review", { ...params, reveal: reveal || "" });
    showLines($("#review-lines"), lines);
    announce(lines.join(" "));
  });
}

$("#hint").addEventListener(
  "click",
  () => level < ASKING_FOR.length && askForHint(level + 1, avoided),
);
$("#avoid").addEventListener("click", () => askForHint(level, [...avoided, suggested]));
$("#reveal").addEventListener("click", () => {
  $("#review h2").focus();
  review(true);
});
