// The panels' controls: what the reader does goes to Python, and Python's changes come back.

import { copyAttributes, morph, parse } from "./morph.js";

const CONTROL = "[data-control]";
// The kinds that report as they move. The others wait for a "change".
const AT_ONCE = ["slider", "answer"];

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  return field.type === "range" ? field.valueAsNumber : field.value;
}

function showNumber(slider) {
  slider.nextElementSibling.textContent = slider.value;
}

function step(slider, steps) {
  const before = slider.value;
  slider.valueAsNumber += steps * slider.step;
  slider.focus({ preventScroll: true });
  if (slider.value !== before) slider.dispatchEvent(new Event("input", { bubbles: true }));
}

function copy(button) {
  const box = button.parentNode.querySelector("textarea");
  box.focus();
  box.setSelectionRange(0, box.value.length);
  // navigator.clipboard is absent over plain http, and refused in most frames.
  button.textContent = document.execCommand("copy") ? "Copied" : "Not copied: copy it from the box";
}

/** Return {retype}, which after a new start of Python puts back what the old one never heard. */
export function connectControls(python, area) {
  const unheard = new Map(); // {which box: its text}, while Python is busy with something else
  const boxesOf = (cell) => [...cell.querySelectorAll('[data-kind="answer"] :is(input, textarea)')];
  async function typed(box, heard) {
    const cell = box.closest("[data-cell]");
    const [key, text] = [`${cell.dataset.cell} ${boxesOf(cell).indexOf(box)}`, box.value];
    unheard.set(key, text);
    await heard;
    if (unheard.get(key) === text) unheard.delete(key);
  }
  addEventListener("beforeunload", (event) => unheard.size && event.preventDefault());

  function listen(type, report) {
    area.addEventListener(type, (event) => {
      const control = event.target.closest?.(CONTROL);
      if (!control || control.dataset.kind === "html") return;
      const cell = +control.closest("[data-cell]").dataset.cell;
      const tell = (details, latest) =>
        python.ask("handle_input", { control: +control.dataset.control, cell, ...details }, latest);
      report(control.dataset.kind, event, tell);
    });
  }
  listen("click", (kind, { target }, tell) => {
    if (kind === "button") tell();
    const stepper = target.closest("[data-step]");
    if (stepper) step(stepper.parentNode.querySelector("input"), +stepper.dataset.step);
  });
  area.addEventListener("click", ({ target }) => {
    const button = target.closest(".ml-copy"); // a translator wraps its words in an element
    if (button) copy(button);
  });
  listen("input", (kind, { target }, tell) => {
    if (kind === "slider") showNumber(target);
    const heard = AT_ONCE.includes(kind) && tell({ value: valueOf(target) }, true);
    if (kind === "answer") typed(target, heard);
  });
  listen("change", (kind, { target }, tell) => {
    if (!AT_ONCE.includes(kind)) tell({ value: valueOf(target) });
  });
  listen("keydown", (kind, event, tell) => {
    // Safari ends a composition before the Enter that confirms it, which then has the code 229.
    const composing = event.isComposing || event.keyCode === 229;
    if (kind === "answer" && event.key === "Enter" && !composing) tell({ entered: true });
  });

  python.on("update", ({ id, html, changed }) => {
    for (const old of id ? area.querySelectorAll(`[data-control="${id}"]`) : []) {
      update(old, parse(html).firstChild, changed, python.behind(id));
    }
  });

  function retype() {
    // A copy, because each event puts its box back in the map until Python has heard it.
    for (const [key, text] of [...unheard]) {
      const [cell, place] = key.split(" ");
      const box = boxesOf(area.querySelector(`[data-cell="${cell}"]`))[place];
      unheard.delete(key);
      if (box) Object.assign(box, { value: text }).dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
  return { retype };
}

function update(old, fresh, changed, readerIsAhead) {
  if (fresh.localName === "div" && !changed.includes("children") && !changed.includes("value")) {
    return copyAttributes(old, fresh);
  }
  const field = old.localName === "label" && old.querySelector("input, select, textarea");
  if (!field) return morph(old, fresh);
  const wanted = fresh.querySelector("input, select, textarea");
  const { value, checked } = changed.includes("value") && !readerIsAhead ? wanted : field;
  morph(old, fresh);
  if (field.value !== value) field.value = value;
  if (field.type === "checkbox") field.checked = checked;
  if (field.type === "range") showNumber(field);
}
