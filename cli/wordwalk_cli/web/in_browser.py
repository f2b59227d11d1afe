"""The static site's way in, which its worker calls. It asks for what only the browser can give."""

import gc
import json
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from wordwalk_cli.web import api
from wordwalk_cli.web.asking import Asking
from wordwalk_cli.web.replies import INSTALL, Refusal


class _Undrawn(Exception):
    """Holds a picture that the browser must draw as a PNG, after which it asks again."""


def answer(route: str, fields: str, body: Any, on_progress: Callable[[str], object]) -> list[Any]:
    """Return a route's reply as JSON, and any file. `body` is a file sent, or a PNG just drawn."""

    def report(progress: object) -> bool:
        on_progress(json.dumps(progress))
        return True

    def svg_to_bytes(**order: object) -> bytes:
        if not data:
            raise _Undrawn(order)
        return data

    data: bytes = body.to_bytes()
    asking = Asking(json.loads(fields), data)
    sys.modules["resvg_py"] = resvg = ModuleType("resvg_py")
    vars(resvg)["svg_to_bytes"] = svg_to_bytes
    try:
        result = api.answer(route, asking, report)
    except _Undrawn as error:
        result = {"undrawn": error.args[0]}
    except ModuleNotFoundError as error:
        result = {"lacks": error.name}
        if error.name == "docx":
            result = {
                "error": Refusal(
                    "this site cannot read Word documents; "
                    f"paste its words, save it as a workbook or text, or {INSTALL}"
                ).shape
            }
    except FileNotFoundError as error:
        result = {"lacks": str(error.filename).rpartition("site-packages/")[2]}
    if isinstance(result, bytes):
        return [json.dumps({"notes": asking.file_notes()}), result]
    return [json.dumps(result), None]


gc.set_threshold(200_000)  # Searches make many objects and hardly any cycles.
