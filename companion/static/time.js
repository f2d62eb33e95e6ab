/** The server's time. A phone's own clock may be minutes off, but it runs on during sleep. */
import { announce, fetchWithin } from "./net.js";

const ROUND_TRIPS = 5;
let offset = Number(document.body.dataset.now ?? Date.now()) - Date.now();
let syncing = false;

export const serverNow = () => Date.now() + offset;

/** The quickest of a few round trips has the least room for error. */
export async function sync() {
  if (syncing) return;
  syncing = true;
  try {
    let quickest = Infinity;
    for (let trip = 0; trip < ROUND_TRIPS; trip++) {
      const sent = performance.now();
      const reply = await fetchWithin("/api/time", {}, 3000);
      const [took, arrived] = [performance.now() - sent, Date.now()];
      const { now } = await reply.json();
      if (took < quickest && now) {
        quickest = took;
        offset = now + took / 2 - arrived;
        announce("time");
      }
    }
  } catch {
    // The next connection tries again.
  } finally {
    syncing = false;
  }
}

/** A ping far from our reckoning means that the phone's clock was set. @param {number} now */
export function compare(now) {
  if (Math.abs(serverNow() - now) > 1000) sync();
}
