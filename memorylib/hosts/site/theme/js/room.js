// A reader's answers make panels taller, and uncover cells. Python takes seconds to say so, and
// the page would jump when it did; so the room that they took last time is kept for them.

import { recall, remember, remembered } from "./site.js";

const ROOM = "room ";

/** Give the room up, on every page: the reader is another. */
export function forgetRoom() {
  for (const key of remembered(ROOM)) remember(key, null);
  for (const part of document.querySelectorAll("[data-after-guess]")) part.classList.remove("revealed");
  for (const output of document.querySelectorAll(".output")) output.style.minHeight = "";
}

export function keepRoom(lesson, cells) {
  const key = ROOM + lesson.page;
  const { build } = document.documentElement.dataset;
  const parts = [...document.querySelectorAll("[data-after-guess]")];
  const last = JSON.parse(recall(key));
  if (last?.build === build) {
    parts.forEach((part, place) => part.classList.toggle("revealed", last.revealed[place]));
    cells.forEach(({ output }, place) => {
      if (last.width === innerWidth && last.heights[place])
        output.style.minHeight = `${last.heights[place]}px`;
    });
  }
  addEventListener("pagehide", () => {
    if (!document.documentElement.matches('[data-state="awake"]:not(.presenting)')) return;
    const revealed = parts.map((part) => part.classList.contains("revealed"));
    const heights = cells.map(
      ({ showsWork, output }) => showsWork && output.getBoundingClientRect().height,
    );
    remember(key, JSON.stringify({ build, width: innerWidth, revealed, heights }));
  });
}
