import os
from functools import cache
from importlib import import_module

import pytest

from wordwalk.grade.confinement import CannotConfine
from wordwalk.grade.running import Limits, Runner


@pytest.fixture(scope="session", autouse=True)
def confinement():
    try:
        Runner(os.devnull, [], Limits()).close()
    except CannotConfine as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session", autouse=True)
def suites_made_once():
    with pytest.MonkeyPatch.context() as patch:
        for kind in ("letter_boxed", "wordsearch"):
            module = import_module(f"wordwalk.grade.{kind}.specification")
            own = module.SPECIFICATION
            patch.setattr(module, "SPECIFICATION", own._replace(suite=cache(own.suite)))
        yield
