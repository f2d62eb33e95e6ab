/** A table on a projector. */
import "./live.js";
import "./bell.js";
import { find, findAll } from "./dom.js";
import { subscribe } from "./events.js";
import { drawLineage } from "./lineage.js";

const MIN_SCALE = 0.3;

/** Shrinks the text of each [data-fit] until it fits. */
function fit() {
  for (const part of findAll("[data-fit]", HTMLElement)) {
    for (let scale = 1; scale >= MIN_SCALE; scale *= 0.94) {
      part.style.setProperty("--fit", String(scale));
      if (part.scrollHeight <= part.clientHeight && part.scrollWidth <= part.clientWidth) break;
    }
    part.scrollTop = part.scrollHeight; // if it still overflows, the newest matters most
  }
  drawLineage();
}

const fullScreen = find("#full-screen", HTMLElement);
fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
subscribe("regions", fit);
addEventListener("resize", fit);
fit();
