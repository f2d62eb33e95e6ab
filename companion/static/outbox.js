/** The queue of unsent moves. Each is retried until answered; its id keeps it from counting twice. */
import { find } from "./dom.js";
import { publish, subscribe } from "./events.js";
import { fetchWithTimeout } from "./http.js";
import { showError } from "./notice.js";
import { storedValue } from "./storage.js";

const RETRY_MS = 400;
const SLOW_MS = 1200;
const STALE_MS = 10_000; // after this, a move is valid only if the table has not changed
const NEVER_STALE = ["note", "annotate"];

/** @type {StoredValue<QueuedMove[]>} */
const savedQueue = storedValue("sessionStorage", `outbox ${document.body.dataset.api}`);
const queue = savedQueue.read() ?? [];
let [attempt, sending] = [new AbortController(), false];

/** @param {string} key */
export const isQueued = (key) => queue.some((queued) => queued.key === key);

/**
 * @param {Fields} move
 * @param {string} key what was tapped
 * @param {string} [dialog] the one to close once the move is accepted
 */
export function queueMove(move, key, dialog) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-"); // randomUUID needs HTTPS
  queue.push({ move: { ...move, id }, seen: Number(document.body.dataset.seq), at: Date.now(), key, dialog });
  queueChanged();
  sendAll();
}

async function sendAll() {
  if (sending) return;
  sending = true;
  while (queue.length) {
    const reply = await send(queue[0]).catch(() => null);
    if (reply) handleReply(reply);
    else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    queueChanged();
  }
  sending = false;
}

/** @param {QueuedMove} queued */
async function send({ move, seen, at }) {
  const stale = Date.now() - at > STALE_MS && !NEVER_STALE.includes(move.type);
  const body = JSON.stringify(stale ? { after: seen, ...move } : move);
  attempt = new AbortController();
  const url = `${document.body.dataset.api}/moves`;
  return (await fetchWithTimeout(url, { method: "POST", body }, 5000, attempt)).json();
}

/** Takes the first move off the queue, now that it is answered. @param {MoveReply} reply */
function handleReply({ error, seq }) {
  const { move, seen, key, dialog } = queue[0];
  queue.shift();
  if (error) {
    showError(error.message, error.soft ? () => queueMove({ ...move, force: true }, key, dialog) : undefined);
    return;
  }
  for (const later of queue) {
    if (later.seen === seen && seq === seen + 1) later.seen = seq; // only our own move came between
  }
  publish("accepted", dialog);
}

function queueChanged() {
  savedQueue.write(queue);
  showIfSlow();
  setTimeout(showIfSlow, SLOW_MS + 50);
  publish("outbox");
}

function showIfSlow() {
  find("#sending", HTMLElement).hidden = !queue.some(({ at }) => Date.now() - at > SLOW_MS);
}

subscribe("connected", () => queue[0] && Date.now() - queue[0].at > SLOW_MS && attempt.abort());
sendAll();
