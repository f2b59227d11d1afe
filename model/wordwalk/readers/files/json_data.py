"""JSON, as programs write it and as people paste it."""

import json
import re
from typing import Any

from wordwalk.errors import InputError

_DECODER = json.JSONDecoder(parse_int=str)  # Converting a huge number would take minutes.
_GAP = re.compile(r"[\s;]*")
# A stretch of strict JSON; or else what Python, JavaScript or a chat adds to it.
_PIECE = re.compile(
    r"""(?P<strict>(?:[^"'/#`,]++|"(?:[^"\\\n]++|\\.)*+"?|,(?!\s*+[\]}]))++)"""
    r"""|'(?P<single_quoted>[^'"\n]*)'|(?:```|//|#).*|,"""
)


def looks_like_json(text: str) -> bool:
    return re.match(r"""(\s*+(```|//|#).*+\n)*+\s*(\{\s*["'}]|\[\s*[\[{"'\]])""", text) is not None


def parse_json(text: str, start: int | None = None) -> Any:
    """Return the text's value, or a list if it has several. Whole numbers stay text.

    With `start`, the one value that begins there, whatever follows it.
    """
    if start is None:
        text = _PIECE.sub(_strict, text)
    values: list[Any] = []
    at = start or _after_gap(text, 0)
    try:
        while not values or (start is None and at < len(text)):
            value, end = _DECODER.raw_decode(text, at)
            values.append(value)
            at = _after_gap(text, end)
    except json.JSONDecodeError as error:
        raise InputError(
            f"line {error.lineno}: "
            f"the JSON is broken or cut short ({error.msg.removesuffix(' at')})"
        ) from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
    return values if len(values) > 1 else values[0]


def is_strings(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def field(data: dict[str, Any], names: list[str]) -> Any:
    """Return the value of the first of these names that the object has, in any case."""
    lowered = {name.lower(): value for name, value in data.items()}
    return next((lowered[name] for name in map(str.lower, names) if lowered.get(name)), None)


def _strict(piece: re.Match[str]) -> str:
    text = piece["single_quoted"]
    return piece["strict"] or ("" if text is None else f'"{text}"')


def _after_gap(text: str, at: int) -> int:
    return next(_GAP.finditer(text, at)).end()
