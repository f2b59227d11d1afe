import os

import pytest

from wordwalk.grade.confinement import CannotConfine
from wordwalk.grade.running import Limits, Runner


@pytest.fixture(scope="session", autouse=True)
def confinement():
    try:
        Runner(os.devnull, [], Limits()).close()
    except CannotConfine as error:
        pytest.skip(str(error))
