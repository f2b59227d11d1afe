"""A New York Times puzzle, as JSON or inside a saved page."""

import json
import re
from collections.abc import Iterable
from typing import Any

from wordwalk.boxed.board import Board, InvalidBoard, Puzzle
from wordwalk.errors import InputError

_GAME_DATA = re.compile(r"window\.gameData\s*=\s*(?=\{)")
_MENTION = re.compile(r'window\.gameData|"sides"')
_DECODER = json.JSONDecoder(parse_int=str)  # Converting a huge number would take minutes.


def is_nyt(text: str) -> bool:
    return text.lstrip().startswith(("{", "[", "<")) or _MENTION.search(text) is not None


def parse_nyt(text: str, name: str, words: Iterable[str] | None) -> Puzzle:
    """The puzzle, with its own word list unless another is given."""
    data = _game_data(text, name)
    if not isinstance(data, dict) or not _is_strings(data.get("sides")):
        raise InputError(f'{name}: no puzzle here: "sides" must be a list of strings')
    try:
        board = Board("".join(side.split()) for side in data["sides"])
    except InvalidBoard as error:
        raise InvalidBoard(f'{name}: "sides": {error}') from None
    if words is None and (dictionary := data.get("dictionary")) is not None:
        if not dictionary or not _is_strings(dictionary):
            raise InputError(f'{name}: "dictionary" must be a list of one or more words')
        words = dictionary
    par, date = str(data.get("par")), data.get("printDate")
    return Puzzle(
        board,
        words,
        par=int(par) if re.fullmatch("[0-9]{1,3}", par) else None,
        date=date if isinstance(date, str) else None,
    )


def _game_data(text: str, name: str) -> Any:
    try:
        if text.lstrip().startswith(("{", "[")):
            return _DECODER.decode(text)
        if found := _GAME_DATA.search(text):
            return _DECODER.raw_decode(text, found.end())[0]
        if not text.lstrip().startswith("<") and "{" in text:  # JSON pasted among other text.
            return _DECODER.raw_decode(text, text.index("{"))[0]
    except json.JSONDecodeError as error:
        cause = f"the JSON is broken or cut short ({error.msg.removesuffix(' at')})"
        raise InputError(f"{name}, line {error.lineno}: {cause}") from None
    except RecursionError:
        raise InputError(f"{name}: the JSON is nested too deeply") from None
    raise InputError(f"{name}: no puzzle in this page (it has no window.gameData)")


def _is_strings(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)
