/** Dialogs: filled in by the button that opens them, and not lost if the page is reloaded. */
import { announce, on, stored } from "./net.js";
import { rest } from "./regions.js";

const draft = stored("sessionStorage", `draft ${location.pathname}`);
/** @type {Record<string, any>} */
let current = {};

/** The values that the open dialog was opened with. */
export const filled = () => current;

/**
 * A key fills the field of that name, `[data-text=key]` and `[data-src=key]`, and shows
 * `[data-if=key]`. `bet.max` sets an attribute of the field `bet`.
 * @param {string} id @param {Record<string, any>} fill
 */
export function open(id, fill) {
  const dialog = document.getElementById(id);
  for (const other of document.querySelectorAll("dialog[open]")) other.close();
  current = fill;
  const form = dialog.querySelector("form");
  form?.reset();
  for (const [key, value] of Object.entries(fill)) {
    const [name, attribute] = key.split(".");
    const field = form?.elements.namedItem(name);
    if (field && attribute) field.setAttribute(attribute, value);
    else if (field) field.value = field.type === "hidden" ? JSON.stringify(value) : value ?? "";
  }
  for (const part of dialog.querySelectorAll("[data-text]")) part.textContent = fill[part.dataset.text] ?? "";
  for (const part of dialog.querySelectorAll("[data-src]")) part.src = fill[part.dataset.src];
  for (const part of dialog.querySelectorAll("[data-if]")) part.hidden = !fill[part.dataset.if];
  dialog.showModal();
  restButtons(dialog);
  announce("opened", { dialog, fill });
  return dialog;
}

/** The second half of a double tap must not land on what the first has uncovered. @param {ParentNode} scope */
function restButtons(scope) {
  for (const button of scope.querySelectorAll("button")) rest(button, 400);
}

/** A form's fields, as JSON would have them. @param {HTMLFormElement} form */
export function values(form) {
  const entries = [...new FormData(form)].filter(([, text]) => text !== "");
  return Object.fromEntries(entries.map(([name, text]) => {
    const field = form.elements.namedItem(name);
    if (field.type === "number") return [name, Number(text)];
    return [name, field.dataset && "json" in field.dataset ? JSON.parse(text) : text];
  }));
}

/** Someone else may raise the stake while this phone's dialog is open on the old one. */
function followLimits() {
  const dialog = document.querySelector("dialog[open]");
  const openers = [...document.querySelectorAll(`.dock [data-open="${dialog?.id}"][data-fill]`)];
  const fill = openers.map(({ dataset }) => JSON.parse(dataset.fill)).find(({ seat }) => seat === current.seat);
  const field = dialog?.querySelector('input[type="number"]');
  if (!fill || !field || fill[field.name] === current[field.name]) return;
  const [least, most] = ["min", "max"].map((end) => (field[end] = fill[`${field.name}.${end}`]));
  const untouched = field.valueAsNumber === current[field.name];
  field.value = untouched ? least : Math.min(Math.max(field.valueAsNumber || least, least), most);
  current = fill;
  rest(dialog.querySelector(".primary"), 800); // time to see the new stake before confirming it
}

function restore() {
  const { id, fill, typed } = draft.read() ?? {};
  if (!document.getElementById(id)) return;
  const form = open(id, fill).querySelector("form");
  for (const [name, text] of typed) form.elements.namedItem(name).value = text;
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-open]");
  if (opener) {
    const { open: id, fill, show } = opener.dataset;
    const inherited = opener.closest("dialog form") ? current : {};
    const dialog = open(id, fill ? JSON.parse(fill) : inherited);
    for (const card of show ? dialog.querySelectorAll("details") : []) card.open = card.id === show;
    document.getElementById(show)?.scrollIntoView({ block: "nearest" });
  }
  const step = target.closest("[data-step]");
  step?.parentElement.querySelector("input").stepUp(Number(step.dataset.step));
  target.closest("[data-close]")?.closest("dialog").close();
});

// A tap outside closes a dialog, unless that would lose typing.
document.addEventListener("pointerup", ({ target, clientY }) => {
  const outside = target.matches?.("dialog") && clientY < target.getBoundingClientRect().top;
  if (outside && !draft.read() && !target.querySelector("[data-close][aria-disabled]")) setTimeout(() => target.close(), 50);
});

document.addEventListener("input", ({ target }) => {
  const [dialog, form] = [target.closest("dialog"), target.closest("form")];
  if (!dialog || !form) return;
  const typed = [...new FormData(form)].filter(([, value]) => typeof value === "string");
  draft.write({ id: dialog.id, fill: current, typed });
});
addEventListener("close", ({ target }) => draft.read()?.id === target.id && draft.write(null), true);
on("accepted", (id) => {
  if (!document.getElementById(id)?.open) return;
  document.getElementById(id).close();
  restButtons(document.querySelector(".dock"));
});
on("regions", followLimits);
addEventListener("load", restore);
