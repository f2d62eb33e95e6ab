/** Runs every [data-clock] from its deadline. Nothing is counted, so nothing can drift. */
import { announce, on } from "./net.js";
import { serverNow } from "./time.js";

const ENDING_MS = 5000;
/** Deadlines seen while still ahead: a page opened after the end does not ring. */
const awaited = new Set();
let timer = 0;

function tick() {
  clearTimeout(timer);
  let wait = 1000;
  for (const clock of document.querySelectorAll("[data-clock]")) {
    const { ends_at: deadline, held } = JSON.parse(clock.dataset.clock);
    const left = deadline === null ? held : Math.max(0, deadline - serverNow());
    show(clock, left);
    if (deadline !== null && left > 0) {
      awaited.add(deadline);
      wait = Math.min(wait, left % 1000 || 1000);
    } else if (awaited.delete(deadline) && serverNow() - deadline < ENDING_MS) {
      if (!clock.closest("[data-mute]")) announce("ring");
    }
  }
  document.body.classList.toggle("time-is-up", !!document.querySelector(".clock.main.rung"));
  timer = setTimeout(tick, Math.ceil(wait));
}

/** @param {Element} clock @param {number} left */
function show(clock, left) {
  const seconds = Math.ceil(left / 1000);
  const reading = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const face = clock.querySelector('[role="timer"]');
  if (face.textContent !== reading) face.textContent = reading;
  clock.classList.toggle("ending", left > 0 && left <= ENDING_MS);
  clock.classList.toggle("rung", left === 0);
}

on("regions", tick);
on("time", tick);
document.addEventListener("visibilitychange", tick);
tick();
