/** Follows the players to their new table when they start again, once nothing here is left unsent. */
import { subscribe } from "./events.js";
import { waiting } from "./outbox.js";

let successor = "";

function follow() {
  if (!successor || waiting().length || document.querySelector("dialog[open] form")) return;
  location.assign(location.pathname.replace(/\/t\/[^/]+(?=(\/stage)?\/?$)/, `/t/${successor}`));
  successor = "";
}

subscribe("update", (update) => {
  if (update.successor && update.successor !== document.body.dataset.successor) successor = document.body.dataset.successor = update.successor;
  follow();
});
subscribe("outbox", follow);
// A sheet that closes may be replaced before its `close` event, which then reaches nobody.
subscribe("regions", follow);
subscribe("answered", () => setTimeout(follow));
addEventListener("close", () => setTimeout(follow), true);
