import { clamp } from "../../../ts-src/core/math.js";
import { element } from "./element.js";
import type { Panel } from "./panel.js";

/** A place on the stage, in CSS pixels from its top left corner. */
export type Pixel = readonly [x: number, y: number];

/** What a demo does with a mouse, a finger or the keyboard. */
export interface Gestures {
  /** A press that ended where it began. */
  click?(at: Pixel): unknown;
  press?(at: Pixel): unknown;
  drag?(from: Pixel, to: Pixel): unknown;
}

/** Pixels that a pointer may move and still click. */
const CLICK_SLACK = 5;
const PIXELS_TO_A_KEY = 12;
const ARROWS: Readonly<Partial<Record<string, Pixel>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The arrow keys move a ring over the stage. Enter clicks there, or presses and lets go in a demo that has no click. */
export function listen(panel: Panel, canvas: HTMLCanvasElement, gestures: Gestures): void {
  const isClicked = "click" in gestures;
  const ring = element("div", { class: "demo__ring" });
  const help = `Arrow keys move the ring. Enter ${isClicked ? "clicks" : "presses, and lets go"}.`;
  canvas.after(ring, element("p", { class: "demo__keys" }, help));
  Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: `${canvas.ariaLabel} ${help}` });
  // A finger must drag here, and not scroll the page.
  if (!isClicked) canvas.style.touchAction = "none";

  let held: { at: Pixel; travel: number } | undefined;
  const hold = (next: typeof held): void => {
    held = next;
    ring.classList.toggle("demo__ring--held", held !== undefined);
  };
  const press = (at: Pixel): void => {
    hold({ at, travel: 0 });
    if ("press" in gestures) panel.act(() => gestures.press?.(at));
  };
  const move = (to: Pixel): void => {
    if (held === undefined) return;
    const { at, travel } = held;
    hold({ at: to, travel: travel + Math.hypot(to[0] - at[0], to[1] - at[1]) });
    if ("drag" in gestures) panel.act(() => gestures.drag?.(at, to));
  };
  const release = (): void => {
    const last = held;
    hold(undefined);
    if (isClicked && last !== undefined && last.travel <= CLICK_SLACK)
      panel.act(() => gestures.click?.(last.at));
  };

  canvas.addEventListener("pointerdown", ({ button, pointerId, offsetX, offsetY }) => {
    if (button !== 0) return;
    canvas.setPointerCapture(pointerId);
    press([offsetX, offsetY]);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (canvas.hasPointerCapture(event.pointerId)) move([event.offsetX, event.offsetY]);
  });
  canvas.addEventListener("pointerup", release);
  for (const end of ["pointercancel", "blur"]) canvas.addEventListener(end, () => hold(undefined));

  let fromMiddle: Pixel = [0, 0];
  const ringPixel = (): Pixel => [
    canvas.clientWidth / 2 + fromMiddle[0],
    canvas.clientHeight / 2 + fromMiddle[1],
  ];
  canvas.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (arrow === undefined && event.key !== "Enter") return;
    event.preventDefault();
    if (arrow !== undefined) {
      const along = (axis: 0 | 1, size: number): number =>
        clamp(fromMiddle[axis] + PIXELS_TO_A_KEY * arrow[axis], -size / 2, size / 2);
      fromMiddle = [along(0, canvas.clientWidth), along(1, canvas.clientHeight)];
      ring.style.translate = `${fromMiddle[0]}px ${fromMiddle[1]}px`;
      return move(ringPixel());
    }
    if (held !== undefined) return release();
    press(ringPixel());
    if (isClicked) release();
  });
}
