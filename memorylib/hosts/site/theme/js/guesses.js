// A cell that would give away an answer stays hidden until the reader has answered, or skipped.

const HIDDEN = "[data-after-guess]:not(.revealed)";
export const guessOf = (part) => document.querySelector(`[data-cell="${part.dataset.afterGuess}"]`);

export function revealAfterGuesses() {
  for (const part of document.querySelectorAll("[data-after-guess]")) {
    const guess = guessOf(part);
    if (guess.querySelector(".output").inert) continue; // it does not know yet
    part.classList.toggle(
      "revealed",
      !guess.querySelector(".ml-guess:not(.ml-decided)") && !guess.closest(HIDDEN),
    );
  }
}

// A link to a hidden heading leads to the guess that hides it.
addEventListener("hashchange", () => {
  let target = document.querySelector(":target");
  if (!target || target.offsetParent) return;
  while (target.closest(HIDDEN)) target = guessOf(target.closest(HIDDEN));
  target.scrollIntoView();
});
