/** Puts the stream's HTML into the page, without disturbing a finger, a field or the focus. */
import { announce, on } from "./net.js";

const SETTLE_MS = 350; // a tap that lands sooner was aimed at what was there before
const { body } = document;

/** @type {Record<string, string>} */
const waiting = {};
/** Whether each <details> that the reader opened or shut is open, by its id. */
const folds = new Map();
let [seq, holding] = [body.dataset.seq, 0];

/** What a control does, which is how it is known again after a swap. @param {HTMLElement} control */
export function meaning({ dataset, id }) {
  const { move, request, open, fill, photo } = dataset;
  return id || [move, request, dataset.body, open, fill, photo].join("|");
}

/** Make a control ignore taps for a moment. @param {HTMLElement} control @param {number} [ms] */
export function rest(control, ms = SETTLE_MS) {
  control.setAttribute("aria-disabled", "true");
  control.restsUntil = Math.max(control.restsUntil ?? 0, performance.now() + ms);
  clearTimeout(control.waking);
  control.waking = setTimeout(() => control.removeAttribute("aria-disabled"), control.restsUntil - performance.now());
}

function apply() {
  if (holding) return;
  const before = new Set(oneTapButtons().map(placed));
  const [said, focused] = [spoken(), document.activeElement];
  const swapped = Object.keys(waiting).filter(swap);
  body.dataset.seq = seq;
  if (!swapped.length) return;
  announce("regions");
  if (!focused.isConnected) refocus(focused);
  for (const button of oneTapButtons()) {
    if (!before.has(placed(button))) rest(button);
  }
  const news = spoken().filter((text) => !said.includes(text));
  if (news.length) document.getElementById("announcer").textContent = news.reverse().join(" ");
}

/** @param {string} name @returns {boolean} whether it was swapped now */
function swap(name) {
  const region = document.querySelector(`[data-region="${name}"]`);
  const focused = region?.contains(document.activeElement) ? document.activeElement : null;
  const typing = focused?.matches("input:not([type=checkbox]), textarea, select");
  if (!region || typing || region.querySelector("dialog[open]")) return false;

  const loaded = region.querySelector("[data-load]");
  region.innerHTML = waiting[name];
  delete waiting[name];

  for (const [id, open] of folds) region.querySelector(`#${id}`)?.toggleAttribute("open", open);
  if (loaded) region.querySelector("[data-load]")?.append(...loaded.childNodes);
  return true;
}

/** @param {HTMLElement} gone */
function refocus(gone) {
  const alike = [...document.querySelectorAll(`[data-region] ${gone.tagName}`)];
  const same = (one) => meaning(one) === meaning(gone) && (one.dataset.move || one.id || one.textContent === gone.textContent);
  alike.find(same)?.focus({ preventScroll: true });
}

function oneTapButtons() {
  return [...document.querySelectorAll("[data-region] button:is([data-move], [data-request])")];
}

/** What a button does, what it says and where it is. @param {HTMLElement} button */
function placed(button) {
  const { x, y } = button.getBoundingClientRect();
  const label = button.matches("[data-after]") ? button.textContent : "";
  return [meaning(button), label, Math.round(x / 8), Math.round(y / 8)].join();
}

function spoken() {
  return [...document.querySelectorAll("[data-announce]")].map((line) => line.textContent.trim());
}

/** Hold swaps back for so long. @param {number} ms */
function hold(ms) {
  clearTimeout(holding);
  holding = setTimeout(() => {
    holding = 0;
    apply();
  }, ms);
}

on("update", (update) => {
  Object.assign(waiting, update.regions);
  seq = update.seq;
  if (update.successor && update.successor !== body.dataset.successor) {
    location.assign(location.pathname.replace(/\/t\/[^/]+/, `/t/${update.successor}`));
  }
  apply();
});
addEventListener("click", ({ target }) => {
  const fold = target.closest("details[id] > summary")?.parentElement;
  if (fold) folds.set(fold.id, !fold.open);
});
addEventListener("click", (event) => {
  if (!event.target.closest('[aria-disabled="true"]')) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
// A button must outlast the press on it, and the click that follows.
const onButton = (event) => event.target.closest?.("[data-region] :is(a, button, label, summary)");
addEventListener("pointerdown", (event) => onButton(event) && hold(1500), true);
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => holding && hold(60), true);
for (const name of ["close", "focusout"]) addEventListener(name, () => setTimeout(apply), true);
