// Runs _word_timing.py in the page's own Python, and prints its figures.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", process.cwd());
console.log(
  pyodide.runPython(`
import json, sys
sys.dont_write_bytecode = True
sys.path[:0] = ["/project/py", "/project/tools"]
from benchmarks._word_timing import measure
json.dumps(measure())
`),
);
