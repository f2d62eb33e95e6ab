/** Keeps the screen on. Plain HTTP has no wake lock, so there a playing video does it. */
const wanted = document.getElementById("stay-awake");
/** @type {WakeLockSentinel | undefined} */
let lock;
/** @type {HTMLVideoElement | undefined} */
let video;

/** Four black seconds with a silent audio track. Phones ignore a muted or looping video. */
function makeVideo() {
  const made = Object.assign(document.createElement("video"), { src: "/static/awake.mp4", playsInline: true });
  made.addEventListener("timeupdate", () => made.currentTime > 2 && (made.currentTime = 0));
  made.className = "unseen";
  made.setAttribute("aria-hidden", "true");
  return document.body.appendChild(made);
}

async function follow() {
  if (!wanted.checked || document.hidden) {
    lock?.release();
    video?.pause();
    return;
  }
  try {
    if (navigator.wakeLock) lock = await navigator.wakeLock.request("screen");
    else await (video ??= makeVideo()).play();
  } catch {
    wanted.checked = false;
  }
}

wanted.addEventListener("change", follow);
document.addEventListener("visibilitychange", follow);
