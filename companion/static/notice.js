/** Shows an error message, inside the open dialog if there is one. */
import { data, find } from "./dom.js";

const notice = find("#notice", HTMLElement);
const originalParent = notice.parentElement;
const forceButton = find("[data-force]", HTMLElement, notice);

/** @param {string} [message] by default, that the server was not reached @param {() => void} [allowAnyway] */
export function showError(message = data(notice, "unsent"), allowAnyway) {
  const dialog = document.querySelector("dialog[open]");
  if (dialog) dialog.append(notice);
  else originalParent?.prepend(notice);
  notice.hidden = false;
  find("p", HTMLElement, notice).textContent = message;
  forceButton.hidden = !allowAnyway;
  forceButton.onclick = () => {
    hideError();
    allowAnyway?.();
  };
}

export function hideError() {
  notice.hidden = true;
  originalParent?.prepend(notice);
}

find("[data-dismiss]", HTMLElement, notice).addEventListener("click", hideError);
addEventListener("close", ({ target }) => target instanceof Node && target.contains(notice) && hideError(), true);
