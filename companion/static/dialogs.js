/** Opens dialogs, filled in by the button that opens them, and keeps what is typed in them. */
import { data, find, findAll, findOptional, onEvent } from "./dom.js";
import { publish, subscribe } from "./events.js";
import { formValues, restoreTyping, typing } from "./forms.js";
import { randomId } from "./http.js";
import { showLapsed } from "./notice.js";
import { ignoreTaps, moment } from "./regions.js";
import { storedValue } from "./storage.js";

/** The open sheet, for a reload. @type {StoredValue<Sheet>} */
const draft = storedValue("sessionStorage", `draft ${location.pathname}`);
/** The last sheet that was left unfinished, in case it is opened again. @type {StoredValue<Sheet>} */
const setAside = storedValue("sessionStorage", `set aside ${location.pathname}`);
/** @type {Sheet} */
let sheet = { id: "", opening: "", fill: {}, seen: 0, initial: {}, typed: [] };

/** The dialog that was opened last. */
export const currentSheet = () => sheet;

/** @param {Sheet} which */
export const isOpen = (which) => which.opening === sheet.opening && !!document.querySelector(`#${sheet.id}[open]`);

/**
 * A key of `fill` fills the field of that name, `[data-text=key]` and `[data-src=key]`, and shows
 * `[data-if=key]`. `bet.max` sets an attribute of the field `bet`.
 * @param {string} id @param {Fields} fill
 */
export function open(id, fill) {
  const dialog = show({ id, opening: randomId(), fill, seen: Number(document.body.dataset.seq), moment: moment(), initial: {}, typed: [] });
  const [form, old] = [dialog.querySelector("form"), setAside.read()];
  if (!form) return dialog;
  sheet.initial = formValues(form);
  if (old && subjectOf(old) === subjectOf(sheet)) {
    restoreTyping(form, changes(old));
    setAside.write(null);
  }
  return dialog;
}

/** What a sheet is about. @param {Sheet} which */
const subjectOf = ({ id, moment, fill }) => JSON.stringify([id, moment, fill.seat, fill.glyph, fill.corner, fill.parts, fill.round, fill.index, fill.code, fill.place]);

/** @param {Sheet} which */
const changes = ({ typed, initial }) => typed.filter(({ name, value }) => value !== String(initial[name] ?? ""));

/** Keeps the open sheet's typing for when it is opened again. */
const putAside = () => changes(sheet).length && setAside.write(sheet);

/** Opens a sheet again as it was left. @param {Sheet} saved */
export function reopen(saved) {
  if (!document.querySelector(`#${saved.id} form`)) return;
  const { typed } = saved;
  restoreTyping(find("form", HTMLFormElement, show(saved)), typed);
}

/** @param {Sheet} next */
function show(next) {
  const dialog = find(`#${next.id}`, HTMLDialogElement);
  for (const other of findAll("[open]", HTMLDialogElement)) other.close();
  const { fill } = (sheet = next);
  draft.write(null);
  const form = dialog.querySelector("form");
  form?.reset();
  for (const [key, value] of Object.entries(fill)) {
    const [name, attribute] = key.split(".");
    const field = form?.elements.namedItem(name);
    if (attribute && field instanceof Element) field.setAttribute(attribute, value);
    else if (field && "value" in field) field.value = field instanceof HTMLInputElement && field.type === "hidden" ? JSON.stringify(value) : value ?? "";
  }
  for (const part of findAll("[data-text]", HTMLElement, dialog)) part.textContent = fill[data(part, "text")] ?? "";
  for (const image of findAll("[data-src]", HTMLImageElement, dialog)) image.src = fill[data(image, "src")];
  for (const part of findAll("[data-if]", HTMLElement, dialog)) part.hidden = !fill[data(part, "if")];
  dialog.showModal();
  ignoreDoubleTap(dialog);
  publish("opened", { dialog, fill });
  return dialog;
}

/** Closes a sheet if it is still the open one, and forgets its typing. @param {Sheet} which */
export function finish(which) {
  if (draft.read()?.opening === which.opening) draft.write(null);
  if (!isOpen(which)) return;
  find(`#${which.id}`, HTMLDialogElement).close();
  for (const dock of findAll(".dock", HTMLElement)) ignoreDoubleTap(dock);
}

/** Closes the open sheet if its step of the game is over, or if the element that it `needs` is gone. */
export function closeIfLapsed() {
  const form = findOptional("dialog[open] form", HTMLFormElement);
  const isOver = form?.matches("[data-lapses]") && sheet.moment !== moment();
  if (isOver || (form?.matches("[data-edits]") && !document.querySelector(sheet.fill.needs ?? "*"))) lapse();
}

/** Closes the open sheet, and shows what was typed in it. */
export function lapse() {
  const texts = findAll("dialog[open] :is(input:not([type]), textarea)", HTMLElement).map((field) => field.getAttribute("name"));
  putAside();
  finish(sheet);
  showLapsed(changes(sheet).filter(({ name, value }) => value && texts.includes(name)).map(({ value }) => value));
}

/** Keeps the second half of a double tap off the buttons that the first uncovered. @param {ParentNode} scope */
function ignoreDoubleTap(scope) {
  for (const button of scope.querySelectorAll("button")) ignoreTaps(button, 400);
}

onEvent("click", "[data-open]", HTMLElement, (opener) => {
  const { fill, show } = opener.dataset;
  const inherited = opener.closest("dialog form") ? sheet.fill : {};
  if (opener.closest("dialog form")) putAside();
  const dialog = open(data(opener, "open"), fill ? JSON.parse(fill) : inherited);
  if (!show) return;
  for (const card of dialog.querySelectorAll("details")) card.open = card.id === show;
  document.getElementById(show)?.scrollIntoView({ block: "nearest" });
});
onEvent("click", "[data-step]", HTMLElement, (button) => {
  const field = button.parentElement?.querySelector("input:not([readonly])");
  if (field instanceof HTMLInputElement) field.stepUp(Number(button.dataset.step));
  field?.dispatchEvent(new Event("input", { bubbles: true }));
});
onEvent("click", "[data-close]", HTMLElement, () => finish(sheet));
// Escape, or Android's Back, is easily pressed by mistake.
addEventListener("cancel", ({ target }) => {
  if (!(target instanceof HTMLDialogElement)) return;
  putAside();
  draft.write(null);
}, true);

// A tap outside closes a dialog, unless that would lose typing.
document.addEventListener("pointerup", ({ target, clientY }) => {
  const outside = target instanceof HTMLDialogElement && clientY < target.getBoundingClientRect().top;
  if (outside && !draft.read() && !target.querySelector("[data-close][aria-disabled]")) setTimeout(() => target.close(), 50);
});

onEvent("input", "dialog form", HTMLFormElement, (form) => {
  // A field that was emptied is as the page came, so `typing` leaves it out.
  const emptied = Object.keys(sheet.initial).filter((name) => !(name in formValues(form)));
  sheet.typed = [...emptied.map((name) => ({ name, value: "" })), ...typing(form)];
  draft.write(sheet);
});
subscribe("accepted", (which) => which && finish(which));
addEventListener("load", () => {
  const saved = draft.read();
  if (saved) reopen(saved);
  publish("outbox");
});
