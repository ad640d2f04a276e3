// A tap often changes what is under the finger. The next tap of a double tap, or of a run, was not meant for that.

/** Taps that are closer than this in time and place are one run. */
export const RUN_OF_TAPS = { milliseconds: 500, pixels: 40 };
const CONTROLS = "button, a, label, dialog, .move-arrow";

/** @type {{ x: number, y: number, at: number, control: Element | undefined, meaning: string } | undefined} */
let lastTap;

/** For `mousedown`, which opens a list, and for `click`. @param {MouseEvent} event */
export function dropStrayTap(event) {
  // A key, or the page itself, has clicked.
  if (event.detail === 0) return;
  if (lastTap && isStray(event, lastTap)) {
    lastTap.at = event.timeStamp;
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    const control = controlOf(event.target);
    lastTap = {
      x: event.clientX,
      y: event.clientY,
      at: event.timeStamp,
      control,
      meaning: meaningOf(control),
    };
  }
}

/** @param {MouseEvent} event @param {NonNullable<typeof lastTap>} last */
function isStray({ clientX, clientY, timeStamp, target }, { x, y, at, control, meaning }) {
  const isSameRun =
    timeStamp - at < RUN_OF_TAPS.milliseconds && Math.hypot(clientX - x, clientY - y) < RUN_OF_TAPS.pixels;
  const isAsBefore = (/** @type {Element | undefined} */ it) => it === control && meaningOf(it) === meaning;
  // A tap on a neighbour is meant if nothing has changed, and so is one that follows a control that has moved.
  return isSameRun && ![document.elementFromPoint(x, y), target].map(controlOf).some(isAsBefore);
}

/** @param {EventTarget | null} target */
function controlOf(target) {
  return (target instanceof Element && target.closest(CONTROLS)) || undefined;
}

/** One element may be drawn as one button and then as another. @param {Element | undefined} control */
function meaningOf(control) {
  if (!(control instanceof HTMLButtonElement)) return "";
  return `${control.getAttribute("aria-label") ?? control.textContent} ${control.getAttribute("aria-pressed")}`;
}
