/** The bare timer, which needs no Python. It keeps its deadline, so it runs on while the page is shut. */
import "../../static/bell.js";
import "../../static/awake.js";
import "../../static/clocks.js";
import { data, find, findAll, onEvent } from "../../static/dom.js";
import { publish } from "../../static/events.js";
import { storedValue } from "../../static/storage.js";

/** @typedef {{length: number, held: number, ends_at: number | null}} Timer */
/** @type {StoredValue<Timer>} */
const saved = storedValue("localStorage", "timer");
/** @param {number} seconds @returns {Timer} */
const set = (seconds) => ({ length: seconds * 1000, held: seconds * 1000, ends_at: null });

/** @param {Timer} timer */
function show(timer) {
  saved.write((current = timer));
  find("[data-clock]", HTMLElement).dataset.clock = JSON.stringify(timer);
  const main = timer.ends_at !== null ? "pause" : timer.held === timer.length ? "start" : "resume";
  for (const button of findAll(".primary[data-do]", HTMLElement)) button.hidden = button.dataset.do !== main;
  publish("regions");
}

onEvent("click", "[data-do]", HTMLElement, (button) => {
  const [now, { length, held, ends_at: end }] = [Date.now(), current];
  const left = end === null ? held : Math.max(0, end - now);
  const fresh = Number(button.dataset.seconds ?? 0) * 1000 || length;
  /** @type {Record<string, Timer>} */
  const outcomes = {
    start: { length: fresh, held: fresh, ends_at: now + fresh },
    pause: { length, held: left, ends_at: null },
    resume: { length, held: left, ends_at: now + left },
    extend: { length, held: left + 30_000, ends_at: end && now + left + 30_000 },
  };
  show(outcomes[data(button, "do")]);
});

const asked = new URLSearchParams(location.search);
const seconds = Math.min(60 * Number(asked.get("seconds_minutes")) + Number(asked.get("seconds")), 86_400);
let current = seconds > 0 ? set(seconds) : saved.read() ?? set(180);
history.replaceState(null, "", location.pathname); // or a reload would set it again
show(current);
