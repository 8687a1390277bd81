// The reader's files, by name, in IndexedDB.

import { NAME } from "./site.js";

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Give `change` every file, and store those that it returns; null deletes one. No other tab can come between. */
export async function exchange(change) {
  const database = await open();
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("files", "readwrite");
    const files = transaction.objectStore("files");
    const [names, contents] = [files.getAllKeys(), files.getAll()];
    contents.onsuccess = () => {
      const stored = Object.fromEntries(names.result.map((name, i) => [name, contents.result[i]]));
      try {
        for (const [name, content] of Object.entries(change(stored) ?? {})) {
          if (content === null) files.delete(name);
          else files.put(content, name);
        }
        transaction.commit?.();
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    };
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}
