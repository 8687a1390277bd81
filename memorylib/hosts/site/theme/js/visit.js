// When a visit begins: no other tab of the site is open, or nobody has touched it for half an hour.

import { NAME, recall, remember } from "./site.js";

const HALF_AN_HOUR = 30 * 60_000;
const TOUCHES = ["pointerdown", "click", "keydown", "input", "wheel"];
const TAB = `${NAME} visit`; // in sessionStorage: "open", or when this tab's last page closed
const SLACK = 2000; // milliseconds, for clocks that browsers round

let leave = null; // ends this page's part in the visit

const idle = () => Math.abs(Date.now() - recall("touched")) > HALF_AN_HOUR;
const touch = () => Math.abs(Date.now() - recall("touched")) > 1000 && remember("touched", Date.now());

function markTab(value) {
  try {
    if (value === undefined) return sessionStorage.getItem(TAB);
    sessionStorage.setItem(TAB, value);
  } catch {} // storage is blocked
}

/** Return whether this page begins a visit. Over plain http, which has no locks, a new tab does. */
export async function beginsVisit() {
  if (idle()) return true;
  const mark = markTab();
  const asked = Date.now() - performance.now();
  if (mark === "open" || +mark > asked - SLACK) return false; // it took another page's place
  const locks = await navigator.locks?.query().catch(() => null);
  return !locks?.held.some(({ name }) => name === NAME);
}

/** Be part of the visit, now that the reader is known. */
export function joinVisit() {
  touch();
  markTab("open");
  if (leave) return;
  const left = new Promise((resolve) => (leave = resolve));
  navigator.locks?.request(NAME, { mode: "shared" }, () => left).catch(() => {});
}

/** Stop being part of it. With `when`, this tab's next page may carry the visit on. */
export function leaveVisit(when = "") {
  leave?.();
  leave = null;
  markTab(when);
}

/** Call `ended` when a visit that this page is part of has ended. It returns whether it asks. */
export function watchVisit(ended) {
  const check = () => leave && idle() && ended();
  for (const type of TOUCHES) {
    addEventListener(type, () => !check() && leave && touch(), { capture: true, passive: true });
  }
  setInterval(check, 10_000);
  document.addEventListener("visibilitychange", check);
  let wasIn = false;
  addEventListener("pagehide", () => (wasIn = Boolean(leave)) && leaveVisit(Date.now()));
  addEventListener("pageshow", ({ persisted }) => persisted && wasIn && !(idle() && ended()) && joinVisit());
}
