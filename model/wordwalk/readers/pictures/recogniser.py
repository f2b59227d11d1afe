"""RapidOCR's two models: one finds lines of text, and the other scores the characters of a line.

They are run directly. RapidOCR's own interface gives no scores, and can download models.
"""

import os
import unicodedata
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import onnxruntime

from wordwalk.errors import InputError
from wordwalk.readers.pictures.ink import Pixels

HEIGHT = 48  # Of a line, as the recogniser takes it.


def characters() -> list[str]:
    """Return what each column of `scores` stands for. The first is for no character."""
    return _characters(_model("rec"))


def scores(line: Pixels) -> Pixels:
    """Return a row of probabilities for every few pixels along a grey line of text."""
    return _run("rec", np.dstack([line] * 3))


def text_boxes(picture: Pixels, scale: float) -> list[Pixels]:
    """Return the corners of each line of text, clockwise from the top left."""
    size = np.array(picture.shape[1::-1])
    seen = np.maximum(np.rint(size * scale / 32), 1).astype(int) * 32
    odds = _run("det", cv2.resize(picture, seen.tolist(), interpolation=cv2.INTER_AREA))[0]
    boxes = []
    for outline in cv2.findContours(
        (odds > 0.3).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )[0]:
        centre, (one, other), angle = cv2.minAreaRect(outline)
        if min(one, other) >= 2:  # The model marks only the core of a line.
            margin = 1 + 1.6 * (one + 1) * (other + 1) / (one + other + 2)
            corners = cv2.boxPoints((centre, (one + margin, other + margin), angle)) + 0.5
            left, right = (
                pair[pair[:, 1].argsort()] for pair in np.split(corners[corners[:, 0].argsort()], 2)
            )
            boxes.append(np.array([left[0], right[0], right[1], left[1]]) * size / seen)
    return boxes


def _run(kind: str, picture: Pixels) -> Pixels:
    session = _session(_model(kind))
    batch = picture[:, :, ::-1].transpose(2, 0, 1)[None].astype(np.float32) / 127.5 - 1
    found: Pixels = session.run(None, {session.get_inputs()[0].name: batch})[0][0]
    return found


def _model(kind: str) -> Path:
    if own := os.environ.get("WORDWALK_OCR_MODELS"):
        if found := sorted(Path(own).expanduser().glob(f"*{kind}*.onnx")):
            return found[0]
        if kind == "rec":
            raise InputError(f"WORDWALK_OCR_MODELS: {own} has no model named like *rec*.onnx")
    return min(_own_models().glob(f"*_{kind}_*.onnx"))


@cache
def _own_models() -> Path:
    return Path(str(distribution("rapidocr").locate_file("rapidocr/models")))


@cache
def _session(path: Path) -> Any:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    options.enable_cpu_mem_arena = "rec" in path.name  # The other model's would hold much memory.
    try:
        return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    except Exception:  # onnxruntime has no common error.
        raise InputError(f"{path} is no ONNX model") from None


@cache
def _characters(path: Path) -> list[str]:
    if not (listed := _session(path).get_modelmeta().custom_metadata_map.get("character")):
        raise InputError(f"{path} does not list its characters, as RapidOCR's models do")
    # It also has full-width forms of the Latin letters.
    return [
        "",
        *(unicodedata.normalize("NFKC", c) for c in listed.removesuffix("\n").split("\n")),
        " ",
    ]
