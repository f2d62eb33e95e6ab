/** The pocket site's one top-level page. It shows the application's pages in a frame, and owns Python. */
import { data, find } from "../../static/dom.js";
import { storedValue } from "../../static/storage.js";
import { download } from "./downloads.js";
import { hideMessage, sentence, showMessage, showProgress } from "./messages.js";
import { install, tellServiceWorker } from "./offline.js";
import { ask, plainRequest, PythonStream, startPython, stopPython } from "./python.js";

const SITE = new URL("./", location.href);
const APP = `${SITE.href}app`;
const LANGUAGES = data(document.body, "languages").split(" ");
const SHIPPED_RULES = new RegExp(`^/rules/(${data(document.body, "games").replaceAll(" ", "|")})$`);
const IS_FILE = /\.(pdf|csv|json)$/;
const frame = document.createElement("iframe");

/** @type {StoredValue<string>} */
const language = storedValue("localStorage", "language");
/** How many starts in a row the browser did not survive. @type {StoredValue<number>} */
const crashes = storedValue("localStorage", `crashes ${SITE.pathname}`);
/** @type {"starting" | "ready" | Failure} */
let state = "starting";
/** What to do once Python is ready. @type {(() => void) | undefined} */
let wanted;
/** The request for lasting storage, made once there is something to keep. @type {Promise<boolean> | undefined} */
let lasting;
let hasLock = false;

// The pages.

/** The file that stands for a page that needs no Python, if this is one. @param {URL} url */
function staticPage(url) {
  const path = url.href.startsWith(APP) ? url.pathname.slice(SITE.pathname.length + "app".length) : "";
  if (/^\/\w+\/[\w-]+\.html$/.test(path)) return url.href;
  const name = path === "/" ? "home" : SHIPPED_RULES.test(path) && path.slice(1).replace("/", "-");
  return name && `${APP}/${document.documentElement.lang}/${name}.html`;
}

/** Does something that needs Python: now, or once it has started. @param {() => void} act */
function withPython(act) {
  if (state === "ready") return act();
  wanted = act;
  if (state === "starting") showMessage(sentence("starting"), [{ label: "cancel", act: () => (wanted = undefined) }], true);
  else explain(state);
}

/** @param {string} address */
function go(address, replace = false) {
  const url = new URL(address);
  const show = (/** @type {string} */ href) => frame.contentWindow?.location[replace ? "replace" : "assign"](href);
  const page = staticPage(url);
  if (page) show(page);
  else withPython(() => (IS_FILE.test(url.pathname) ? download(address, show) : show(address)));
}

/** Takes over a page's links and forms, so that none reaches the site's host or opens a tab. */
function adopt() {
  const page = frame.contentDocument;
  if (!page || !page.URL.startsWith(APP)) return;
  if (LANGUAGES.includes(page.documentElement.lang)) language.write((document.documentElement.lang = page.documentElement.lang));
  frame.title = document.title = page.title;
  history.replaceState(null, "", `#${page.URL.slice(APP.length)}`);
  page.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link?.href.startsWith(APP) || event.defaultPrevented) return;
    event.preventDefault();
    go(link.href);
  });
  page.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const action = event.submitter?.getAttribute("formaction");
    if (!action || event.defaultPrevented) return;
    event.preventDefault();
    go(`${new URL(action, page.URL)}?${new URLSearchParams(/** @type {any} */ (new FormData(form)))}`);
  });
  if (page.querySelector("#tables")) reportToHome();
}

/** Opens what the address's fragment names: a page (`#/t/CODE`), or a table to set up (`#game=rule&…`). */
function followFragment() {
  const fragment = location.hash.slice(1);
  const fields = new URLSearchParams(fragment);
  const [game, lang] = [fields.get("game"), fields.get("lang") ?? ""];
  if (LANGUAGES.includes(lang)) document.documentElement.lang = lang;
  fields.delete("game");
  const address = APP + (fragment.startsWith("/") ? fragment : game ? `/new/${encodeURIComponent(game)}?${fields}` : "/");
  go(address, true);
  if (state !== "ready" && !staticPage(new URL(address))) frame.contentWindow?.location.replace(`${APP}/${document.documentElement.lang}/home.html`);
}

// Python.

