/** The new workshop's form: every change shows the seating that the pack would have. */
import { requestJson } from "./actions.js";
import { find, onEvent } from "./dom.js";
import { makePdf } from "./host-making.js";
import { hideError } from "./notice.js";

const TYPING_MS = 400;
const TIMEOUT_MS = 60_000;
const SEATING_FIELDS = ["text", "name_column", "game", "table_size", "shuffle", "lang"];
const form = find("#founding", HTMLFormElement);
const preview = find("#preview", HTMLElement);
const createButton = find("#found", HTMLButtonElement);
const picker = find("#roster-file", HTMLInputElement);
const fileName = find("#chosen-file", HTMLElement);
const fields = {
  text: find('[name="text"]', HTMLTextAreaElement, form),
  nameColumn: find('[name="name_column"]', HTMLInputElement, form),
  game: find('[name="game"]', HTMLSelectElement, form),
  tableSize: find('[name="table_size"]', HTMLInputElement, form),
  shuffle: find('[name="shuffle"]', HTMLInputElement, form),
};
const placeholder = preview.innerHTML;

/** A copy, so that the pack has the list that was shown even if the file is saved again. @type {File | null} */
let file = null;
let [edits, timer, lastRequest] = [0, 0, Promise.resolve()];

function formData() {
  const data = new FormData(form);
  if (file) data.set("file", file);
  return data;
}

/** Sends one request at a time, and shows only the last edit's reply. @param {number} [delay] */
function refresh(delay = 0) {
  const edit = ++edits;
  createButton.disabled = true;
  preview.setAttribute("aria-busy", "true");
  clearTimeout(timer);
  timer = setTimeout(() => (lastRequest = lastRequest.then(() => loadPreview(edit))), delay);
}

/** @param {number} edit */
async function loadPreview(edit) {
  if (edit !== edits) return;
  hideError();
  const hasList = file || fields.text.value.trim();
  const reply = hasList && (await requestJson("/host/workshops/preview", { method: "POST", body: formData() }, TIMEOUT_MS));
  if (edit !== edits) return;
  preview.innerHTML = reply ? reply.html : placeholder;
  preview.removeAttribute("aria-busy");
  createButton.disabled = !reply?.people;
  find("#announcer", HTMLElement).textContent = preview.querySelector("[data-announce]")?.textContent ?? "";
}

/** @param {File | null | undefined} picked */
async function setFile(picked) {
  file = picked ? new File([await picked.arrayBuffer()], picked.name) : null;
  fileName.textContent = file?.name ?? "";
  fileName.hidden = !file;
  fields.nameColumn.value = picker.value = "";
  if (!file) return;
  fields.text.value = "";
  refresh();
}

function setTableSizeLimits() {
  const { fewest, most } = fields.game.selectedOptions[0].dataset;
  Object.assign(fields.tableSize, { min: fewest, max: most, value: "", disabled: fewest === most });
}

onEvent("input", "#founding :is(input, select, textarea)", HTMLElement, (target) => {
  if (target === picker) setFile(picker.files?.[0]);
  if (target === fields.text && file) setFile(null);
  if (target === fields.game) setTableSizeLimits();
  if (target === fields.shuffle) fields.shuffle.value = String(crypto.getRandomValues(new Uint32Array(1))[0]);
  if (!SEATING_FIELDS.includes(target.getAttribute("name") ?? "")) return;
  refresh(target.matches("select, [type=checkbox]") ? 0 : TYPING_MS);
});
onEvent("click", "#preview [data-column]", HTMLElement, ({ dataset: { column } }) => {
  if (!column) return;
  fields.nameColumn.value = column;
  refresh();
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  setFile(event.dataTransfer.files[0]);
});
form.addEventListener("submit", (event) => event.preventDefault());
createButton.addEventListener("click", async () => {
  if (!(await makePdf("/host/workshops", formData()))) return;
  // Go on to the stored workshop, because using this form again would duplicate it.
  const dialog = find("#making", HTMLDialogElement);
  dialog.addEventListener("close", () => location.replace(find('[data-link="next"]', HTMLAnchorElement, dialog).href));
});
setTableSizeLimits();
if (picker.files?.length) setFile(picker.files[0]); // chosen before this script had come
