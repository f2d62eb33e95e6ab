/** The taps of *weid-: corners to join, a letter to replace, a Corruption's preview and checklist. */
import { fetchWithin, on, stored } from "./net.js";

const ticked = stored("sessionStorage", `ticked ${location.pathname}`);
/** The corners picked for a compound, in order, as their buttons' `data-part`. @type {string[]} */
let parts = [];
let previews = 0;

function showParts() {
  const buttons = [...document.querySelectorAll("[data-part]")];
  const join = document.getElementById("join");
  if (!join) return void (parts = []);
  for (const button of buttons) button.setAttribute("aria-pressed", String(parts.includes(button.dataset.part)));
  const words = parts.map((part) => buttons.find((one) => one.dataset.part === part)?.querySelector("b").textContent);
  // One corner alone is joined to itself.
  const [all, title] = parts.length === 1 ? [[parts[0], parts[0]], [words[0], words[0]]] : [parts, words];
  join.disabled = !parts.length;
  join.dataset.fill = JSON.stringify({ seat: Number(join.dataset.seat), parts: all.map((part) => JSON.parse(part)), title: title.join(" + ") });
}

/** Tapping a letter of the Glyph's word selects it in the field, for typing to replace. @param {HTMLDialogElement} dialog @param {string[]} letters */
function layTiles(dialog, letters) {
  const field = dialog.querySelector('[name="word"]');
  dialog.querySelector("[data-tiles]").replaceChildren(...letters.map((letter, index) => {
    const tile = Object.assign(document.createElement("button"), { type: "button", textContent: letter });
    tile.addEventListener("click", () => {
      const start = letters.slice(0, index).join("").length;
      field.value = letters.join("");
      field.focus();
      field.setSelectionRange(start, start + letter.length);
    });
    return tile;
  }));
}

/** @param {HTMLFormElement} form */
async function preview(form) {
  const { kind, to } = form.elements;
  to.disabled = to.closest("label").hidden = kind.value !== "change";
  const [box, mine] = [form.querySelector("#preview"), ++previews];
  const query = new URLSearchParams(new FormData(form));
  const html = await fetchWithin(`${box.dataset.source}?${query}`, {}, 4000)
    .then((reply) => (reply.ok ? reply.text() : ""))
    .catch(() => "");
  if (mine === previews) box.innerHTML = html;
}

function showTicks() {
  const ids = ticked.read() ?? [];
  for (const box of document.querySelectorAll("[data-keep]")) box.checked = ids.includes(box.id);
}

document.addEventListener("click", ({ target }) => {
  const part = target.closest("[data-part]")?.dataset.part;
  if (!part) return;
  parts = parts.includes(part) ? parts.filter((other) => other !== part) : [...parts, part];
  showParts();
});
document.addEventListener("input", ({ target }) => {
  if (target.closest("#corrupt")) preview(target.closest("form"));
  if (target.matches("[data-keep]")) ticked.write([...document.querySelectorAll("[data-keep]:checked")].map(({ id }) => id));
});
on("opened", ({ dialog, fill }) => {
  if (fill.letters) layTiles(dialog, fill.letters);
  if (dialog.id !== "corrupt") return;
  const form = dialog.querySelector("form");
  preview(form);
  form.elements[fill.letter ? "to" : "letter"].focus();
});
on("regions", () => {
  showParts();
  showTicks();
});
showTicks();
