/** The new workshop's form: every change shows the seating that the pack would have. */
import { submit } from "./actions.js";
import { make } from "./host-making.js";
import { dismiss } from "./notice.js";

const TYPING_MS = 400;
const PATIENCE_MS = 60_000;
const SEATING_FIELDS = ["text", "name_column", "game", "table_size", "shuffle", "lang"];
const [form, preview, found, picker, chosen] = ["founding", "preview", "found", "roster-file", "chosen-file"].map((id) => document.getElementById(id));
const fields = form.elements;
const placeholder = preview.innerHTML;

/** A copy, so that the pack has the list that was shown even if the file is saved again. @type {File | null} */
let file = null;
let [edits, timer, asking] = [0, 0, Promise.resolve()];

function body() {
  const data = new FormData(form);
  if (file) data.set("file", file);
  return data;
}

/** One request at a time, and only the last edit's answer is shown. @param {number} [delay] */
function refresh(delay = 0) {
  const edit = ++edits;
  found.disabled = true;
  preview.setAttribute("aria-busy", "true");
  clearTimeout(timer);
  timer = setTimeout(() => (asking = asking.then(() => ask(edit))), delay);
}

/** @param {number} edit */
async function ask(edit) {
  if (edit !== edits) return;
  dismiss();
  const hasList = file || fields.text.value.trim();
  const answer = hasList && (await submit("/host/workshops/preview", { method: "POST", body: body() }, PATIENCE_MS));
  if (edit !== edits) return;
  preview.innerHTML = answer ? answer.html : placeholder;
  preview.removeAttribute("aria-busy");
  found.disabled = !answer?.people;
  document.getElementById("announcer").textContent = preview.querySelector("[data-announce]")?.textContent ?? "";
}

/** @param {File | null | undefined} picked */
async function use(picked) {
  file = picked ? new File([await picked.arrayBuffer()], picked.name) : null;
  chosen.textContent = file?.name ?? "";
  chosen.hidden = !file;
  fields.name_column.value = picker.value = "";
  if (!file) return;
  fields.text.value = "";
  refresh();
}

function suitTheGame() {
  const { fewest, most } = fields.game.selectedOptions[0].dataset;
  Object.assign(fields.table_size, { min: fewest, max: most, value: "", disabled: fewest === most });
}

form.addEventListener("input", ({ target }) => {
  if (target === picker) use(picker.files[0]);
  if (target === fields.text && file) use(null);
  if (target === fields.game) suitTheGame();
  if (target === fields.shuffle) target.value = crypto.getRandomValues(new Uint32Array(1))[0];
  if (SEATING_FIELDS.includes(target.name)) refresh(target.matches("select, [type=checkbox]") ? 0 : TYPING_MS);
});
preview.addEventListener("click", ({ target }) => {
  const column = target.closest("[data-column]")?.dataset.column;
  if (!column) return;
  fields.name_column.value = column;
  refresh();
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  use(event.dataTransfer.files[0]);
});
form.addEventListener("submit", (event) => event.preventDefault());
found.addEventListener("click", async () => {
  if (!(await make("/host/workshops", body()))) return;
  // The workshop is stored now, and this form could only make its twin.
  const dialog = document.getElementById("making");
  dialog.addEventListener("close", () => location.replace(dialog.querySelector('[data-link="next"]').href));
});
suitTheGame();
