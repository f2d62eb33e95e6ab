/** Fetches the list of a [data-load] while its <details> is open. */
import { data, findOptional } from "./dom.js";
import { subscribe } from "./events.js";
import { fetchWithTimeout } from "./http.js";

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
