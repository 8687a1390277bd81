// What makes a page comfortable, with or without Python: the theme, the contents, printing, scrolling.

import { LITE, remember } from "./site.js";

const root = document.documentElement;

const themeButton = document.querySelector("#theme");
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches);
const showTheme = () => themeButton.setAttribute("aria-pressed", isDark());
themeButton.onclick = () => {
  root.dataset.theme = isDark() ? "light" : "dark";
  remember("theme", root.dataset.theme);
  showTheme();
};
systemIsDark.onchange = showTheme;
showTheme();

const contents = document.querySelector("#contents");
document.querySelector("#open-contents").onclick = () => contents.showModal();
for (const dialog of document.querySelectorAll("dialog")) {
  // A click on the backdrop has the dialog itself for its target.
  dialog.onclick = ({ target }) =>
    (target === dialog || target.closest("a[href], .close")) && dialog.close();
}

globalThis.indexedDB?.databases?.().then(
  (all) => (document.querySelector("#saved-notebooks").hidden = !all.some(({ name }) => name === LITE)),
  () => {}, // storage is blocked, so there is nothing to offer
);

const printing = document.querySelector("#print");
document.querySelector("#open-print")?.addEventListener("click", () => printing.showModal());
for (const button of printing?.querySelectorAll("[data-solutions]") ?? []) {
  button.onclick = () => {
    root.dataset.solutions = button.dataset.solutions;
    printing.close();
    print();
  };
}

// A panel prints as its still, which has none of the reader's answers.
function writeAnswers() {
  for (const still of document.querySelectorAll(".output + .still")) {
    const given = [];
    for (const control of still.previousElementSibling.querySelectorAll('.ml-chosen, [data-kind="answer"]')) {
      const box = control.querySelector("input, textarea");
      if (!box) given.push(`You chose: ${control.textContent}`);
      else if (box.value.trim()) given.push(`${box.localName === "input" ? box.getAttribute("aria-label") : "Your answer"}: ${box.value}`);
    }
    still.after(...given.map((words) => Object.assign(document.createElement("p"), { className: "written", textContent: words })));
  }
}
let opened = [];
addEventListener("beforeprint", () => {
  if (root.dataset.solutions === "with")
    opened = [...document.querySelectorAll("main details:not([open], .folded-code)")];
  for (const fold of opened) fold.open = true;
  if (document.querySelector("#print-mine")?.checked) writeAnswers();
});
addEventListener("afterprint", () => {
  for (const fold of opened.splice(0)) fold.open = false;
  for (const words of document.querySelectorAll(".written")) words.remove();
  delete root.dataset.solutions; // or the next copy, printed from the browser's menu, would have them
});

// A phone shows no scroll bar, so an arrow marks what goes on to the right, until it is scrolled.
function markMore(box) {
  const more = !box.scrollLeft && box.scrollWidth > box.clientWidth + 4;
  box.toggleAttribute("data-more", more && /auto|scroll/.test(getComputedStyle(box).overflowX));
}

// Whatever scrolls must be within reach of the keyboard, and Safari does not see to that.
function markScrollers() {
  document.querySelectorAll(".code").forEach(markMore);
  for (const box of document.querySelectorAll(
    'main :is(.output, .still, .wide, .katex-display, pre, .html, [style*="overflow"])',
  )) {
    markMore(box);
    const overflows =
      box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
    const scrolls = overflows && /auto|scroll/.test(getComputedStyle(box).overflow);
    if (scrolls === "scrolls" in box.dataset || (scrolls && box.hasAttribute("tabindex"))) continue;
    box.toggleAttribute("data-scrolls", scrolls);
    if (scrolls) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }
}
let timer;
function soon() {
  clearTimeout(timer);
  timer = setTimeout(markScrollers, 300);
}
const main = document.querySelector("main");
// A browser's translator would turn "match" in a formula, or "if" in code, into another word.
function keepFromTranslators() {
  const kept = ":is(.katex, .tex, code, pre, textarea, .ml-felt):not([translate])";
  for (const part of main.querySelectorAll(kept)) part.setAttribute("translate", "no");
}
keepFromTranslators();
new MutationObserver(() => {
  keepFromTranslators();
  soon();
}).observe(main, { childList: true, subtree: true });
new ResizeObserver(soon).observe(main);
main.addEventListener("scroll", ({ target }) => markMore(target), true);

root.dataset.ran = "reading.js"; // for first.js
