"""SVG to PNG, by resvg. Run as a program, it reads its order as JSON and writes the PNG."""

import json
import sys
from typing import Any


def rendered(order: dict[str, Any]) -> bytes:
    from resvg_py import svg_to_bytes

    return bytes(svg_to_bytes(**order))


if __name__ == "__main__":
    sys.stdout.buffer.write(rendered(json.load(sys.stdin)))
