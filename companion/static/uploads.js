/** Sends each file chosen in an [data-upload] field to that address, and stops at the first that is refused. */
import { requestJson } from "./actions.js";
import { data, onEvent } from "./dom.js";
import { publish } from "./events.js";
import { hideError } from "./notice.js";

onEvent("change", "[data-upload]", HTMLInputElement, async (field) => {
  hideError();
  field.parentElement?.setAttribute("aria-busy", "true");
  for (const file of [...(field.files ?? [])]) {
    const body = new FormData();
    body.set("file", file);
    const url = data(field, "upload");
    const replace = () => requestJson(url.split("?")[0], { method: "POST", body }, 120_000).then(() => publish("answered"));
    if (!(await requestJson(url, { method: "POST", body }, 120_000, replace))) break;
  }
  field.parentElement?.removeAttribute("aria-busy");
  field.value = ""; // so that the same file, once corrected, can be chosen again
  publish("answered");
});
