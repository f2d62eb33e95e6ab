/** Keeps the print page's pictures in step with its form, by asking for the page again. */
import { fetchWithin } from "./net.js";

const PAUSE_MS = 350;
const PATIENCE_MS = 90_000;

const form = /** @type {HTMLFormElement} */ (document.getElementById("choices"));
const unreachable = /** @type {HTMLTemplateElement} */ (document.getElementById("unreachable"));
const tally = document.getElementById("tally");
const preview = document.getElementById("preview");

/** @type {string | null} the choices that the page shows */
let shown = query();
let asking = false;
let timer = 0;

function query() {
  return new URLSearchParams(new FormData(form)).toString();
}

function changed() {
  clearTimeout(timer);
  timer = setTimeout(update, PAUSE_MS);
  markWaiting();
}

function markWaiting(waiting = query() !== shown) {
  for (const part of [tally, preview]) part.setAttribute("aria-busy", String(waiting));
}

/** One request at a time: the laptop would still make a kit that nobody waits for. */
async function update() {
  const wanted = query();
  if (asking || wanted === shown) return;
  asking = true;
  const page = await fetchWithin(`/print?${wanted}`, { headers: {} }, PATIENCE_MS)
    .then(async (reply) => ({ status: reply.status, text: await reply.text() }))
    .catch(() => ({ status: 0, text: "" }));
  asking = false;
  if (wanted !== query()) return update();
  show(new DOMParser().parseFromString(page.text, "text/html"));
  shown = [200, 400].includes(page.status) ? wanted : null; // any other is worth asking again
  history.replaceState(null, "", `/print?${wanted}`);
  markWaiting(false);
}

/** @param {Document} page */
function show(page) {
  if (!page.getElementById("tally")) {
    return tally.replaceChildren(unreachable.content.cloneNode(true));
  }
  for (const part of [tally, preview]) {
    part.replaceChildren(...page.getElementById(part.id).childNodes);
  }
  const faulty = page.querySelector("[aria-invalid]")?.getAttribute("name");
  for (const field of form.querySelectorAll("[name]")) {
    const isFaulty = field.getAttribute("name") === faulty;
    field.setAttribute("aria-invalid", String(isFaulty));
    if (isFaulty) field.closest("details")?.setAttribute("open", "");
  }
}

form.addEventListener("input", changed);
form.addEventListener("submit", (event) => {
  if (event.submitter?.hasAttribute("formaction")) return;
  event.preventDefault();
  changed();
});
