// Hints during a game, and the review after it. Each says only as much as was asked for.

import { $, announce, onClick, showLines } from "../../player/dom.js";
import { clearErrors } from "../../player/errors.js";
import { listIn, record } from "../address.js";
import { attempt } from "../forms.js";
import { channel } from "../server.js";
import { showShared } from "./views.js";

const ASKING_FOR = ["Hint", "Next hint", "Next hint", "Show the word"];

const ask = channel();
let params, level, suggested;

/** `given` is the game's own object, so a word that hints avoid stays with the game. */
export function show(given, isWon, takeFocus) {
  params = given;
  ask.cancel();
  clearErrors($("#game"));
  showHint(null);
  $("#hint").hidden = isWon;
  $("#review").hidden = !isWon;
  if (!isWon) return;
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
  if (hint) $("#game").scrollIntoView({ block: "nearest" });
}

function askForHint(wanted, avoid) {
  const asking = params;
  attempt($("#game"), async () => {
    const hint = await ask("hint", { ...asking, level: wanted, avoid }).catch((refusal) => {
      if (avoid && refusal.notes)
        refusal.notes.unshift(`that is without ${listIn(avoid).join(", ")}`);
      throw refusal;
    });
    if (asking.avoid !== avoid) {
      asking.avoid = avoid;
      record("play", asking, { replace: true });
      showShared(asking);
    }
    showHint(hint);
    announce(hint.lines.join(". "));
  });
}

async function review(reveal) {
  const asking = params;
  $("#reveal").hidden = reveal;
  $("#review-again").hidden = true;
  showLines($("#review-lines"), ["Comparing it with the other answers…"]);
  const reply = await attempt($("#review"), () =>
    ask("review", { ...asking, reveal: reveal || "" }),
  );
  if (reply) announce(reply.lines.join(" "));
  if (!(reply || $(".error", $("#review")))) return; // A newer review has taken over.
  showLines($("#review-lines"), reply?.lines ?? []);
  $("#review-again").hidden = Boolean(reply);
  $("#reveal").hidden = Boolean(reply && reveal);
}

onClick("#hint", () => {
  if (level < ASKING_FOR.length) askForHint(level + 1, params.avoid);
});
onClick("#avoid", () => {
  askForHint(level, [...listIn(params.avoid), suggested].join());
});
for (const [id, reveal] of Object.entries({ reveal: true, "review-again": false })) {
  $(`#${id}`).addEventListener("click", () => {
    $("#review h2").focus();
    review(reveal);
  });
}
