/** Says why something was refused, where the reader is looking. */
const notice = document.getElementById("notice");
const home = notice.parentElement;
const force = notice.querySelector("[data-force]");

/** @param {string} [message] by default, that the laptop was not reached @param {() => void} [allowAnyway] */
export function refuse(message = notice.dataset.unsent, allowAnyway) {
  const dialog = document.querySelector("dialog[open]");
  if (dialog) dialog.append(notice);
  else home.prepend(notice);
  notice.hidden = false;
  notice.querySelector("p").textContent = message;
  force.hidden = !allowAnyway;
  force.onclick = () => {
    dismiss();
    allowAnyway();
  };
}

export function dismiss() {
  notice.hidden = true;
  home.prepend(notice);
}

notice.querySelector("[data-dismiss]").addEventListener("click", dismiss);
addEventListener("close", (event) => event.target.contains(notice) && dismiss(), true);
