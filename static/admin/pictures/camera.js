// A computer's own camera. Browsers offer it only over https or on localhost.

import { element } from "../../js/element.js";

/** Gives its `parts`, `snap()` for a file, and `stop()`. It rejects if the camera is refused. */
export async function camera() {
  const stream = await navigator.mediaDevices.getUserMedia({ video: { width: 1920, height: 1080 } });
  const video = element("video", { className: "viewfinder", srcObject: stream, muted: true, playsInline: true, ariaLabel: "The camera" });
  await video.play();
  return {
    parts: [video],
    snap() {
      const canvas = element("canvas", { width: video.videoWidth, height: video.videoHeight });
      canvas.getContext("2d").drawImage(video, 0, 0);
      return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.95));
    },
    stop: () => stream.getTracks().forEach((track) => track.stop()),
  };
}
