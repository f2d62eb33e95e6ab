/** Links back to the table that this phone was last at. */
import { find } from "./dom.js";
import { storedValue } from "./storage.js";

/** @type {StoredValue<string>} */
const lastTable = storedValue("localStorage", "last table");
const code = lastTable.read();
const link = find("#last-table", HTMLAnchorElement);
if (code) {
  link.href = `/t/${encodeURIComponent(code)}`;
  find("b", HTMLElement, link).textContent = code;
  link.hidden = false;
}
