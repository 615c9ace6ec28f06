// Wet ink: the one stroke that is under the finger, on a canvas[data-drawing]. A finished stroke goes to
// Python as that canvas's input, "x,y x,y …" in the sheet's units, and Python draws it from then on.

import { getStrokePoints } from "perfect-freehand";

let wet = null;

// Measured at every event, since the page may have scrolled or turned.
function place({ clientX, clientY }, box) {
  return [((clientX - box.left) / box.width) * wet.side, ((clientY - box.top) / box.height) * wet.side];
}

// With `last`, the line ends at the finger rather than trailing it.
function smoothed({ points }) {
  if (points.length === 1) return points;
  return getStrokePoints(points, { size: 1, streamline: 0.45, last: true }).map(({ point }) => point);
}

function paint() {
  const { canvas, side } = wet;
  const pen = canvas.getContext("2d");
  const line = smoothed(wet);
  pen.setTransform(canvas.width / side, 0, 0, canvas.height / side, 0, 0);
  pen.clearRect(0, 0, side, side);
  Object.assign(pen, { strokeStyle: canvas.dataset.paint, lineWidth: canvas.dataset.width });
  pen.lineCap = pen.lineJoin = "round";
  pen.beginPath();
  pen.moveTo(line[0][0] + 0.01, line[0][1]); // so that a dot has a length
  for (const [x, y] of line) pen.lineTo(x, y);
  pen.stroke();
}

/** Ends the stroke, if there is one. */
export function lift() {
  if (!wet) return;
  const { canvas, side } = wet;
  canvas.value = smoothed(wet).map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
  wet = null;
  canvas.dispatchEvent(new Event("input", { bubbles: true }));
  canvas.getContext("2d").clearRect(0, 0, side, side);
}

document.addEventListener("pointerdown", (event) => {
  const canvas = event.target;
  // A palm or a second finger must not break the line, but a pen takes over from the hand that holds it.
  const isBusy = wet?.canvas.isConnected && event.pointerType !== "pen";
  if (!canvas.matches("canvas[data-drawing]") || event.button || isBusy) return;
  const box = canvas.getBoundingClientRect();
  canvas.width = canvas.height = Math.round(box.width * Math.min(devicePixelRatio, 2));
  wet = { canvas, pointer: event.pointerId, side: Number(canvas.dataset.drawing) };
  wet.points = [place(event, box)];
  paint();
});

document.addEventListener("pointermove", (event) => {
  if (event.pointerId !== wet?.pointer) return;
  const box = wet.canvas.getBoundingClientRect();
  if (!box.width) return lift(); // the sheet has been taken away
  const passed = event.getCoalescedEvents?.() ?? [];
  wet.points.push(...(passed.length ? passed : [event]).map((each) => place(each, box)));
  paint();
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, (event) => event.pointerId === wet?.pointer && lift());
}

// An iPhone would select, magnify or zoom on quick taps, whatever touch-action says.
const keepStill = (event) => event.target.matches?.("canvas[data-drawing]") && event.preventDefault();
for (const type of ["touchstart", "contextmenu"]) document.addEventListener(type, keepStill, { passive: false });
