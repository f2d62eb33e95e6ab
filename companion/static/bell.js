/** Sound and vibration, on pages that have #bell-on. A silent game's pages do not. */
import { on, stored } from "./net.js";

const wanted = document.getElementById("bell-on");
const choice = stored("localStorage", document.body.classList.contains("stage") ? "stage bell" : "bell");
/** @type {AudioContext | undefined} */
let audio;

/** Browsers start audio only from a tap, and suspend it again when the screen locks. */
function unlock() {
  if (navigator.audioSession) navigator.audioSession.type = "playback"; // past the silent switch
  audio ??= window.AudioContext && new AudioContext();
  audio?.resume().catch(() => {});
}

function ring() {
  navigator.vibrate?.([300, 120, 300, 120, 500]);
  if (!audio) return;
  for (const strike of [0, 0.42, 0.84]) {
    for (const [pitch, level] of [[880, 0.5], [2093, 0.2]]) {
      const at = audio.currentTime + strike;
      const [tone, gain] = [new OscillatorNode(audio, { frequency: pitch }), new GainNode(audio)];
      gain.gain.setValueAtTime(level, at).exponentialRampToValueAtTime(0.001, at + 1.4);
      tone.connect(gain).connect(audio.destination);
      tone.start(at);
      tone.stop(at + 1.4);
    }
  }
}

if (wanted) {
  wanted.checked = choice.read() ?? wanted.checked;
  wanted.addEventListener("change", () => choice.write(wanted.checked));
  document.addEventListener("click", () => wanted.checked && unlock());
  document.addEventListener("visibilitychange", () => audio?.resume().catch(() => {}));
  document.getElementById("bell-test")?.addEventListener("click", () => {
    unlock();
    ring();
  });
  on("ring", () => wanted.checked && ring());
}
