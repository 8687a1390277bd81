// Where this site is, and the names under which it keeps things. One host may hold several sites.

export const SITE = new URL("../../", import.meta.url);
export const NAME = `memorylib ${SITE.pathname}`;
export const CACHE = NAME; // offline.js has the same
export const LITE = `JupyterLite Storage - ${SITE.pathname}live/`; // a database that is only read
export const PRESENTING = `memorylib presenting ${location.pathname}`; // in sessionStorage

/** Return a small setting that this browser has kept, or null. */
export function recall(key) {
  try {
    return localStorage.getItem(`${NAME} ${key}`);
  } catch {
    return null;
  }
}

/** Keep a small setting, or with null forget it. Return whether that worked. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`${NAME} ${key}`);
    else localStorage.setItem(`${NAME} ${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/** Return the keys of the settings that start in a certain way. */
export function remembered(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${NAME} ${start}`));
    return keys.map((key) => key.slice(NAME.length + 1));
  } catch {
    return [];
  }
}
