// node compile.mjs RUNTIME FOLDER: put bytecode in the place of every .py file in the folder.

import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const python = await loadPyodide({ indexURL: `${runtime}/`, env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/parts", folder);
python.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for path in sorted(Path("/parts").rglob("*.py")):
    part, *name = path.parts[2:]
    level = 0 if part in ("graphs", "strands") else 2  # networkx and numpy read their docstrings.
    compile(path, f"{path}c", "/".join(name), True, level, PycInvalidationMode.UNCHECKED_HASH)
    path.unlink()
`);
