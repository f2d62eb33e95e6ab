/** Removes #not-loaded once every script has run, or shows it at once if one cannot. See base.css. */
const message = document.getElementById("not-loaded");
let failed = !("HTMLDialogElement" in window); // the newest feature that the scripts need

/** Some phones' browsers add scripts of their own, whose errors are not ours. @param {Event} event */
function noteFailure(event) {
  const source = event.target instanceof HTMLScriptElement ? event.target.src : event instanceof ErrorEvent && event.filename;
  if (source && /\/static\/[\w-]+\.js$/.test(source)) failed = true;
}

addEventListener("error", noteFailure, true);
document.addEventListener("DOMContentLoaded", () => (failed ? message?.classList.add("failed") : message?.remove()));
