/** Moves on their way. Each is sent until it is answered; its id keeps it from counting twice. */
import { announce, fetchWithin, on, stored } from "./net.js";
import { refuse } from "./notice.js";

const RETRY_MS = 400;
const SLOW_MS = 1200;
const STALE_MS = 10_000; // after this, a move holds only if the table is as its sender saw it
const TIMELESS = ["note", "annotate"];

/** @typedef {{move: Record<string, any>, seen: number, at: number, key: string, dialog?: string}} Parcel */

const shelf = stored("sessionStorage", `outbox ${document.body.dataset.api}`);
/** @type {Parcel[]} */
const queue = shelf.read() ?? [];
let [attempt, sending] = [new AbortController(), false];

/** @param {string} key */
export const isWaiting = (key) => queue.some((parcel) => parcel.key === key);

/**
 * @param {Record<string, any>} move
 * @param {string} key what was tapped
 * @param {string} [dialog] the one to close once the move is accepted
 */
export function post(move, key, dialog) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-"); // randomUUID needs HTTPS
  queue.push({ move: { ...move, id }, seen: Number(document.body.dataset.seq), at: Date.now(), key, dialog });
  changed();
  sendAll();
}

async function sendAll() {
  if (sending) return;
  sending = true;
  while (queue.length) {
    const parcel = queue[0];
    const answer = await send(parcel).catch(() => null);
    if (answer) settle(queue.shift(), answer);
    else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    changed();
  }
  sending = false;
}

/** @param {Parcel} parcel */
async function send({ move, seen, at }) {
  const stale = Date.now() - at > STALE_MS && !TIMELESS.includes(move.type);
  const body = JSON.stringify(stale ? { after: seen, ...move } : move);
  attempt = new AbortController();
  const url = `${document.body.dataset.api}/moves`;
  return (await fetchWithin(url, { method: "POST", body }, 5000, attempt)).json();
}

/** @param {Parcel} parcel @param {any} answer */
function settle({ move, seen, key, dialog }, { error, seq }) {
  if (error) {
    refuse(error.message, error.soft ? () => post({ ...move, force: true }, key, dialog) : undefined);
    return;
  }
  for (const later of queue) {
    if (later.seen === seen && seq === seen + 1) later.seen = seq; // only our own move came between
  }
  announce("accepted", dialog);
}

function changed() {
  shelf.write(queue);
  showIfSlow();
  setTimeout(showIfSlow, SLOW_MS + 50);
  announce("outbox");
}

function showIfSlow() {
  document.getElementById("sending").hidden = !queue.some(({ at }) => Date.now() - at > SLOW_MS);
}

on("connected", () => queue[0] && Date.now() - queue[0].at > SLOW_MS && attempt.abort());
sendAll();
