/** The host's pages. */
import "./regions.js";
import "./clocks.js";
import "./host-making.js";
import { submit } from "./actions.js";
import { on } from "./net.js";
import { dismiss } from "./notice.js";

if (document.body.dataset.stream) import("./stream.js");

// The cookie has the key now, and the address bar may end up on the projector.
const address = new URL(location.href);
address.searchParams.delete("key");
history.replaceState(null, "", address);

document.getElementById("game-file")?.addEventListener("change", async ({ target }) => {
  const body = new FormData();
  body.set("file", target.files[0]);
  dismiss();
  await submit("/host/games", { method: "POST", body });
  target.value = ""; // so that the same file, once mended, can be chosen again
});

// Nobody moves to the table that they are at.
on("opened", ({ dialog, fill }) => {
  for (const part of dialog.querySelectorAll("[data-unless-at]")) part.hidden = part.dataset.unlessAt === fill.code;
});

// A line leaves its field once the room has it.
on("regions", () => {
  const [field, shown] = ["line", "line-shown"].map((id) => document.getElementById(id));
  if (field && field.value.trim() === shown?.textContent) field.value = "";
});
