/** Asks the server for a PDF, and shows its progress and then its link. */
import { requestJson } from "./actions.js";
import { open } from "./dialogs.js";
import { data, find, findAll, onEvent } from "./dom.js";
import { hideError } from "./notice.js";

const POLL_MS = 250;
const TIMEOUT_MS = 120_000;
const dialog = find("#making", HTMLDialogElement);
const bar = find("progress", HTMLProgressElement, dialog);
let busy = false;

/** Returns whether the PDF was made. @param {string} url @param {FormData} body */
export async function makePdf(url, body) {
  hideError();
  open("making", {});
  if (busy) return false;
  busy = true;
  showStage("working");
  bar.removeAttribute("value");
  /** @type {PdfJob | null} */
  let job = await requestJson(url, { method: "POST", body }, TIMEOUT_MS);
  while (job && !job.pdf) {
    if (job.percent) bar.value = job.percent;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    job = await requestJson(job.url, {}, TIMEOUT_MS);
  }
  busy = false;
  showStage(job ? "ready" : "failed");
  if (job) showLinks(job);
  return !!job;
}

/** @param {PdfJob} job */
function showLinks(job) {
  if (!dialog.open) open("making", {});
  find('[role="status"]', HTMLElement, dialog).textContent = job.summary;
  /** @type {Record<string, string | undefined>} */
  const urls = { pdf: job.pdf, next: job.next };
  const links = findAll("[data-link]", HTMLAnchorElement, dialog);
  for (const link of links) {
    const url = urls[data(link, "link")];
    link.href = url ?? "";
    link.hidden = !url;
  }
  links[0].focus();
}

/** @param {string} stage */
function showStage(stage) {
  for (const part of findAll("[data-while]", HTMLElement, dialog)) part.hidden = part.dataset.while !== stage;
}

onEvent("click", "button[data-make]", HTMLButtonElement, (button) => {
  makePdf(data(button, "make"), new FormData(button.form ?? undefined));
});
