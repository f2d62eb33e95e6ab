/** The server's time, as an offset from Date.now(), which may be minutes off but runs during sleep. */
import { publish } from "./events.js";
import { appUrl, fetchWithTimeout } from "./http.js";

const ROUND_TRIPS = 5;
let offset = Number(document.body.dataset.now ?? Date.now()) - Date.now();
let syncing = false;

export const serverNow = () => Date.now() + offset;

/** Measures the offset by the quickest of a few round trips, which has the smallest error. */
export async function syncTime() {
  if (syncing) return;
  syncing = true;
  try {
    let quickest = Infinity;
    for (let trip = 0; trip < ROUND_TRIPS; trip++) {
      const sent = performance.now();
      const reply = await fetchWithTimeout(appUrl("/api/time"), {}, 3000);
      const [took, arrived] = [performance.now() - sent, Date.now()];
      const { now } = await reply.json();
      if (took < quickest && now) {
        quickest = took;
        offset = now + took / 2 - arrived;
        publish("time");
      }
    }
  } catch {
    // The next connection tries again.
  } finally {
    syncing = false;
  }
}

/** Measures again if a ping's time is far off, as when the phone's clock was set. @param {number} now */
export function checkDrift(now) {
  if (Math.abs(serverNow() - now) > 1000) syncTime();
}
