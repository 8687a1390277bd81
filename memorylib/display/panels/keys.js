// What the keyboard needs in the browser itself, where Python hears too late or not at all.
// A plain script, safe to load twice. Every panel works without it.
(() => {
  if (window.memorylibKeys) return;
  window.memorylibKeys = true;

  const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const cardsOf = (table) => [...table.querySelectorAll(".ml-card")];

  // The arrows, Home and End move the focus across the cards, and stop at the edges.
  function move(table, from, key) {
    const cards = cardsOf(table);
    const at = cards.indexOf(from);
    if (at < 0 || key === "Home") return cards[0].focus();
    if (key === "End") return cards.at(-1).focus();
    const columns = cards.filter((card) => card.offsetTop === cards[0].offsetTop).length;
    const [across, down] = STEPS[key];
    cards[at + across + down * columns]?.focus();
  }

  // Python would empty the box in the middle of the next number, and a notebook may merge two
  // quick entries into one. Clicks are never merged, so each word presses its button from here.
  let lastPressed = null;
  function enter(table, box) {
    const cards = cardsOf(table);
    const words = box.value.normalize("NFKC").toLowerCase().split(/[\s,、]+/).filter(Boolean);
    const buttons = words.map((word) =>
      ["pass", "next", "coach"].includes(word)
        ? table.querySelector(`.ml-${word}-button`)
        : /^\d+$/.test(word) && cards[word - 1],
    );
    if (!buttons.every(Boolean)) return false; // Python says what is wrong with it
    box.value = "";
    for (const button of buttons) {
      // The board drops one repeat as half of a double click, but a typed repeat is meant.
      if (button === lastPressed && button.matches(".ml-card, .ml-pass-button")) button.click();
      button.click();
      lastPressed = button;
    }
    return true;
  }

  function onBoard(event, table) {
    const { key, target } = event;
    const box = table.querySelector(".ml-typed input");
    if (target === box) {
      if (key === "Enter" && !event.shiftKey && enter(table, box)) event.preventDefault();
    } else if (key in STEPS || key === "Home" || key === "End") {
      move(table, target, key);
      event.preventDefault();
      event.stopPropagation();
    } else if (event.repeat && (key === "Enter" || key === " ")) {
      event.preventDefault(); // a key held down is one press
    } else if (/^[\da-z]$/i.test(key.normalize("NFKC"))) {
      // A card's number or a word: it is meant for the box, and not as a notebook's command.
      event.stopPropagation();
      box.focus();
    }
  }

  // A notebook's slider sends End to the top that it was made with, though its range has changed.
  function toTheEnd(event) {
    const slider = event.target.closest(".noUi-target")?.noUiSlider;
    if (!slider || event.target.closest("[disabled]")) return;
    slider.set(slider.options.range.max);
    event.preventDefault();
    event.stopPropagation();
  }

  document.addEventListener(
    "keydown",
    (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !event.target.closest) return;
      // The Enter that confirms composed text. Safari ends the composition first, and leaves 229.
      if (event.isComposing || event.keyCode === 229) return;
      const table = event.target.closest(".ml-table");
      if (table) onBoard(event, table);
      else if (event.key === "End" && event.target.matches(".ml-slider .noUi-handle")) toTheEnd(event);
    },
    true,
  );

  // A button that hides itself would take the focus with it.
  function keepFocus(button, panel) {
    const watcher = new MutationObserver(() => {
      if (button.offsetParent) return;
      watcher.disconnect();
      const now = document.activeElement;
      if (now === button || now.contains(panel)) focusOn(panel.querySelector(".ml-coach-button") ?? panel);
    });
    watcher.observe(panel, { subtree: true, childList: true, attributes: true });
  }

  function focusOn(element) {
    if (element.tabIndex < 0) element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }

  document.addEventListener(
    "click",
    (event) => {
      const { target, detail } = event;
      if (detail > 1 && target.closest?.(".ml-once")) return event.stopImmediatePropagation();
      const control = target.closest?.("button, input, select, label, a");
      const table = target.closest?.(".ml-table");
      if (table && !control) focusOn(table); // so that the next keys are the board's
      const panel = target.closest?.(".ml-board, .ml-lesson .jp-OutputArea-output, .cell .output");
      if (panel && !table && control === document.activeElement && !detail) keepFocus(control, panel);
    },
    true,
  );

  // A screen reader announces a change only inside an element that stays on the page. Only the
  // panel in use speaks: an answer also redraws others, such as the later reply to a guess.
  function speakFrom({ target }) {
    const panel = target.closest?.(".jp-OutputArea-output, .cell .output");
    for (const region of panel ? document.querySelectorAll(".ml-live") : []) {
      const manner = panel.contains(region) ? "polite" : "off";
      if (region.getAttribute("aria-live") === manner) continue;
      region.setAttribute("role", "status"); // a widget cannot bring its own
      region.setAttribute("aria-live", manner);
    }
  }
  for (const type of ["focusin", "pointerdown", "click"]) document.addEventListener(type, speakFrom, true);
})();
