/** Offers the way back to the table that this phone was last at. */
import { stored } from "./net.js";

const code = stored("localStorage", "last table").read();
const link = document.getElementById("last-table");
if (code) {
  link.href = `/t/${encodeURIComponent(code)}`;
  link.querySelector("b").textContent = code;
  link.hidden = false;
}
