"""python-constraint2's names, or advice: an older package installs under the same import name."""

import sys
from importlib.util import find_spec

from wordwalk.errors import BrokenInstall

try:
    from constraint import (
        AllDifferentConstraint,
        BacktrackingSolver,
        Constraint,
        Domain,
        FunctionConstraint,
        OptimizedBacktrackingSolver,  # Only the newer package has this.
        Problem,
        Solver,
    )
    from constraint import constraints as stock
except ImportError:
    if sys.platform == "emscripten":
        raise  # The static site then loads it.
    raise BrokenInstall(
        "python-constraint2 is missing, hidden or damaged. Rename "
        "any constraint.py of your own, or run: pip uninstall python-constraint; "
        "pip install --force-reinstall python-constraint2"
    ) from None
