"""JSON, as programs write it and as people paste it."""

import json
import re
from contextlib import suppress
from typing import Any

from wordwalk.errors import InputError

_DECODER = json.JSONDecoder(parse_int=str)  # Converting a huge number would take minutes.


def looks_like_json(text: str) -> bool:
    return re.match(r"""(\s*+(```|//|#).*+\n)*+\s*(\{\s*["'}]|\[\s*[\[{"'\]])""", text) is not None


def parse_json(text: str, name: str, start: int | None = None) -> Any:
    """All of the text, or else the one value that begins at `start`. Whole numbers stay text."""
    try:
        if start is not None:
            return _DECODER.raw_decode(text, start)[0]
        return _whole(re.sub(r"(?m)^[ \t]*(```|//|#).*", "", text))
    except json.JSONDecodeError as error:
        cause = f"the JSON is broken or cut short ({error.msg.removesuffix(' at')})"
        raise InputError(f"{name}, line {error.lineno}: {cause}") from None
    except RecursionError:
        raise InputError(f"{name}: the JSON is nested too deeply") from None


def is_strings(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def field(data: dict[str, Any], names: list[str]) -> Any:
    """The value of the first of these names that the object has, in any case."""
    lowered = {name.lower(): value for name, value in data.items()}
    return next((lowered[name] for name in map(str.lower, names) if lowered.get(name)), None)


def _whole(text: str) -> Any:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError:
        with suppress(json.JSONDecodeError):  # As Python and JavaScript write a list.
            requoted = re.sub(r"""("[^"\n]*")|'([^'"\n]*)'""", lambda m: m[1] or f'"{m[2]}"', text)
            return _DECODER.decode(re.sub(r",(?=\s*[\]}])|;\s*\Z", "", requoted))
        with suppress(json.JSONDecodeError):  # A value on each line.
            if len(values := list(map(_DECODER.decode, filter(str.strip, text.split("\n"))))) > 1:
                return values
        raise
