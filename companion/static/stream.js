/** Keeps one stream open while the page is in sight, and says when it is out of touch. */
import { announce, fetchWithin } from "./net.js";
import { compare, sync } from "./time.js";

const SILENCE_MS = 7000; // two missed pings: a stream can be dead while it looks open
const PROBE_MS = 300;
const REFUSED_MS = 5000;

/** @type {EventSource | null} */
let source = null;
let [watchdog, prober] = [0, 0];

function connect() {
  disconnect();
  // Only the first connection can do without what the page came with.
  const { stream, version } = document.body.dataset;
  source = new EventSource(version ? `${stream}?have=${version}` : stream);
  delete document.body.dataset.version;
  let greeted = false;
  source.addEventListener("regions", (event) => {
    heard();
    announce("update", JSON.parse(event.data));
    if (greeted) return;
    greeted = true;
    announce("connected");
    sync();
  });
  source.addEventListener("ping", (event) => {
    heard();
    compare(JSON.parse(event.data).now);
  });
  source.addEventListener("error", () => lost(source.readyState === EventSource.CLOSED));
  watchdog = setTimeout(lost, SILENCE_MS);
}

function disconnect() {
  source?.close();
  source = null;
  clearTimeout(watchdog);
  clearInterval(prober);
}

function heard() {
  setOutOfTouch(false);
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, SILENCE_MS);
}

/** @param {boolean} [refused] whether the server may have answered, with something else */
async function lost(refused = false) {
  disconnect();
  setOutOfTouch(true);
  const reply = refused && (await fetchWithin(location.href, { method: "HEAD" }, 400).catch(() => null));
  if (reply && [403, 404].includes(reply.status)) return location.reload(); // which says why
  if (source || document.hidden) return;
  disconnect();
  watchdog = setTimeout(wake, SILENCE_MS); // for a link too slow for any probe
  prober = setInterval(probe, reply && !reply.ok ? REFUSED_MS : PROBE_MS);
}

/** Probes overlap, so that one sent into a dead link does not delay the next. */
async function probe() {
  const reply = await fetchWithin("/api/time", {}, 4 * PROBE_MS).catch(() => null);
  if (reply?.ok && !source) wake();
}

/** @param {boolean} out */
function setOutOfTouch(out) {
  document.getElementById("offline").hidden = !out;
}

function wake() {
  if (document.hidden) disconnect();
  else connect();
}

document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
addEventListener("pagehide", disconnect);
addEventListener("online", wake);
addEventListener("offline", () => lost());
wake();
