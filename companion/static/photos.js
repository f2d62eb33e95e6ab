/** [data-photo] takes a picture of that subject, and [data-load] fetches the list that shows them. */
import { requestJson } from "./actions.js";
import { data, findOptional, onEvent } from "./dom.js";
import { subscribe } from "./events.js";
import { fetchWithTimeout } from "./http.js";

// The input is outside every region, so that no update removes it while the camera is open.
const picker = Object.assign(document.createElement("input"), { type: "file", accept: "image/jpeg,image/png", hidden: true });
document.body.append(picker);
/** What the button that opened the picker showed. */
let wanted = { subject: "", seen: "", was: "" };

onEvent("click", "[data-photo]", HTMLElement, (button) => {
  wanted = { subject: data(button, "photo"), seen: data(button, "seen"), was: data(button, "was") };
  picker.click();
});

/** @param {File} body @param {string} subject @param {string} query */
async function upload(body, subject, query) {
  const button = document.querySelector(`[data-photo="${subject}"]`);
  button?.setAttribute("aria-busy", "true");
  const url = `${document.body.dataset.api}/pictures/${subject}?${query}`;
  await requestJson(url, { method: "PUT", body }, 120_000, () => upload(body, subject, query.split("&")[0]));
  button?.removeAttribute("aria-busy");
}

picker.addEventListener("change", () => {
  const [body] = picker.files ?? [];
  if (body) upload(body, wanted.subject, `seen=${wanted.seen}&was=${wanted.was}`);
  picker.value = "";
});

async function loadList() {
  const list = findOptional("details[open] > [data-load]:not([data-loaded])", HTMLElement);
  if (!list) return;
  list.dataset.loaded = "";
  const reply = await fetchWithTimeout(data(list, "load"), {}, 8000).catch(() => null);
  if (reply?.ok) list.innerHTML = await reply.text();
  else delete list.dataset.loaded;
}

addEventListener("toggle", loadList, true);
subscribe("regions", loadList);
