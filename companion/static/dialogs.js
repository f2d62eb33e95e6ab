/** Opens dialogs, filled in by the button that opens them, and restores their typing after a reload. */
import { data, find, findAll, findOptional, formEntries, onEvent } from "./dom.js";
import { publish, subscribe } from "./events.js";
import { ignoreTaps } from "./regions.js";
import { storedValue } from "./storage.js";

/** @type {StoredValue<{id: string, fill: Fields, typed: string[][]}>} */
const draft = storedValue("sessionStorage", `draft ${location.pathname}`);
/** @type {Fields} */
let current = {};

/** The values that the open dialog was opened with. */
export const currentFill = () => current;

/**
 * A key of `fill` fills the field of that name, `[data-text=key]` and `[data-src=key]`, and shows
 * `[data-if=key]`. `bet.max` sets an attribute of the field `bet`.
 * @param {string} id @param {Fields} fill
 */
export function open(id, fill) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  for (const other of findAll("[open]", HTMLDialogElement)) other.close();
  current = fill;
  const form = dialog.querySelector("form");
  form?.reset();
  for (const [key, value] of Object.entries(fill)) {
    const [name, attribute] = key.split(".");
    const field = form?.elements.namedItem(name);
    if (attribute && field instanceof Element) field.setAttribute(attribute, value);
    else setValue(field, field instanceof HTMLInputElement && field.type === "hidden" ? JSON.stringify(value) : value ?? "");
  }
  for (const part of findAll("[data-text]", HTMLElement, dialog)) part.textContent = fill[data(part, "text")] ?? "";
  for (const image of findAll("[data-src]", HTMLImageElement, dialog)) image.src = fill[data(image, "src")];
  for (const part of findAll("[data-if]", HTMLElement, dialog)) part.hidden = !fill[data(part, "if")];
  dialog.showModal();
  ignoreDoubleTap(dialog);
  publish("opened", { dialog, fill });
  return dialog;
}

/** @param {Element | RadioNodeList | null | undefined} field @param {string} value */
function setValue(field, value) {
  if (field && "value" in field) field.value = value;
}

/** Keeps the second half of a double tap off the buttons that the first uncovered. @param {ParentNode} scope */
function ignoreDoubleTap(scope) {
  for (const button of scope.querySelectorAll("button")) ignoreTaps(button, 400);
}

/** A form's non-empty fields, with numbers and [data-json] parsed. @param {HTMLFormElement} form */
export function formValues(form) {
  const entries = formEntries(form).filter(([, text]) => text !== "");
  return Object.fromEntries(entries.map(([name, text]) => {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLInputElement && field.type === "number") return [name, Number(text)];
    return [name, field instanceof HTMLElement && "json" in field.dataset ? JSON.parse(text) : text];
  }));
}

/** Updates the open dialog's number field, because someone else may have raised the stake. */
function updateLimits() {
  const dialog = document.querySelector("dialog[open]");
  if (!dialog) return;
  const openers = findAll(`.dock [data-open="${dialog.id}"][data-fill]`, HTMLElement);
  const fill = openers.map((opener) => JSON.parse(data(opener, "fill"))).find(({ seat }) => seat === current.seat);
  const field = findOptional('[type="number"]', HTMLInputElement, dialog);
  if (!fill || !field || fill[field.name] === current[field.name]) return;
  const [min, max] = [fill[`${field.name}.min`], fill[`${field.name}.max`]];
  Object.assign(field, { min, max });
  const untouched = field.valueAsNumber === current[field.name];
  field.value = untouched ? min : Math.min(Math.max(field.valueAsNumber || min, min), max);
  current = fill;
  ignoreTaps(find(".primary", HTMLElement, dialog), 800); // time to see the new stake before confirming it
}

function restoreDraft() {
  const saved = draft.read();
  if (!saved || !document.getElementById(saved.id)) return;
  const form = find("form", HTMLFormElement, open(saved.id, saved.fill));
  for (const [name, text] of saved.typed) setValue(form.elements.namedItem(name), text);
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

onEvent("click", "[data-open]", HTMLElement, (opener) => {
  const { fill, show } = opener.dataset;
  const inherited = opener.closest("dialog form") ? current : {};
  const dialog = open(data(opener, "open"), fill ? JSON.parse(fill) : inherited);
  if (!show) return;
  for (const card of dialog.querySelectorAll("details")) card.open = card.id === show;
  document.getElementById(show)?.scrollIntoView({ block: "nearest" });
});
onEvent("click", "[data-step]", HTMLElement, (button) => {
  button.parentElement?.querySelector("input")?.stepUp(Number(button.dataset.step));
});
onEvent("click", "[data-close]", HTMLElement, (button) => button.closest("dialog")?.close());

// A tap outside closes a dialog, unless that would lose typing.
document.addEventListener("pointerup", ({ target, clientY }) => {
  const outside = target instanceof HTMLDialogElement && clientY < target.getBoundingClientRect().top;
  if (outside && !draft.read() && !target.querySelector("[data-close][aria-disabled]")) setTimeout(() => target.close(), 50);
});

onEvent("input", "form", HTMLFormElement, (form) => {
  const dialog = form.closest("dialog");
  if (dialog) draft.write({ id: dialog.id, fill: current, typed: formEntries(form) });
});
addEventListener("close", ({ target }) => {
  if (target instanceof Element && draft.read()?.id === target.id) draft.write(null);
}, true);
subscribe("accepted", (id) => {
  const dialog = id && findOptional(`#${id}[open]`, HTMLDialogElement);
  if (!dialog) return;
  dialog.close();
  ignoreDoubleTap(find(".dock", HTMLElement));
});
subscribe("regions", updateLimits);
addEventListener("load", restoreDraft);
