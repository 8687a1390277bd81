// A cell that would give away a guess stays hidden until the reader has guessed, or skipped.

const waiting = [...document.querySelectorAll("[data-after-guess]")];

export function revealAfterGuesses() {
  for (const part of waiting) {
    const guess = document.querySelector(`[data-cell="${part.dataset.afterGuess}"]`);
    const open = guess.querySelector(".ml-guess:not(.ml-decided)") || guess.closest("[data-after-guess]:not(.revealed)");
    part.classList.toggle("revealed", !open);
  }
}
