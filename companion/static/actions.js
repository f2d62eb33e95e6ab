/** Sends the move or request of a button or form that has [data-move] or [data-request]. */
import { currentFill, formValues, open } from "./dialogs.js";
import { data, findAll, onEvent } from "./dom.js";
import { subscribe } from "./events.js";
import { fetchWithTimeout } from "./http.js";
import { hideError, showError } from "./notice.js";
import { isQueued, queueMove } from "./outbox.js";
import { controlKey, ignoreTaps } from "./regions.js";

const ACTION = ":is([data-move], [data-request])";
const DOUBLE_TAP_MS = 400;
const BOUNCE_MS = 150; // shorter for a .repeats button: paying two chips is two quick taps
let lastTap = { key: "", ignoreUntil: 0 };

/** @param {HTMLElement} control a button or a form @param {Fields} fields */
function act(control, fields) {
  const key = controlKey(control);
  if (isQueued(key)) return;
  lastTap = { key, ignoreUntil: performance.now() + (control.matches(".repeats") ? BOUNCE_MS : DOUBLE_TAP_MS) };
  hideError();
  const { move, after } = control.dataset;
  const dialog = control.closest("dialog");
  if (move) {
    const condition = after === undefined ? {} : { after: Number(document.body.dataset.seq) };
    queueMove({ ...JSON.parse(move), ...fields, ...condition }, key, dialog?.id);
  } else {
    sendRequest(control, fields, control.matches("form") ? dialog : null);
  }
  markBusy();
}

/**
 * Sends `data-request="PATCH /seats/{seat}"`, where `{seat}` comes from the dialog's opener.
 * @param {HTMLElement} control @param {Fields} fields @param {HTMLDialogElement | null} dialog
 */
async function sendRequest(control, fields, dialog) {
  const { body = "{}", fill = "{}", replyIn } = control.dataset;
  const [method, path] = data(control, "request").split(" ");
  const url = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(currentFill()[name]));
  const reply = await requestJson(url, { method, body: JSON.stringify({ ...JSON.parse(body), ...fields }) });
  if (!reply) return;
  dialog?.close();
  if (replyIn) open(replyIn, { ...JSON.parse(fill), ...reply });
}

/** Returns the reply, or shows the error and returns null. @param {string} url @param {RequestInit} options */
export async function requestJson(url, options, timeoutMs = 8000) {
  const reply = await fetchWithTimeout(url, options, timeoutMs).then((response) => response.json()).catch(() => null);
  if (reply && !reply.error) return reply;
  showError(reply?.error.message);
  return null;
}

/** Marks buttons whose move is queued. The last one tapped ignores a double tap, even if it was replaced. */
function markBusy() {
  const remainingMs = lastTap.ignoreUntil - performance.now();
  for (const button of findAll(ACTION, HTMLButtonElement)) {
    button.setAttribute("aria-busy", String(isQueued(controlKey(button))));
    if (remainingMs > 0 && controlKey(button) === lastTap.key) ignoreTaps(button, remainingMs);
  }
}

onEvent("click", `button${ACTION}`, HTMLButtonElement, (button) => act(button, {}));
onEvent("submit", `form${ACTION}`, HTMLFormElement, (form, event) => {
  event.preventDefault();
  act(form, formValues(form));
});
subscribe("regions", markBusy);
subscribe("outbox", markBusy);
