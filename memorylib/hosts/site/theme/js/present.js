// A lesson, a step at a time, for a projector. main.js fetches this when it is first wanted.
// The cells stay where they are, so every panel stays alive: the rest of the page is only hidden.

import { guessOf } from "./guesses.js";
import { PRESENTING } from "./site.js";

const root = document.documentElement;
const main = document.querySelector("main");
// How many times its size on the page a step is drawn, in a window of 1280 x 720.
const LARGEST = 2;
const SCROLLING = 1.25; // for a step that does not fit even at the smallest
const SMALLEST = 0.85;
const CLICKER = { PageDown: 1, PageUp: -1 };
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Home: -Infinity, End: Infinity };
const USES_ARROWS = "input, textarea, select, .cm-editor, .ml-table, [data-scrolls]";

function element(html) {
  return document.createRange().createContextualFragment(html).firstElementChild;
}

const bar = element(`<nav id="presenter" aria-label="Steps">
  <button type="button" name="leave">Leave</button>
  <button type="button" name="afresh" title="Start this lesson again: no votes, no answers, and new games">New class</button>
  <button type="button" name="full">Full screen</button>
  <span class="section"></span><b class="more">↓ More below</b>
  <button type="button" name="back">← Back</button><span role="status"></span>
  <button type="button" name="next" data-accent="primary">Next →</button></nav>`);
const advice = element(`<p class="advice">Use the arrow keys or a clicker. Esc leaves.
  Votes and answers given here are the class’s: they stay in this tab, and are not part of My work.</p>`);
const waits = element(`<p class="waits">What comes here waits until a question is answered or skipped.
  <button type="button">Go to the question</button></p>`);
const button = (name) => bar.querySelector(`[name="${name}"]`);

// Each step is a list of elements. The first has the title.
const steps = [[...main.querySelectorAll(".kicker, h1")]];
for (const part of main.querySelectorAll("[data-slide]")) (steps[part.dataset.slide] ??= []).push(part);
steps.splice(0, Infinity, ...steps.filter(Boolean));
const stepOf = (part) => steps.findIndex((step) => step.some((each) => each.contains(part)));

// `shown` counts the step's fragments that are in sight, and `work` is the class's, as Python wrote it.
const kept = { format: 1, on: false, at: 0, shown: 0, work: "" };
let python, isAwake, scale;
let newer = false; // whether a later release wrote what this tab has kept, which is then left alone
let forClass = false; // whether the panels show the class's work
let asking = 0; // requests to change that, which Python has yet to answer

function keep() {
  if (newer) return;
  try {
    sessionStorage.setItem(PRESENTING, JSON.stringify(kept));
  } catch {} // only a reload will notice
}

async function tellPython() {
  if (!isAwake()) return;
  asking++;
  await python.ask("present", { work: kept.on ? kept.work : null });
  asking--;
}

/** Return the question that a part waits for, if it is still waiting. */
function awaited(part) {
  const guess = part.dataset.afterGuess && guessOf(part);
  if (!guess || root.dataset.state === "still" || stepOf(guess) < 0) return null;
  const known = forClass && !asking && !guess.querySelector(".output").inert;
  const open = !known || guess.querySelector(".ml-guess:not(.ml-decided)");
  return awaited(steps[stepOf(guess)].find((each) => each.contains(guess))) ?? (open ? guess : null);
}

/** Return a step's parts in groups, one for each press of a key. */
function fragments(step) {
  const groups = [[]];
  for (const [place, part] of step.entries()) {
    // Where no question can be answered, a key press takes the place of the answer.
    const answers = root.dataset.state === "still" && part.dataset.afterGuess !== step[place - 1]?.dataset.afterGuess;
    if (place && ("fragment" in part.dataset || answers)) groups.push([]);
    if (!awaited(part)) groups.at(-1).push(part);
  }
  return groups.filter((group, place) => !place || group.length);
}

const below = () => main.scrollHeight - main.clientHeight - main.scrollTop;
const markMore = () => bar.classList.toggle("scrolls", below() > 2);

/** Take the largest scale at which all is in sight. Within a step it never grows, so little moves. */
function fit() {
  const unit = Math.sqrt((innerWidth * innerHeight) / (1280 * 720));
  const floor = Math.max(1, SMALLEST * unit);
  // With no coach a board keeps its height through a game, so it may grow back when its settings close.
  const before = Math.min(scale, LARGEST * unit);
  const steady = main.querySelector(".shown .ml-board") && !main.querySelector(".shown .ml-coach");
  const top = steady ? LARGEST * unit : before;
  const boxes = [...main.querySelectorAll('.shown :is(.output, .still, .html, .wide, .code, .katex-display, [style*="overflow"])')]
    .filter((box) => !box.closest("details:not([open])")); // Chrome gives what is folded away a size
  const spills = () =>
    main.scrollHeight > main.clientHeight || boxes.some((box) => box.scrollWidth > box.clientWidth + 1);
  for (scale = Math.max(floor, top); ; scale = Math.max(floor, scale - unit / 20)) {
    main.style.setProperty("--scale", scale);
    if (!spills()) return;
    if (scale === floor) break;
  }
  scale = Math.max(floor, Math.min(before, SCROLLING * unit));
  main.style.setProperty("--scale", scale);
}

function only(parts) {
  for (const part of main.children) part.classList.toggle("shown", parts.includes(part));
}

