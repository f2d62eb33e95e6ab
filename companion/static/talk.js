/** Keeps the choice between paying and taking, and the list's scrolling, while the buttons are replaced. */
import { closest, findAll, findOptional, onEvent } from "./dom.js";
import { subscribe } from "./events.js";

let [direction, scrolled] = ["pay", 0];

onEvent("change", '[name="direction"]', HTMLInputElement, ({ value }) => (direction = value));
addEventListener("scroll", ({ target }) => (scrolled = closest(target, ".purses", Element)?.scrollTop ?? scrolled), true);
subscribe("regions", () => {
  for (const choice of findAll('[name="direction"]', HTMLInputElement)) choice.checked = choice.value === direction;
  findOptional(".purses", Element)?.scrollTo(0, scrolled);
});
