/**
 * Serves the site from a cache, and hands the application's pages and pictures to the shell.
 *
 * Browsers swap service workers whenever the last tab closes, even in mid-game. So the version in
 * use is stored apart, and changes only when the shell says "update". Every later version must go on
 * answering these messages as they are.
 */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The build fills this in. @type {{version: string, files: Record<string, {size: number, integrity: string, later?: boolean}>}} */
const BUILD = JSON.parse("{}");
const SITE = worker.registration.scope;
const PREFIX = `wprint ${new URL(SITE).pathname} `;
const POINTER = `${SITE}version-in-use`;

async function versionInUse() {
  return (await caches.match(POINTER, { cacheName: `${PREFIX}state` }))?.text();
}

async function useThisVersion() {
  await (await caches.open(`${PREFIX}state`)).put(POINTER, new Response(BUILD.version));
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && ![`${PREFIX}state`, PREFIX + BUILD.version].includes(name));
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** Caches this version's files, each checked against its hash. @param {boolean} all or only those that a table needs */
async function fill(all) {
  const cache = await caches.open(PREFIX + BUILD.version);
  const files = Object.entries(BUILD.files).filter(([, { later }]) => all || !later);
  const total = files.reduce((sum, [, { size }]) => sum + size, 0);
  let done = 0;
  await Promise.all(files.map(async ([path, { size, integrity }]) => {
    if (!(await cache.match(SITE + path))) {
      const reply = await fetch(SITE + path, { cache: "no-cache", integrity });
      // A copy, since a reply that was redirected, as some hosts do with .html, cannot answer a navigation.
      await cache.put(SITE + path, new Response(await reply.blob(), { headers: { "Content-Type": typeOf(path) ?? reply.headers.get("Content-Type") ?? "" } }));
    }
    done += size;
    for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) page.postMessage({ progress: done / total });
  }));
  if (all) await cache.put(`${SITE}complete`, new Response());
}

/** Not every host knows these. @param {string} path */
const typeOf = (path) => ({ wasm: "application/wasm", mjs: "text/javascript" })[path.replace(/.*\./, "")];

/** @param {Request} request */
async function respond(request) {
  const [url, version] = [new URL(request.url), await versionInUse()];
  const path = (url.origin + url.pathname).slice(SITE.length);
  if (request.destination === "document" && path.startsWith("app/")) return Response.redirect(`${SITE}#${path.slice("app".length)}${url.search}`);
  const cached = () => caches.match(SITE + (path || "index.html"), { cacheName: PREFIX + version });
  const found = request.method === "GET" && (await cached());
  if (found) return found;
  if (path.startsWith("app/") && !(path in BUILD.files)) return askShell(request);
  if (!(path in BUILD.files)) return fetch(request);
  if (version === BUILD.version) await fill(true);
  return (await cached()) ?? Response.error();
}

/** Only the tab that runs Python has an answer. @param {Request} request */
async function askShell(request) {
  const { method, url, mode } = request;
  const headers = { accept: request.headers.get("Accept") ?? "", "content-type": request.headers.get("Content-Type") ?? "" };
  const plain = { method, url, headers, body: new Uint8Array(await request.arrayBuffer()), isPage: mode === "navigate" };
  const shells = (await worker.clients.matchAll({ includeUncontrolled: true })).filter((page) => page.frameType !== "nested" && page.url.startsWith(SITE));
  const answers = shells.map((shell) => new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (data ? resolve(data) : reject());
    shell.postMessage(plain, [port2]);
  }));
  const { status, headers: replied, body } = await Promise.any(answers).catch(() => ({ status: 204, headers: [] }));
  const moved = new Headers(replied).get("Location");
  return moved ? Response.redirect(new URL(moved, url), status) : new Response(body, { status, headers: replied });
}

/** @param {string} command @returns {Promise<CacheStatus>} */
async function obey(command) {
  await worker.clients.claim();
  if (command === "update") await useThisVersion();
  const version = await versionInUse();
  if (command === "complete" && version === BUILD.version) await fill(true).catch(() => {});
  return { hasUpdate: version !== BUILD.version, isComplete: !!(await caches.match(`${SITE}complete`, { cacheName: PREFIX + version })) };
}

// A first visit waits only for what a table needs. An update comes whole, so that it works offline too.
worker.addEventListener("install", (event) => event.waitUntil(versionInUse().then((version) => fill(!!version)).then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(versionInUse().then((version) => (version ? undefined : useThisVersion())).then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => event.request.url.startsWith(SITE) && event.respondWith(respond(event.request)));
worker.addEventListener("message", (event) => event.waitUntil(obey(event.data).then((status) => event.ports[0].postMessage(status))));
