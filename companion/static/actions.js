/** Turns a tap on [data-move] or [data-request], or such a form, into a change at the table. */
import { filled, open, values } from "./dialogs.js";
import { fetchWithin, on } from "./net.js";
import { dismiss, refuse } from "./notice.js";
import { isWaiting, post } from "./outbox.js";
import { meaning, rest } from "./regions.js";

const DOUBLE_TAP_MS = 400;
const BOUNCE_MS = 150; // for a button that `repeats`: paying two chips is two quick taps
let last = { key: "", deafUntil: 0 };

/** @param {HTMLElement} control a button or a form @param {Record<string, any>} fields */
function act(control, fields) {
  const key = meaning(control);
  if (isWaiting(key)) return;
  last = { key, deafUntil: performance.now() + (control.matches(".repeats") ? BOUNCE_MS : DOUBLE_TAP_MS) };
  dismiss();
  const { move, after } = control.dataset;
  const dialog = control.closest("dialog");
  if (move) {
    const moment = after === undefined ? {} : { after: Number(document.body.dataset.seq) };
    post({ ...JSON.parse(move), ...fields, ...moment }, key, dialog?.id);
  } else {
    request(control, fields, control.matches("form") ? dialog : null);
  }
  markWaiting();
}

/**
 * `data-request="PATCH /seats/{seat}"`, where `{seat}` comes from the dialog's opener.
 * @param {HTMLElement} control @param {Record<string, any>} fields @param {HTMLDialogElement | null} dialog
 */
async function request({ dataset }, fields, dialog) {
  const [method, path] = dataset.request.split(" ");
  const url = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(filled()[name]));
  const body = JSON.stringify({ ...JSON.parse(dataset.body ?? "{}"), ...fields });
  const answer = await submit(url, { method, body });
  if (!answer) return;
  dialog?.close();
  if (dataset.replyIn) open(dataset.replyIn, { ...JSON.parse(dataset.fill ?? "{}"), ...answer });
}

/** The reply, or null once the reader has been told what went wrong. @param {string} url @param {RequestInit} options */
export async function submit(url, options, patience = 8000) {
  const answer = await fetchWithin(url, options, patience).then((reply) => reply.json()).catch(() => null);
  if (answer && !answer.error) return answer;
  refuse(answer?.error.message);
  return null;
}

/** What was just tapped stays deaf for a moment, even if its region is swapped meanwhile. */
function markWaiting() {
  const deaf = last.deafUntil - performance.now();
  for (const button of document.querySelectorAll("button:is([data-move], [data-request])")) {
    button.setAttribute("aria-busy", String(isWaiting(meaning(button))));
    if (deaf > 0 && meaning(button) === last.key) rest(button, deaf);
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button:is([data-move], [data-request])");
  if (button) act(button, {});
});
document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-move], [data-request]")) return;
  event.preventDefault();
  act(event.target, values(event.target));
});
on("regions", markWaiting);
on("outbox", markWaiting);
