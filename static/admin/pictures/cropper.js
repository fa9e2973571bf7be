// Chooses a square of an image: by dragging, pinching, the wheel, the slider or the keys.

import { element } from "../../js/element.js";

const CANVAS = 900;
const MARGIN = 70;
const FRAME = CANVAS - 2 * MARGIN;
const MOST_ZOOM = 8;
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { "+": 1.15, "=": 1.15, "-": 1 / 1.15 };

const between = (value, a, b) => Math.min(Math.max(value, Math.min(a, b)), Math.max(a, b));

function isSeeThrough(image) {
  const pen = element("canvas", { width: image.width, height: image.height }).getContext("2d");
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height).data.some((value, at) => at % 4 === 3 && value < 255);
}

/** Gives its `parts`, and `crop()` for the square as the server takes it. */
export function cropper(image) {
  const { width, height } = image;
  const isCutout = isSeeThrough(image);
  const widest = isCutout ? Math.max(width, height) : Math.min(width, height);
  let [x, y, side] = [width / 2, height / 2, widest];
  const label = "The part to keep. Arrow keys move the picture, and plus and minus zoom.";
  const canvas = element("canvas", { className: "cropper", width: CANVAS, height: CANVAS, tabIndex: 0, role: "application", ariaLabel: label });
  const slider = element("input", { type: "range", min: 0, max: Math.log2(MOST_ZOOM), step: 0.05 });

  // The picture moves by pixels of the canvas.
  function change(across, down, zoom = 1) {
    side = between(side / zoom, widest / MOST_ZOOM, widest);
    x = between(x - (across * side) / FRAME, side / 2, width - side / 2);
    y = between(y - (down * side) / FRAME, side / 2, height - side / 2);
    slider.value = Math.log2(widest / side);
    draw();
  }

  function draw() {
    const [pen, scale] = [canvas.getContext("2d"), FRAME / side];
    pen.clearRect(0, 0, CANVAS, CANVAS);
    pen.drawImage(image, CANVAS / 2 - x * scale, CANVAS / 2 - y * scale, width * scale, height * scale);
    const [outside, frame] = [new Path2D(`M0 0H${CANVAS}V${CANVAS}H0z`), new Path2D()];
    frame.rect(MARGIN, MARGIN, FRAME, FRAME);
    outside.addPath(frame);
    Object.assign(pen, { fillStyle: "#140c28c0", strokeStyle: "#ffd22e", lineWidth: 5 });
    pen.fill(outside, "evenodd");
    if (!isCutout) {
      frame.moveTo(CANVAS - MARGIN, CANVAS / 2);
      frame.arc(CANVAS / 2, CANVAS / 2, FRAME / 2, 0, 2 * Math.PI);
      pen.fillStyle = "#140c2850";
      pen.fill(frame, "evenodd");
    }
    pen.stroke(frame);
  }

  const pointers = new Map();
  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
  };
  canvas.onpointermove = (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const other = [...pointers.values()].find((each) => each !== before);
    const share = CANVAS / canvas.clientWidth / pointers.size;
    const zoom = other ? apart(event, other) / apart(before, other) : 1;
    change((event.clientX - before.clientX) * share, (event.clientY - before.clientY) * share, zoom);
    pointers.set(event.pointerId, event);
  };
  canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) => pointers.delete(pointerId);
  // Otherwise Chromium takes a quick drag for a fling, and the next tap only stops that.
  canvas.addEventListener("touchmove", (event) => event.preventDefault());
  canvas.onwheel = (event) => {
    event.preventDefault();
    change(0, 0, 2 ** between(-event.deltaY / 300, -0.3, 0.3));
  };
  canvas.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || !(event.key in MOVES || event.key in ZOOMS)) return;
    event.preventDefault();
    const [across, down] = MOVES[event.key] ?? [0, 0];
    change((across * FRAME) / 20, (down * FRAME) / 20, ZOOMS[event.key]);
  };
  slider.oninput = () => change(0, 0, (side / widest) * 2 ** slider.value);
  change(0, 0);

  const advice = `Drag the picture to place it.${isCutout ? "" : " Small pictures show what is in the circle."}`;
  return {
    parts: [canvas, element("label", { className: "zoom" }, "Zoom", slider), element("p", { className: "note" }, advice)],
    crop: () => ({ x: x / width, y: y / height, size: Math.max(side / Math.max(width, height), 0.001) }),
  };
}
