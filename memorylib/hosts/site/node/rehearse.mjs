// Runs the lessons in the readers' own Python, and compiles what they import.
// It reads job.json and the folders beside it, and writes done.json and compiled/.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

const job = JSON.parse(readFileSync("job.json", "utf8"));
const { loadPyodide } = await import(pathToFileURL(resolve("pyodide", "pyodide.mjs")));
const SIGINT = 2;
const ENOUGH_FOR_TWO = 6; // lessons: a second Python takes some seconds to start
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
from kernel.rehearsal import first_games, rehearse`);
  return python;
}

let python;
const beginCell = () => void (deadline = Date.now() + 1000 * job.seconds);

async function rehearseAll(codes) {
  const [lessons, imported] = [[], []];
  for (const code of codes) {
    // An import cannot be undone, and the next lesson must show whether it needs numpy itself.
    if (!python || lessons.at(-1)?.some((cell) => cell.numpy)) python = await newPython();
    const given = JSON.stringify([code, job.lessons, job.widths]);
    lessons.push(JSON.parse(python.globals.get("rehearse")(given, beginCell)));
    deadline = Infinity;
    imported.push(...python.runPython("bytecode.imported"));
  }
  return { lessons, imported };
}

if (isMainThread) {
  const { length } = job.code;
  const half = length < ENOUGH_FOR_TWO ? length : Math.ceil(length / 2);
  const other = new Worker(new URL(import.meta.url), { workerData: job.code.slice(half) });
  const othersHalf = once(other, "message");
  python = await newPython();
  const games = JSON.parse(python.globals.get("first_games")(JSON.stringify(job.code), beginCell));
  deadline = Infinity;
  const early = [...python.runPython("bytecode.imported")];
  const [first, [second]] = await Promise.all([rehearseAll(job.code.slice(0, half)), othersHalf]);
  const imported = [...new Set([...first.imported, ...second.imported])];
  python.globals.get("bytecode").compile_all(early, imported);
  const lessons = [...first.lessons, ...second.lessons];
  games.forEach((place, lesson) => place !== null && (lessons[lesson][place].first_game = true));
  writeFileSync("done.json", JSON.stringify(lessons));
} else parentPort.postMessage(await rehearseAll(workerData));
