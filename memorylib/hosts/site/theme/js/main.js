// Brings a lesson to life: start Python, then wake each panel where it stands.

import "./reading.js";
import { Cells } from "./cells.js";
import { connectControls } from "./controls.js";
import { connectEarlyCard } from "./early.js";
import { attachViews } from "./editor.js";
import { revealAfterGuesses } from "./guesses.js";
import { Python } from "./python.js";
import { keepRoom } from "./room.js";
import { PRESENTING, SITE } from "./site.js";
import { showActivity, tell } from "./status.js";
import { connectWork } from "./work.js";

const root = document.documentElement;
const lesson = JSON.parse(document.querySelector("#lesson").textContent);
const narrow = matchMedia(lesson.narrow);
lesson.width = () => lesson.widths[narrow.matches ? "narrow" : "wide"];

const python = new Python();
const page = new Cells(lesson, python);
const cells = page.all;
const work = connectWork(python, lesson);
const earlyCard = connectEarlyCard(cells);
let started = false;
let restarts = 0;
let doing = ""; // what to say when nothing more pressing is going on

function say(text, details) {
  showActivity((doing = text), details);
}

function setAwake(awake) {
  started = awake;
  if (!awake) work.asleep();
  page.setAwake(awake);
}

async function markLastLesson() {
  if (lesson.file) return;
  const { last } = await python.ask("work");
  for (const item of document.querySelectorAll("[data-lesson]")) {
    item.classList.toggle("last", item.dataset.lesson === last);
  }
}

function stayStill(why) {
  root.dataset.state = "still";
  say("");
  earlyCard.forget();
  tell(`The games and sliders cannot start: ${why} You can still read the whole page.`);
}

async function wakePanel(cell) {
  await page.wake(cell);
  earlyCard.turn(cell);
}

let editors;
function fetchEditors() {
  return (editors ??= attachViews(page.editors).catch(() =>
    tell("The code editor could not be fetched. Check that you are online, and reload."),
  ));
}

async function wake() {
  root.dataset.state = "waking";
  say("Fetching the games and sliders…", { share: 0 });
  await python.start(lesson.python);
  await work.ready();
  const { file, lessons, on_request } = lesson;
  await python.ask("open", { file, cells: lesson.cells, lessons, on_request });
  setAwake(true);
  await page.prepare();
  const firstGame = cells.find((cell) => cell.place === lesson.first_game);
  if (firstGame) {
    await wakePanel(firstGame);
    say("The first game is ready. Fetching the rest…", { share: 0 });
  }
  fetchEditors(); // not before, for it would hold up the first card
  await python.addSympy(lesson.sympy);
  let numpy;
  for (const cell of cells.filter((each) => each.isPanel)) {
    if (lesson.numpy && cell.place >= lesson.numpy.from) {
      say("Fetching numpy, for the simulations…");
      await (numpy ??= python.prefetch(lesson.numpy.file));
    }
    say("Waking the rest of the page…");
    await wakePanel(cell);
  }
  typedAhead.retype();
  await Promise.all([markLastLesson(), fetchEditors()]);
  say("");
  root.dataset.state = "awake";
  page.wakeWaiting();
  keepForOffline();
}

function start() {
  return wake().catch((error) => stayStill(`this browser would not start Python (${error.message}).`));
}

/** Start a new Python, and so every panel anew. It resolves when the page is awake. */
function restart() {
  python.end();
  return start();
}

async function keepForOffline() {
  try {
    const workers = navigator.serviceWorker;
    const request = async () => (await workers.ready).active.postMessage(lesson.page);
    workers.onmessage = () => (root.dataset.offline = "ready");
    workers.oncontrollerchange = request; // only the worker of this page's own build can keep it
    const registration = await workers.register(new URL("offline.js", SITE));
    request();
    await registration.update();
  } catch {
    // Over plain http there are no service workers, and so there is no offline copy.
  }
}

let presenter;
async function present() {
  try {
    presenter ??= import("./present.js").then(async (module) => {
      await module.connect(python, () => started, restart);
      return module;
    });
    (await presenter).enter();
  } catch {
    tell("Present could not be fetched. Check that you are online, and reload.");
  }
}
document.querySelector("#present")?.addEventListener("click", present);
try {
  if (JSON.parse(sessionStorage.getItem(PRESENTING))?.on) present();
} catch {} // storage is blocked

keepRoom(lesson, cells);
const typedAhead = connectControls(python, document.querySelector("main"));
narrow.onchange = () => started && python.ask("fit", { width: lesson.width() });
python.on("progress", ({ share, words }) => {
  if (words) showActivity(words);
  else say(share < 1 ? doing : "Starting Python…", share < 1 ? { share } : {});
});
python.on("busy", (busy) =>
  showActivity(busy ? doing || "Working…" : doing, busy ? { stopping: () => python.stop() } : {}),
);
python.on("reply", ({ notice, fault }) => {
  revealAfterGuesses();
  if (notice) tell(notice);
  if (fault) console.error(fault);
  if (fault) tell(`That went wrong. ${fault}`);
});
python.on("crash", ({ crash, offline, stopped, why, asked }) => {
  const again = stopped || (!asked && started && !offline && ++restarts < 4);
  if (crash) console.error(crash);
  setAwake(false);
  if (asked) return;
  if (again) {
    tell(
      "Python had to start again, and so have the games and sliders. Your answers and your code are still here.",
    );
    start();
  } else if (why) stayStill(why);
  else if (offline)
    stayStill("part of this site could not be fetched. Check that you are online, and reload.");
  else stayStill("Python failed in this browser. A newer browser may help, or closing other tabs.");
});

if (typeof WebAssembly !== "object") stayStill("WebAssembly is switched off in this browser.");
else if (window.tooOld) stayStill(window.tooOld);
else start();
root.dataset.ran = "main.js"; // for first.js
