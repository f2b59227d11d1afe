// A board in a file of its own. It lists the words that are walks on it, so it needs no server.

import { $, announce, counted, showChain } from "./dom.js";
import { clearErrors, showError } from "./errors.js";
import { begin, progress, puzzle } from "./file.js";
import { WordEntry } from "./word-entry.js";

const form = $("#entry");
const entry = new WordEntry(form, $("#play-board"), enter, () => takeBack(chain.at(-1)));
const { board } = entry;
board.setBoard(puzzle.picture);
const walkOf = (word) => board.lettersIn(word).join("");
const wordByWalk = new Map(puzzle.words.split(" ").map((word) => [walkOf(word), word]));

let chain = [];

function show(words, typed = null) {
  chain = words;
  progress.set(chain.join(" "));
  const walks = chain.map(walkOf);
  const left = [...board.letters.keys()].filter((letter) => !walks.join("").includes(letter));
  const played = counted(chain.length, "word");
  entry.first = [...(walks.at(-1) ?? "")].at(-1) ?? null;
  entry.isOver = form.hidden = !left.length;
  $("#review").hidden = !entry.isOver;
  $("#review p").textContent = `In ${played}. Par is ${puzzle.par}.`;
  $("#standing").textContent = `${played} · ${counted(left.length, "letter")} left`;
  $("#undo").ariaDisabled = String(!chain.length);
  clearErrors(form);
  board.showWalks(walks);
  showChain($("#chain"), chain);
  entry.set(typed ?? entry.first ?? "");
  announce(entry.isOver ? `Solved in ${played}!` : `Unused: ${left.join(", ")}.`);
}

function enter(typed) {
  const message = faultOf(typed);
  if (message) showError(form, { message, field: "word" });
  else show([...chain, wordByWalk.get(walkOf(typed))]);
}

function faultOf(typed) {
  const stranger = [...typed.normalize()].find((character) => !walkOf(character));
  if (stranger) return `the board has no “${stranger.toUpperCase()}”`;
  const spots = board.lettersIn(typed).map((letter) => board.letters.get(letter));
  const faults = spots.map((spot, n) => entry.objectionTo(spot, spots[n - 1]));
  return faults.find(Boolean) ?? (!wordByWalk.has(walkOf(typed)) && "that is not in the word list");
}

function takeBack(typed = null) {
  show(chain.slice(0, -1), typed);
}

$("#undo").addEventListener("click", () => takeBack());
begin((words) => show(words.split(" ").filter((word) => wordByWalk.has(walkOf(word)))));
