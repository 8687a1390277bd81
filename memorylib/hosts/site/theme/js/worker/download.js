// Python's files. Each has its digest in its name, so a copy is never out of date.

import { CACHE, SITE } from "../site.js";

// There is no cache over plain http, or where storage is blocked.
const cache = Promise.resolve(self.caches?.open(CACHE)).catch(() => null);

async function response(path) {
  const address = new URL(path, SITE);
  const kept = await (await cache)?.match(address).catch(() => null);
  if (kept) return kept;
  const fresh = await fetch(address, { cache: "force-cache" }).catch(() => null);
  const again = fresh?.ok ? fresh : await fetch(address, { cache: "reload" });
  if (!again.ok) throw new Error(`${again.status}`);
  return again;
}

/** Return a file as a Blob, telling `arrived` the size of each piece. */
export async function download({ path, size }, arrived = () => {}) {
  try {
    const reader = (await response(path)).body.getReader();
    const pieces = [];
    for (let piece; !(piece = await reader.read()).done;) {
      pieces.push(piece.value);
      arrived(piece.value.length);
    }
    const file = new Blob(pieces);
    if (file.size !== size) {
      // A school's sign-in page, perhaps: no copy of it may be used again.
      await (await cache)?.delete(new URL(path, SITE));
      await fetch(new URL(path, SITE), { cache: "reload" });
      throw new Error("the wrong size");
    }
    keep(new URL(path, SITE), file);
    return file;
  } catch (cause) {
    throw Object.assign(new Error(`${path}: ${cause.message}`), { offline: true });
  }
}

/** Return a file's bytes while Python waits, or undefined if they cannot be had. */
export function downloadNow({ path, size }) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", new URL(path, SITE), false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200 || request.response.byteLength !== size) return undefined;
    keep(new URL(path, SITE), request.response);
    return new Uint8Array(request.response);
  } catch {
    return undefined;
  }
}

async function keep(address, content) {
  try {
    const copies = await cache;
    if (!(await copies.match(address))) await copies.put(address, new Response(content));
  } catch {
    // Only the offline copy is lost.
  }
}

/** Return a Response with a gzipped file's content. */
export function unzipped(file, type) {
  const stream = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}
