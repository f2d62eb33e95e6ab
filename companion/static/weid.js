/** The taps of *weid-: corners to join, a letter to replace, a Corruption's preview and checklist. */
import { fetchWithin, on, stored } from "./net.js";

const ticked = stored("sessionStorage", `ticked ${location.pathname}`);
/** The ids of the corners picked for a compound, in order. @type {string[]} */
let picked = [];
let [previews, corruptionShown] = [0, null];

/** What a corner says of itself. @param {HTMLElement} flap */
function read(flap) {
  const { corner, title, word, first, untyped } = flap.dataset;
  const [now, means] = ["b", "i"].map((part) => flap.querySelector(part)?.textContent);
  const { glyph, letters } = flap.closest("[data-glyph]").dataset;
  return { glyph: Number(glyph), letters, corner, title, word, now, means, first, shifted: first !== undefined, untyped: untyped !== undefined };
}

/** Glyphs look alike to all. The server names the corners for this phone's step, if it has one. */
function armCorners() {
  const step = JSON.parse(document.querySelector("[data-step-on-corners]")?.dataset.stepOnCorners ?? "{}");
  const takesPart = !!document.querySelector("[data-takes-part]");
  if (step.action !== "build") picked = [];
  for (const flap of document.querySelectorAll("[data-corner]")) {
    const [wanted, open] = [!!step.corners?.includes(flap.id), flap.matches(".open")];
    flap.disabled = !(wanted || (open && takesPart));
    flap.classList.toggle("wanted", wanted);
    if (open && step.action === "build") {
      flap.setAttribute("aria-pressed", String(picked.includes(flap.id)));
      delete flap.dataset.open;
    } else {
      flap.removeAttribute("aria-pressed");
      Object.assign(flap.dataset, { open: wanted ? step.action : "annotate", fill: JSON.stringify({ ...read(flap), seat: step.seat }) });
    }
  }
  armJoin(step.seat);
}

/** One corner alone is joined to itself. @param {number} seat */
function armJoin(seat) {
  const join = document.getElementById("join");
  if (!join) return;
  const corners = (picked.length === 1 ? [picked[0], picked[0]] : picked).map((id) => read(document.getElementById(id)));
  const parts = corners.map(({ glyph, corner }) => ({ glyph, corner }));
  join.disabled = !parts.length;
  join.dataset.fill = JSON.stringify({ seat, parts, title: corners.map(({ now }) => now).join(" + ") });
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

/** A Corruption's letters, and then its checklist, appear above Glyphs that may have been scrolled. */
function showCorruption() {
  const part = document.querySelector("#corruption-region :is(.letters, .checklist[open])");
  const name = part && (part.id || "letters");
  if (name && name !== corruptionShown) scrollTo(0, 0);
  corruptionShown = name;
}

function showTicks() {
  const ids = ticked.read() ?? [];
  for (const box of document.querySelectorAll("[data-keep]")) box.checked = ids.includes(box.id);
}

document.addEventListener("click", ({ target }) => {
  const id = target.closest("[data-corner][aria-pressed]")?.id;
  if (!id) return;
  picked = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id];
  armCorners();
});
document.addEventListener("input", ({ target }) => {
  if (target.closest("#corrupt")) preview(target.closest("form"));
  if (target.matches("[data-keep]")) ticked.write([...document.querySelectorAll("[data-keep]:checked")].map(({ id }) => id));
});
on("opened", ({ dialog, fill }) => {
  if (dialog.querySelector("[data-tiles]") && fill.letters) layTiles(dialog, fill.letters.split("\t"));
  const meaning = { annotate: fill.means, "first-meaning": fill.first }[dialog.id];
  if (meaning) dialog.querySelector('[name="meaning"]').value = meaning;
  if (dialog.id !== "corrupt") return;
  const form = dialog.querySelector("form");
  preview(form);
  form.elements[fill.letter ? "to" : "letter"].focus();
});
on("regions", () => {
  armCorners();
  showCorruption();
  showTicks();
});
armCorners();
showTicks();
