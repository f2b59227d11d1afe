// A board in a file of its own. wordwalk has said which words may be played, and after which.

import { $, announce, showChain } from "./dom.js";
import { clearErrors, showError } from "./errors.js";
import { begin, progress, puzzle } from "./file.js";
import { count, say } from "./language.js";
import { WordEntry } from "./word-entry.js";

const form = $("#entry");
const entry = new WordEntry(form, $("#play-board"), enter, () => takeBack(chain.at(-1)));
const { board } = entry;
board.setBoard(puzzle.picture);
const walkOf = (word) => board.lettersIn(word).join("");
const [listed, links] = [puzzle.words.split(" "), [...puzzle.links]];
// A word is known by its own spelling, or else by the letters that it visits.
const numbers = new Map([walkOf, String].flatMap((key) => listed.map((word, n) => [key(word), n])));
const numberOf = (word) => numbers.get(word.normalize().toLowerCase()) ?? numbers.get(walkOf(word));

let chain = [];

function show(words, typed = null) {
  chain = words;
  progress.set(chain.join(" "));
  const walks = chain.map(walkOf);
  const left = [...puzzle.to_use].filter((letter) => !walks.join("").includes(letter));
  const played = count("{n} word", "{n} words", chain.length);
  entry.first = links[numberOf(chain.at(-1) ?? "")] ?? null;
  entry.isOver = form.hidden = !left.length;
  $("#review").hidden = !entry.isOver;
  $("#review p").textContent = say("In {words}. Par is {par}.", { words: played, par: puzzle.par });
  $("#standing").textContent =
    `${played} · ${count("{n} letter left", "{n} letters left", left.length)}`;
  $("#undo").ariaDisabled = String(!chain.length);
  clearErrors(form);
  board.showWalks(walks);
  showChain($("#chain"), chain);
  entry.set(typed ?? entry.first ?? "");
  if (entry.isOver) announce(say("Solved in {words}!", { words: played }));
  else announce(say("Unused: {letters}.", { letters: left.join(", ") }));
}

function enter(typed) {
  const message = faultOf(typed);
  if (message) showError(form, { message, field: "word" });
  else show([...chain, listed[numberOf(typed)]]);
}

function faultOf(typed) {
  const stranger = [...typed.normalize()].find((character) => !walkOf(character));
  if (stranger) return say("the board has no “{letter}”", { letter: stranger.toUpperCase() });
  const spots = board.lettersIn(typed).map((letter) => board.letters.get(letter));
  const faults = spots.map((spot, n) => entry.objectionTo(spot, spots[n - 1]));
  const number = numberOf(typed);
  return faults.find(Boolean) ?? (number === undefined ? puzzle.unlisted : banOn(number)?.reason);
}

function banOn(number) {
  return puzzle.bans?.find(({ sets, after }) => {
    const [first, bits] = chain.length ? sets[after[numberOf(chain.at(-1))]] : [0, 0];
    return (BigInt(bits) >> BigInt(number - first)) & 1n;
  });
}

function takeBack(typed = null) {
  show(chain.slice(0, -1), typed);
}

$("#undo").addEventListener("click", () => takeBack());
begin((words) => show(words.split(" ").filter((word) => numbers.has(word))));
