// Runs the lessons in the readers' own Python, and compiles what they import.
// It reads job.json and the folders beside it, and writes done.json and compiled/.

import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const job = JSON.parse(readFileSync("job.json", "utf8"));
const { loadPyodide } = await import(pathToFileURL(resolve("pyodide", "pyodide.mjs")));
const SIGINT = 2;
let deadline = Infinity;
let reads = 0;

async function newPython() {
  // Without the column of each instruction, bytecode compresses to two thirds of the size.
  const python = await loadPyodide({ stdin: () => null, env: { PYTHONNODEBUGRANGES: "1" } });
  python.mountNodeFS("/job", resolve());
  python.setInterruptBuffer({
    get 0() {
      if (++reads % 256 || Date.now() < deadline) return 0;
      deadline = Date.now() + 1000;
      return SIGINT;
    },
    set 0(_) {},
  });
  python.runPython(`
import sys
sys.path += ["/job/packages", "/job/ours"]
sys.dont_write_bytecode = False
from kernel import bytecode
bytecode.record_imports()
from kernel.rehearsal import rehearse`);
  return python;
}

const lessons = [];
const imported = new Set();
let python;
for (const code of job.code) {
  // An import cannot be undone, and the next lesson must show whether it needs numpy itself.
  if (!python || lessons.at(-1).some((cell) => cell.numpy)) python = await newPython();
  const beginCell = () => void (deadline = Date.now() + 1000 * job.seconds);
  const given = JSON.stringify([code, job.lessons, job.widths]);
  lessons.push(JSON.parse(python.globals.get("rehearse")(given, beginCell)));
  deadline = Infinity;
  for (const name of python.runPython("bytecode.imported")) imported.add(name);
}
python.globals.get("bytecode").compile_all([...imported]);
writeFileSync("done.json", JSON.stringify(lessons));