/** @param {Failure} failure */
function explain(failure) {
  const label = failure === "elsewhere" ? "here" : "again";
  const act = () => {
    crashes.write(0);
    if (failure === "elsewhere") sessionStorage.setItem("take over", "yes");
    location.reload();
  };
  showMessage(sentence(failure), [{ label, act }, { label: "without", act: () => go(`${APP}/`) }]);
}

/** @param {Failure} failure */
function fail(failure) {
  state = failure;
  stopPython();
  showProgress(1);
  explain(failure);
}

/** @param {WorkerMessage} message */
function hear({ progress, failed, saved }) {
  if (failed || progress === 1) crashes.write(0);
  if (failed) fail(failed);
  if (saved) lasting ??= navigator.storage?.persist?.();
  if (progress) showProgress(progress);
  if (progress !== 1) return;
  state = "ready";
  document.body.dataset.state = state;
  if (wanted) hideMessage();
  wanted?.();
  tellServiceWorker("complete").then(reportToHome);
}

/** A failure, as the application would put a refusal. @param {WorkerMessage} message @returns {PlainReply} */
function replyOf({ reply, failed }) {
  if (reply) return reply;
  if (failed === "elsewhere") fail(failed);
  const body = new TextEncoder().encode(JSON.stringify({ error: { code: failed, message: sentence(failed ?? ""), soft: false } }));
  return { status: 503, headers: [["Content-Type", "application/json"]], body };
}

/** Tells the home page whether the site is ready to go offline. A new version takes over from here, between games. */
async function reportToHome() {
  if (state !== "ready" || !frame.contentDocument?.querySelector("#tables")) return;
  const [status, reply] = await Promise.all([tellServiceWorker("status"), window.pocket?.fetch(`${APP}/tables`, {})]);
  const [home, { in_play: inPlay }] = [frame.contentDocument, await reply?.json()];
  if (!home?.querySelector("#tables")) return;
  if (status.hasUpdate && !inPlay) return tellServiceWorker("update").then(() => location.reload());
  home.body.dataset.offline = String(status.isComplete);
}

async function start() {
  if (!(isSecureContext && navigator.serviceWorker && navigator.locks && window.WebAssembly && window.DecompressionStream)) return fail(isSecureContext ? "unsupported" : "insecure");
  if ((crashes.read() ?? 0) >= 2) return fail("unsupported");
  navigator.serviceWorker.onmessage = async ({ data, ports: [port] }) => {
    if (data.progress && state === "starting") showProgress(0.4 * data.progress);
    const isOwner = state === "ready" || (state === "starting" && port && hasLock);
    if (!port) return;
    const answer = isOwner && (await ask(data));
    if (answer && answer.failed && data.isPage) showMessage(sentence(answer.failed), [{ label: "close" }]);
    port.postMessage(answer && (answer.failed && data.isPage ? { status: 204, headers: [] } : replyOf(answer)));
  };
  navigator.serviceWorker.addEventListener("controllerchange", reportToHome);
  try {
    await install(SITE);
  } catch (error) {
    return fail(error instanceof DOMException ? "storage" : "download");
  }
  // One tab at a time runs Python. A tab that was just reloaded needs a moment to let go.
  const steal = !!sessionStorage.getItem("take over");
  sessionStorage.removeItem("take over");
  navigator.locks.request(`wprint ${SITE.pathname}`, steal ? { steal } : { signal: AbortSignal.timeout(1500) }, () => {
    hasLock = true;
    crashes.write((crashes.read() ?? 0) + 1);
    showProgress(0.4);
    startPython(hear);
    return new Promise(() => {});
  }).catch(() => fail("elsewhere"));
}

window.pocket = {
  async fetch(url, options) {
    const { status, headers, body } = replyOf(await ask(await plainRequest(new URL(url, frame.contentDocument?.URL).href, options)));
    return new Response(options.method === "HEAD" ? null : body, { status, headers });
  },
  EventSource: PythonStream,
};

const spoken = [language.read(), ...navigator.languages.map((tag) => tag.split("-")[0])];
document.documentElement.lang = spoken.find((one) => one && LANGUAGES.includes(one)) ?? LANGUAGES[0];
find("main", HTMLElement).append(Object.assign(frame, { allow: "screen-wake-lock; autoplay", title: "wprint", onload: adopt }));
addEventListener("hashchange", followFragment);
addEventListener("pagehide", () => crashes.write(0));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("online", () => state === "ready" && tellServiceWorker("complete").then(reportToHome));
followFragment();
start();
