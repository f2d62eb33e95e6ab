/** The host's pages. */
import "./regions.js";
import "./clocks.js";
import "./host-making.js";
import "./host-plan.js";
import "./uploads.js";
import { findAll, findOptional } from "./dom.js";
import { subscribe } from "./events.js";

if (document.body.dataset.stream) import("./stream.js");

// Take the host key out of the address bar, which may be projected. The cookie has it now.
const address = new URL(location.href);
address.searchParams.delete("key");
history.replaceState(null, "", address);

// When moving a person, hide the table that they are already at, unless a scribe can take a seat there.
subscribe("opened", ({ dialog, fill }) => {
  for (const part of findAll("[data-unless-at]", HTMLElement, dialog)) part.hidden = part.dataset.unlessAt === fill.code && !fill.may_sit;
});

// Clear the announcement field once its text is shown to the room.
subscribe("regions", () => {
  const field = findOptional("#line", HTMLInputElement);
  const shown = document.getElementById("line-shown");
  if (field && field.value.trim() === shown?.textContent) field.value = "";
});
