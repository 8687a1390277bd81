// A card that is touched before its board is awake: it is marked, and turned when the board wakes.

import { tell, untell } from "./status.js";

const TOPIC = "early card";
const MARK = "4px dashed #f08a3c";

// A narrow window and a wide one each have their own copy of a sleeping board.
const cardsOf = (cell) =>
  [...cell.output.querySelectorAll(".ml-card")].filter((card) => card.offsetParent);

// An inert element is never an event's target, so the card is found by where it lies.
function isUnder(card, { clientX, clientY }) {
  const { left, right, top, bottom } = card.getBoundingClientRect();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

/** Return {turn}, to call when a cell has woken, and {forget}, for when none will. */
export function connectEarlyCard(cells) {
  let touched = null; // only the last: nobody picks a second card before seeing the first

  function forget() {
    if (touched) touched.card.style.outline = "";
    touched = null;
    untell(TOPIC);
  }

  function turn(cell) {
    if (touched?.cell !== cell) return;
    const card = cardsOf(cell)[touched.place];
    forget();
    card?.click();
  }

  for (const cell of cells) {
    cell.element.addEventListener("click", (event) => {
      const cards = cell.output.inert ? cardsOf(cell) : [];
      const place = cards.findIndex((card) => isUnder(card, event));
      if (place < 0) return;
      forget();
      touched = { cell, place, card: cards[place] };
      touched.card.style.outline = MARK;
      tell(`Card ${place + 1} will turn as soon as the game is ready.`, TOPIC);
    });
  }
  return { turn, forget };
}
