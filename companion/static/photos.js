/** [data-photo] takes a picture of that subject, and [data-load] fetches the list that shows them. */
import { submit } from "./actions.js";
import { fetchWithin, on } from "./net.js";

// Outside every region: a swap must not take it away while the camera is open.
const picker = Object.assign(document.createElement("input"), { type: "file", accept: "image/jpeg,image/png", hidden: true });
document.body.append(picker);
let subject = "";

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-photo]");
  if (!button) return;
  subject = button.dataset.photo;
  picker.click();
});

picker.addEventListener("change", async () => {
  const [body] = picker.files;
  const button = document.querySelector(`[data-photo="${subject}"]`);
  button?.setAttribute("aria-busy", "true");
  if (body) await submit(`${document.body.dataset.api}/pictures/${subject}`, { method: "PUT", body }, 120_000);
  button?.removeAttribute("aria-busy");
  picker.value = "";
});

async function load() {
  const list = document.querySelector("details[open] > [data-load]:not([data-loaded])");
  if (!list) return;
  list.dataset.loaded = "";
  const reply = await fetchWithin(list.dataset.load, {}, 8000).catch(() => null);
  if (reply?.ok) list.innerHTML = await reply.text();
  else delete list.dataset.loaded;
}

addEventListener("toggle", load, true);
on("regions", load);