function draw() {
  if (!kept.on) return;
  const step = steps[kept.at];
  const groups = fragments(step);
  const notes = [!kept.at && advice, step.every(awaited) && waits].filter(Boolean);
  const { scrollTop } = main;
  root.classList.toggle("switching", !forClass || asking > 0);
  only([...groups.flat(), ...notes]); // so that the type keeps its size as fragments come
  if (!main.querySelector("input:active")) fit(); // a slider must not move under the hand
  only([...groups.slice(0, kept.shown + 1).flat(), ...notes]);
  main.scrollTop = scrollTop;
  markMore();
  const headings = steps.slice(0, kept.at + 1).flat().flatMap((part) => [...part.querySelectorAll("h2")]);
  bar.querySelector(".section").textContent = headings.at(-1)?.innerText ?? "";
  const [count, words] = [bar.querySelector("[role=status]"), `${kept.at + 1} / ${steps.length}`];
  if (count.textContent !== words) count.textContent = words;
  keep();
}

function go(at, whole = false) {
  kept.at = Math.max(0, Math.min(steps.length - 1, at));
  kept.shown = whole ? fragments(steps[kept.at]).length - 1 : 0;
  scale = Infinity;
  main.scrollTop = 0;
  main.focus();
  draw();
}

/** Do the next thing: close a vote that has been counted, go on with a game that waits, scroll,
 * show a fragment, or change step. */
function move(by) {
  const vote = [...main.querySelectorAll(".shown .ml-hands")].find((hands) =>
    [...hands.querySelectorAll("input")].some((box) => box.value.trim()),
  );
  const game = main.querySelector(".shown .ml-next-button.ml-due");
  if (!isFinite(by)) go(by);
  else if (by > 0 && game) game.click();
  else if (by > 0 && vote) vote.closest(".ml-guess").querySelector(".ml-close").click();
  else if ((by > 0 ? below() : main.scrollTop) > 2) main.scrollTop += by * 0.8 * main.clientHeight;
  else if (fragments(steps[kept.at])[kept.shown + by]) {
    kept.shown += by;
    draw();
    if (by > 0) fragments(steps[kept.at])[kept.shown][0].scrollIntoView({ block: "nearest" });
  } else if (steps[kept.at + by]) go(kept.at + by, by < 0);
}

function onKey(event) {
  const { key, target } = event;
  if (!kept.on || event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.keyCode === 229) return;
  let by = CLICKER[key];
  if (!target.closest(USES_ARROWS)) by ??= ARROWS[key];
  if (key === " " && (target === main || target === document.body)) by = event.shiftKey ? -1 : 1;
  // In the code editor, Esc is how the keyboard gets out.
  if (!by && (key !== "Escape" || target.closest(".cm-editor"))) return;
  event.preventDefault();
  event.stopPropagation();
  if (by) move(by);
  else leave();
}

function leave() {
  kept.on = false;
  keep();
  tellPython();
  if (document.fullscreenElement) document.exitFullscreen();
  root.classList.remove("presenting", "switching");
  main.removeAttribute("tabindex");
  const seen = steps.slice(0, kept.at + 1).findLast((step) => step[0].offsetHeight)[0];
  seen.tabIndex = -1;
  seen.focus({ preventScroll: true });
  seen.scrollIntoView();
}

/** Start, at the step where this tab last was. */
export function enter() {
  const { at, shown } = kept;
  kept.on = true;
  root.classList.add("presenting");
  main.tabIndex = -1;
  tellPython();
  go(at);
  kept.shown = shown;
  draw();
}

/** Set up, once. `awake` says whether Python can take a request, and `restart` starts a new one. */
export async function connect(worker, awake, restart) {
  [python, isAwake] = [worker, awake];
  const sheet = element(`<link rel="stylesheet" href="${new URL("present.css", import.meta.url)}">`);
  await new Promise((onload, onerror) => document.head.append(Object.assign(sheet, { onload, onerror })));
  try {
    const last = JSON.parse(sessionStorage.getItem(PRESENTING));
    newer = last?.format > kept.format;
    if (last?.format === kept.format) Object.assign(kept, last, { on: false });
  } catch {}
  main.append(waits, advice);
  main.after(bar);

  button("leave").onclick = leave;
  button("back").onclick = () => move(-1);
  button("next").onclick = () => move(1);
  button("full").hidden = !document.fullscreenEnabled;
  button("full").onclick = () => {
    main.focus();
    if (document.fullscreenElement) document.exitFullscreen();
    else root.requestFullscreen();
  };
  button("afresh").onclick = () => {
    kept.work = JSON.stringify({ format: 1, began: Date.now() / 1000 });
    for (const fold of main.querySelectorAll("details[open]")) fold.open = false;
    if (root.dataset.state !== "still") restart(); // games, scores and sliders are in no saved work
    go(0);
  };
  waits.lastElementChild.onclick = () => go(stepOf(awaited(steps[kept.at][0])), true);
  addEventListener("keydown", onKey, true);
  addEventListener("resize", () => ((scale = Infinity), draw()));
  addEventListener("pointerup", () => setTimeout(draw));
  main.addEventListener("scroll", markMore);
  const sizes = new ResizeObserver(() => requestAnimationFrame(draw));
  for (const part of steps.flat()) sizes.observe(part);
  new MutationObserver(draw).observe(root, { attributeFilter: ["data-state"] });

  python.on("reply", ({ classWork }) => {
    if (classWork === undefined) return;
    forClass = classWork !== null;
    if (!asking && forClass) kept.work = classWork;
    if (!asking && forClass !== kept.on) tellPython(); // Python has only now started
    draw();
  });
  python.on("crash", () => ([forClass, asking] = [false, 0]));
}
