// Keeps the screen on until the game ends. Plain http has no wake lock, but no browser lets the
// screen sleep during a video call, so there a one-pixel live video stands in for it.

import { element } from "./element.js";
import { onPush } from "./pushes.js";

const FRAME_MS = 5000;

function realLock() {
  let sentinel = null;
  return async (isWanted) => {
    const held = await sentinel?.catch(() => null);
    if (!isWanted) held?.release();
    else if (!held || held.released) await (sentinel = navigator.wakeLock.request("screen"));
  };
}

function videoLock() {
  const canvas = element("canvas", { width: 2, height: 2 });
  const paint = () => canvas.getContext("2d").fillRect(0, 0, 2, 2);
  paint();
  const stream = canvas.captureStream();
  const video = element("video", { id: "awake", muted: true, playsInline: true, srcObject: stream });
  video.setAttribute("aria-hidden", true);
  document.body.append(video);
  setInterval(paint, FRAME_MS);
  paint();

  // Safari counts a video only if it can be heard, and only its sessions can leave music playing.
  function addSilence() {
    navigator.audioSession.type = "ambient";
    const [silence] = new AudioContext().createMediaStreamDestination().stream.getAudioTracks();
    stream.addTrack(silence);
    video.muted = false;
  }
  if (navigator.audioSession) addEventListener("click", addSilence, { once: true, capture: true });
  return async (isWanted) => (isWanted ? video.play() : video.pause());
}

const setLock = navigator.wakeLock ? realLock() : videoLock();

function update() {
  // The TV stays on for the next game.
  const isOver = document.getElementById("ending") && document.querySelector("[data-address-key]");
  // A browser may refuse until the next tap, or to save its battery.
  setLock(!document.hidden && !isOver).catch(() => {});
}

onPush(update);
addEventListener("click", update);
