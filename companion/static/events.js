/** Events between modules. types.d.ts lists them. */

/** @template {keyof PageEvents} K @param {K} name @param {PageEvents[K]} details */
export function publish(name, ...details) {
  document.dispatchEvent(new CustomEvent(`wprint:${name}`, { detail: details[0] }));
}

/** @template {keyof PageEvents} K @param {K} name @param {(detail: PageEvents[K][0]) => void} listener */
export function subscribe(name, listener) {
  document.addEventListener(`wprint:${name}`, (event) => event instanceof CustomEvent && listener(event.detail));
}
