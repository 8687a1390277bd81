// A browser may delete what a site stores. Ask it not to, and warn where that is likely.

import { recall, remember } from "./site.js";
import { tell } from "./status.js";

const SAFARI =
  "This browser can delete your answers after 7 days without a visit to this site. " +
  "To keep a copy, press My work, and then Download my work.";

/** Call this when the reader has done something that was saved. Firefox puts the question to them. */
export async function askToKeep() {
  const today = new Date().toDateString();
  if (recall("asked to keep") === today || !remember("asked to keep", today)) return;
  const granted = await navigator.storage?.persist?.().catch(() => false);
  if (!granted && navigator.vendor.startsWith("Apple") && !recall("warned")) {
    remember("warned", "yes");
    tell(SAFARI);
  }
}
