/** Runs Python, one request at a time. No reply or event leaves before its change is saved. */
import { fetchArchive, unpack } from "./archive.js";
import { Overtaken, SavedFile } from "./saved-file.js";

const SITE = new URL("../../../", import.meta.url);
const [PACKAGES, DATA] = ["/packages", "/data"];
const NEEDS_PRINTING = /\/print$|\.pdf$/;

/** @param {WorkerMessage} message */
const tell = (message) => postMessage(message);

/** @param {string} locale such as en-US, for the usual paper */
async function start(locale) {
  const database = await SavedFile.openDatabase(`wprint ${SITE.pathname}`).catch(() => null);
  if (!database) return tell({ failed: "storage" });
  const packages = fetchArchive(new URL("python/application.bin", SITE));
  const [{ loadPyodide }, library] = await Promise.all([import(new URL("python/pyodide.mjs", SITE).href), fetchArchive(new URL("python/library.bin", SITE))]);
  const stdLibURL = URL.createObjectURL(new Blob([...library.values()]));
  const python = await loadPyodide({ stdLibURL, env: { LC_PAPER: locale.replace("-", "_") } });
  URL.revokeObjectURL(stdLibURL);
  tell({ progress: 0.6 });
  unpack(python.FS, await packages, PACKAGES);
  python.FS.mkdirTree(DATA);
  const file = new SavedFile(database, python.FS, `${DATA}/wprint.sqlite3`);
  python.runPython(`import sys; sys.path.append("${PACKAGES}")`);
  const { Pocket } = python.pyimport("companion.pocket.application");
  tell({ progress: 0.9 });

  /** @type {any} */
  let pocket;
  /** Goes back to what is saved. */
  async function open() {
    pocket?.close();
    await file.load();
    pocket = Pocket(SITE.href, DATA, `${PACKAGES}/templates`);
  }
  /** @type {Promise<void> | undefined} */
  let printing;
  async function loadPrinting() {
    unpack(python.FS, await fetchArchive(new URL("python/printing.bin", SITE)), PACKAGES);
    python.runPython("import importlib; importlib.invalidate_caches()");
  }
  /** @param {any} value a Python object, which is freed */
  function converted(value) {
    const plain = value.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
    value.destroy();
    return plain;
  }

  /** @param {ShellMessage} message */
  async function handle({ id, request, close }) {
    if (close) return pocket.end_stream(id);
    if (!request) return;
    try {
      if (NEEDS_PRINTING.test(new URL(request.url).pathname)) await (printing ??= loadPrinting());
    } catch {
      printing = undefined;
      return tell({ id, failed: "download" });
    }
    const [status, headers, body] = converted(pocket.request(request.method, request.url, JSON.stringify(request.headers), request.body, id));
    try {
      if (await file.save()) tell({ saved: true });
    } catch (error) {
      await open();
      return tell({ id, failed: error instanceof Overtaken ? "elsewhere" : "full", reopened: true });
    }
    tell({ id, reply: { status, headers, body }, events: converted(pocket.pending_events()) });
  }

  try {
    await open();
    await file.save();
  } catch {
    return tell({ failed: pocket ? "full" : "damaged" });
  }
  tell({ progress: 1 });
  return handle;
}

/** @type {Promise<((message: ShellMessage) => Promise<void>) | void>} */
const started = start(navigator.language).catch((error) => {
  console.error(error);
  tell({ failed: "unsupported" });
});
let queue = Promise.resolve();
addEventListener("message", ({ data }) => {
  queue = queue.then(async () => (await started)?.(data)).catch((error) => {
    console.error(error);
    tell({ failed: "crashed" });
  });
});
