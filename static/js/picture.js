// Paints a copy of an element as a PNG. It knows flat boxes, text, and SVG shapes and images, in document order.
//
// The usual way, an SVG image with the page inside it, needs data: addresses, which our CSP forbids.

const SCALE = 2.5;
const SVG = "http://www.w3.org/2000/svg";
const loaded = new WeakMap();

/** The copy has the class "printed", which gives it its size, and lacks what is data-unprinted. */
export async function pictureOf(original) {
  const copy = original.cloneNode(true);
  copy.classList.add("printed");
  copy.setAttribute("aria-hidden", "true");
  for (const part of copy.querySelectorAll("[data-unprinted]")) part.remove();
  await expandUses(copy, location.href, new Map());
  await Promise.all([document.fonts.ready, ...[...copy.querySelectorAll("image")].map(load)]);

  document.body.append(copy);
  const { left, top, width, height } = copy.getBoundingClientRect();
  const canvas = Object.assign(document.createElement("canvas"), { width: width * SCALE, height: height * SCALE });
  const pen = canvas.getContext("2d");
  pen.scale(SCALE, SCALE);
  pen.translate(-left, -top);
  try {
    paint(pen, copy);
  } finally {
    copy.remove();
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}

async function fetchSprite(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.statusText}`);
  return new DOMParser().parseFromString(await response.text(), "image/svg+xml");
}

/** A script can't see inside a <use>, so each is replaced by what it shows. */
function expandUses(root, base, sprites) {
  const expand = async (use) => {
    const [address, id] = new URL(use.getAttribute("href"), base).href.split("#");
    if (!sprites.has(address)) sprites.set(address, fetchSprite(address));
    const source = (await sprites.get(address)).getElementById(id);
    const shown = document.createElementNS(SVG, source.localName === "symbol" ? "svg" : source.localName);
    for (const { name, value } of source.attributes) shown.setAttribute(name, value);
    shown.append(...source.cloneNode(true).childNodes);
    const group = document.createElementNS(SVG, "g");
    for (const { name, value } of use.attributes) group.setAttribute(name, value);
    group.append(shown);
    use.replaceWith(group);
    await expandUses(group, address, sprites);
  };
  return Promise.all([...root.querySelectorAll("use")].map(expand));
}

async function load(image) {
  const file = Object.assign(new Image(), { src: image.getAttribute("href") });
  await file.decode();
  loaded.set(image, file);
}

function paint(pen, element) {
  const style = getComputedStyle(element);
  if (style.display === "none" || style.opacity === "0") return;
  pen.save();
  pen.globalAlpha *= style.opacity;
  if (element instanceof SVGGeometryElement) paintShape(pen, element, style);
  else if (loaded.has(element)) paintImage(pen, element);
  else if (!element.ownerSVGElement) paintBox(pen, element, style);
  for (const child of element.childNodes) {
    if (child instanceof Element) paint(pen, child);
    else if (child instanceof Text) paintText(pen, child, style);
  }
  pen.restore();
}

/** The element's transform moves to the pen, so that what is inside can be measured without it. */
function paintBox(pen, element, style) {
  const { a, b, c, d, e, f } = new DOMMatrix(style.transform);
  if (style.transform !== "none") element.style.transform = "scale(1)";
  const { x, y, width, height } = element.getBoundingClientRect();
  const [across, down] = style.transformOrigin.split(" ").map(parseFloat);
  pen.translate(x + across, y + down);
  pen.transform(a, b, c, d, e, f);
  pen.translate(-x - across, -y - down);

  const corner = style.borderTopLeftRadius;
  const radius = parseFloat(corner) * (corner.endsWith("%") ? width / 100 : 1);
  const [top, right, bottom, left] = ["Top", "Right", "Bottom", "Left"].map((side) => parseFloat(style[`border${side}Width`]));
  const outer = rounded(x, y, width, height, radius);
  const inner = rounded(x + left, y + top, width - left - right, height - top - bottom, radius - top);
  pen.fillStyle = style.backgroundColor;
  pen.fill(new Path2D(outer));
  pen.fillStyle = style.borderTopColor;
  if (top + right + bottom + left) pen.fill(new Path2D(outer + inner), "evenodd");
  if (style.overflow === "hidden") pen.clip(new Path2D(inner));
}

function rounded(x, y, width, height, radius) {
  const r = Math.max(0, Math.min(radius, width / 2, height / 2));
  const turn = (dx, dy) => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  return `M${x + r} ${y}H${x + width - r}${turn(1, 1)}V${y + height - r}${turn(-1, 1)}H${x + r}${turn(-1, -1)}V${y + r}${turn(1, -1)}z`;
}

function outlineOf(shape) {
  if (shape.localName === "path") return new Path2D(shape.getAttribute("d"));
  const { x, y, width, height } = shape.getBBox();
  if (shape.localName === "rect") return new Path2D(rounded(x, y, width, height, shape.rx.baseVal.value));
  const oval = new Path2D();
  oval.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
  return oval;
}

function paintShape(pen, shape, style) {
  const { a, b, c, d, e, f } = shape.getScreenCTM();
  if (a * d === b * c) return; // It is scaled to nothing.
  const outline = outlineOf(shape);
  pen.transform(a, b, c, d, e, f);
  if (style.fill !== "none") {
    pen.fillStyle = style.fill;
    pen.fill(outline, style.fillRule);
  }
  if (style.stroke === "none") return;
  pen.strokeStyle = style.stroke;
  pen.lineWidth = parseFloat(style.strokeWidth);
  pen.lineCap = style.strokeLinecap;
  pen.lineJoin = style.strokeLinejoin;
  pen.setLineDash(style.strokeDasharray.match(/[\d.]+/g) ?? []);
  pen.stroke(outline);
}

/** Ours are square, and the only clip is a circle. */
function paintImage(pen, image) {
  const { a, b, c, d, e, f } = image.getScreenCTM();
  const { x, y, width, height } = image.getBBox();
  pen.transform(a, b, c, d, e, f);
  if (image.hasAttribute("clip-path")) pen.clip(outlineOf(image));
  pen.drawImage(loaded.get(image), x, y, width, height);
}

/** Each word where the browser put it, in parts if it was broken across lines. */
function* wordsOf(text) {
  const range = document.createRange();
  for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
    let [part, box, at] = ["", null, index];
    for (const { segment } of new Intl.Segmenter().segment(word)) {
      range.setStart(text, at);
      range.setEnd(text, (at += segment.length));
      const letter = [...range.getClientRects()].pop();
      if (!letter) continue;
      if (box && letter.top > box.top + box.height / 2) {
        yield [part, box];
        [part, box] = ["", null];
      }
      part += segment;
      box = { top: letter.top, height: letter.height, left: Math.min(letter.left, box?.left ?? Infinity) };
    }
    if (box) yield [part, box];
  }
}

function paintText(pen, text, style) {
  pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  pen.fillStyle = style.color;
  pen.direction = style.direction;
  pen.textAlign = "left";
  for (const [word, { left, top, height }] of wordsOf(text)) {
    const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = pen.measureText(word);
    pen.fillText(word, left, top + (height + above - below) / 2);
  }
}
