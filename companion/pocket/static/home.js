/** The pocket site's home page. It shows its lists as they last were until Python can make them. */
import "../../static/uploads.js";
import { find } from "../../static/dom.js";
import { subscribe } from "../../static/events.js";
import { appUrl, transport } from "../../static/http.js";
import { storedValue } from "../../static/storage.js";

/** @type {StoredValue<string>} */
const lastShown = storedValue("localStorage", `tables ${location.pathname}`);
const tables = find("#tables", HTMLElement);

async function refresh() {
  const { html } = await (await transport.fetch(appUrl("/tables"), {})).json();
  if (html !== lastShown.read()) tables.innerHTML = html;
  lastShown.write(html);
}

tables.innerHTML = lastShown.read() ?? "";
subscribe("answered", refresh);
refresh();
