// Before Python starts: what this browser must be spared, and what this host must allow.

const EMPTY_WASM = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
// An export of each of Pyodide's two modules that use wasm-gc. For both, it has JavaScript instead.
const USES_GC = /trampoline_call|JsvError_Check/;
const MOST_BYTES = 4096; // both are tiny

/**
 * Make this engine seem to lack wasm-gc, which can crash the tab on iOS 18 (pyodide/pyodide#5428).
 * Not every browser there gives its version, and so this is for all of WebKit.
 */
function refuseGarbageCollection() {
  const { Module, compile, CompileError } = WebAssembly;
  function checked(bytes) {
    if (bytes.byteLength < MOST_BYTES && USES_GC.test(new TextDecoder().decode(bytes)))
      throw new CompileError("wasm-gc is not used in WebKit");
    return bytes;
  }
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(checked(bytes)) });
}

async function need(what, attempt) {
  try {
    await attempt();
  } catch (error) {
    const why = `this site's host, or the browser, forbids ${what}. Tell whoever runs the site.`;
    throw Object.assign(new Error(error.message), { why });
  }
}

/** If the host's Content-Security-Policy is too strict, throw an error whose `why` says so. */
export async function prepare() {
  if (/AppleWebKit\/6/.test(navigator.userAgent)) refuseGarbageCollection(); // Chrome says 537
  const blob = URL.createObjectURL(new Blob([";"], { type: "text/javascript" }));
  await need("blob: addresses", () => Promise.all([import(blob), fetch(blob)]));
  await need("WebAssembly", () => WebAssembly.compile(EMPTY_WASM));
}
