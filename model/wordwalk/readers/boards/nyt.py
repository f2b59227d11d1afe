"""A New York Times puzzle, as JSON or inside a saved page."""

import re
from collections.abc import Iterable
from typing import Any

from wordwalk.boxed.board import Board, InvalidBoard
from wordwalk.boxed.puzzle import Puzzle
from wordwalk.errors import InputError
from wordwalk.readers.files.json_data import is_strings, parse_json
from wordwalk.words.spelling import normalize_all
from wordwalk.words.wordlist import from_origin

_GAME_DATA = re.compile(r"window\.gameData\s*=\s*(?=\{)")
_MENTION = re.compile(r'window\.gameData|"sides"')


def is_nyt(text: str) -> bool:
    return text.lstrip().startswith(("{", "[", "<")) or _MENTION.search(text) is not None


def parse_nyt(text: str, words: Iterable[str] | None) -> Puzzle:
    """Return the puzzle in the Times' JSON or page, with its own words unless others are given."""
    data = _game_data(text)
    if not isinstance(data, dict) or not is_strings(data.get("sides")):
        raise InputError('no puzzle here: "sides" must be a list of strings')
    try:
        board = Board("".join(side.split()) for side in data["sides"])
    except InvalidBoard as error:
        raise InvalidBoard(f'"sides": {error}') from None
    if words is None and (dictionary := data.get("dictionary")) is not None:
        if not dictionary or not is_strings(dictionary):
            raise InputError('"dictionary" must be a list of one or more words')
        words = from_origin("puzzle", dictionary)
    par = str(data.get("par"))
    date = data.get("printDate")
    answer = data.get("ourSolution") or None
    return Puzzle(
        board,
        words,
        par=int(par) if re.fullmatch("[0-9]{1,3}", par) else None,
        date=date if isinstance(date, str) else None,
        editors_answer=tuple(normalize_all(answer)) if answer and is_strings(answer) else None,
    )


def _game_data(text: str) -> Any:
    if text.lstrip().startswith(("{", "[")):
        data = parse_json(text)
        return {"sides": data} if is_strings(data) else data
    if found := _GAME_DATA.search(text):
        return parse_json(text, found.end())
    if not text.lstrip().startswith("<") and "{" in text:  # JSON pasted among other text.
        return parse_json(text, text.index("{"))
    raise InputError("no puzzle in this page (it has no window.gameData)")
