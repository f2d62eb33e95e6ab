/** A table on a projector. */
import "./live.js";
import "./bell.js";
import { on } from "./net.js";

const SMALLEST = 0.3;

/** The largest type at which each part shows whole. */
function fit() {
  for (const part of document.querySelectorAll("[data-fit]")) {
    for (let scale = 1; scale >= SMALLEST; scale *= 0.94) {
      part.style.setProperty("--fit", scale);
      if (part.scrollHeight <= part.clientHeight && part.scrollWidth <= part.clientWidth) break;
    }
    part.scrollTop = part.scrollHeight; // if it still overflows, the newest matters most
  }
}

const fullScreen = document.getElementById("full-screen");
fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
on("regions", fit);
addEventListener("resize", fit);
fit();
