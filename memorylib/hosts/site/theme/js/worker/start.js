// From the site's compressed files to a running kernel.

import { SITE } from "../site.js";
import { download, downloadNow, unzipped } from "./download.js";

const prefetched = new Map();

export async function fetchPack(file, count) {
  if (prefetched.has(file.path)) return;
  prefetched.set(file.path, new Uint8Array(await (await download(file, count)).arrayBuffer()));
}

/** Return a function that adds up bytes, and now and then tells `report` their {share} of a total. */
export function counter(total, report) {
  let arrived = 0;
  let told = 0;
  return (bytes) => {
    arrived += bytes;
    if (arrived === total || arrived - told > total / 50)
      report({ share: (told = arrived) / total });
  };
}

/** Return the function that answers requests. `report` is told {share} or {words}. */
export async function startPython(files, post, watch, report) {
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  const count = counter(total, report);
  const open = async (name, type = "application/zip") =>
    unzipped(await download(files[name], count), type);
  const bytes = async (name) => new Uint8Array(await (await open(name)).arrayBuffer());
  const script = async (name) =>
    import(URL.createObjectURL(await (await open(name, "text/javascript")).blob()));

  // Python can be starting while its packages are still on their way.
  const parts = [
    script("loader"),
    script("emscripten"),
    open("wasm", "application/wasm"),
    open("stdlib"),
  ];
  const [python, ours] = await Promise.all([
    Promise.all(parts).then((ready) => loadPython(...ready)),
    bytes("ours"),
    files.packages && fetchPack(files.packages, count),
  ]);
  python.FS.writeFile("/ours.zip", ours, { canOwn: true });

  function pack(path, size) {
    if (prefetched.has(path)) return prefetched.get(path);
    report({ words: "Fetching more of Python…" });
    const content = downloadNow({ path, size });
    if (content) prefetched.set(path, content);
    return content;
  }
  const answer = python.runPython(`
import sys, zipfile
zipfile.ZipFile("/ours.zip").extractall("/ours")
sys.path += ["/ours"]
from kernel.start import start
start`)(post, pack);
  python.setInterruptBuffer(watch);
  return answer;
}

function loadPython({ loadPyodide }, emscripten, wasm, stdlib) {
  // Pyodide fetches these two itself. They are here already, and with the types that it insists on.
  const indexURL = new URL("python/", SITE).href;
  const ready = { [`${indexURL}pyodide.asm.wasm`]: wasm, [`${indexURL}python_stdlib.zip`]: stdlib };
  const plainFetch = self.fetch;
  self.fetch = async (address, options) => ready[address] ?? plainFetch(address, options);
  return new Promise((resolve, reject) => {
    // If WebAssembly fails, Pyodide only writes to the console, and waits for ever.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(reject);
    loadPyodide({
      indexURL,
      createPyodideModule: emscripten.default,
      lockFileContents: emscripten.lock,
      packageBaseUrl: indexURL,
    }).then(resolve, reject);
  });
}
