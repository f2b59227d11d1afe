// A word search in a file of its own.

import { begin, progress, puzzle } from "./file.js";
import { Player } from "./player.js";

const player = new Player(progress.set);
begin((found) => player.start(puzzle, puzzle.bank, found));
