/** [data-photo] takes a picture of that subject, and [data-load] fetches the list that shows them. */
import { requestJson } from "./actions.js";
import { data, findOptional, onEvent } from "./dom.js";
import { subscribe } from "./events.js";
import { fetchWithTimeout } from "./http.js";

// The input is outside every region, so that no update removes it while the camera is open.
const picker = Object.assign(document.createElement("input"), { type: "file", accept: "image/jpeg,image/png", hidden: true });
document.body.append(picker);
let [subject, seen] = ["", ""];

onEvent("click", "[data-photo]", HTMLElement, (button) => {
  [subject, seen] = [data(button, "photo"), data(button, "seen")];
  picker.click();
});

picker.addEventListener("change", async () => {
  const body = picker.files?.[0];
  const button = document.querySelector(`[data-photo="${subject}"]`);
  button?.setAttribute("aria-busy", "true");
  if (body) await requestJson(`${document.body.dataset.api}/pictures/${subject}?seen=${seen}`, { method: "PUT", body }, 120_000);
  button?.removeAttribute("aria-busy");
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
