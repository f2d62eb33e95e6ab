/** Asks the laptop for a PDF, and shows its progress and then its link. */
import { submit } from "./actions.js";
import { open } from "./dialogs.js";
import { dismiss } from "./notice.js";

const POLL_MS = 250;
const PATIENCE_MS = 120_000;
const dialog = document.getElementById("making");
const bar = dialog.querySelector("progress");
let busy = false;

/** Whether it was made. @param {string} url @param {FormData} body */
export async function make(url, body) {
  dismiss();
  open("making", {});
  if (busy) return false;
  busy = true;
  show("working");
  bar.removeAttribute("value");
  let job = await submit(url, { method: "POST", body }, PATIENCE_MS);
  while (job && !job.pdf) {
    if (job.percent) bar.value = job.percent;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    job = await submit(job.url, {}, PATIENCE_MS);
  }
  busy = false;
  show(job ? "ready" : "failed");
  if (job) offer(job);
  return !!job;
}

/** @param {Record<string, string>} job */
function offer(job) {
  if (!dialog.open) open("making", {});
  dialog.querySelector('[role="status"]').textContent = job.summary;
  for (const link of dialog.querySelectorAll("[data-link]")) {
    link.href = job[link.dataset.link] ?? "";
    link.hidden = !job[link.dataset.link];
  }
  dialog.querySelector("[data-link]").focus();
}

/** @param {string} stage */
function show(stage) {
  for (const part of dialog.querySelectorAll("[data-while]")) part.hidden = part.dataset.while !== stage;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-make]");
  if (button) make(button.dataset.make, new FormData(button.form ?? undefined));
});
