// Keys, the mouse and fingers. What the program does not take stays the browser's.

import { canvas, stage } from "./elements.js";

/** A wheel's notch, and a finger's way for one line of a list, in CSS pixels. */
const NOTCH = 40;
const SWIPE = 14;

/** @param {Tell} tell */
export function listenToKeys(tell) {
  addEventListener("keydown", (event) => {
    const { key, shiftKey: shift, ctrlKey: control, altKey: alt, metaKey: meta } = event;
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (!key || (isOnButton && [" ", "Enter", "Tab"].includes(key))) return;
    if (tell({ kind: "key", key, shift, control, alt, meta }).is_taken) event.preventDefault();
  });
}

/**
 * @param {Tell} tell
 * @param {() => import("./grid.js").Grid} currentGrid
 */
export function listenToPointers(tell, currentGrid) {
  /** @type {(gesture: Gesture, event: MouseEvent) => Reply} */
  const point = (gesture, event) => {
    const { left, top } = canvas.getBoundingClientRect();
    const { density, width, height } = currentGrid();
    const x = ((event.clientX - left) * density) / width;
    const y = ((event.clientY - top) * density) / height;
    return tell({ kind: "pointer", gesture, at: { x, y } });
  };
  /** @type {"click" | "tap" | "drag" | "swipe" | "spent"} What the latest press has become. */
  let press = "click";
  let pressedAt = 0;
  let swipedTo = 0;
  let turned = 0;

  stage.addEventListener("pointerdown", (event) => {
    press = event.pointerType === "mouse" ? "click" : "tap";
    pressedAt = event.clientX;
    swipedTo = event.clientY;
    // A second finger is there to zoom.
    if (!event.isPrimary) press = "spent";
    else if (event.button === 0 && point("hover", event).over === "timeline") {
      press = "drag";
      stage.setPointerCapture(event.pointerId);
      point("click", event);
    }
  });
  stage.addEventListener("pointermove", (event) => {
    if (event.buttons === 0) {
      stage.style.cursor = point("hover", event).over ? "pointer" : "";
    } else if (press === "drag") {
      point("drag", event);
    } else if ((press === "tap" || press === "swipe") && event.isPrimary) {
      if (Math.abs(event.clientX - pressedAt) >= SWIPE) press = "swipe";
      while (Math.abs(event.clientY - swipedTo) >= SWIPE) {
        const isUpwards = event.clientY < swipedTo;
        press = "swipe";
        swipedTo += isUpwards ? -SWIPE : SWIPE;
        point(isUpwards ? "wheel-down" : "wheel-up", event);
      }
    }
  });
  // Neither dragging the timeline nor clicking twice on a button is meant to select text.
  stage.addEventListener("mousedown", (event) => {
    if (press === "drag" || (event.detail > 1 && point("hover", event).over)) {
      event.preventDefault();
      stage.focus({ preventScroll: true });
    }
  });
  // A click counts on release, since a press may be the start of a selection.
  stage.addEventListener("pointerup", (event) => {
    const hasSelected = getSelection()?.isCollapsed === false;
    if (event.button !== 0 || hasSelected || (press !== "click" && press !== "tap")) return;
    if (point(press, event).is_taken) press = "spent";
  });
  // The click that follows a tap would land on whatever the tap has brought there.
  stage.addEventListener("touchend", (event) => {
    if (press === "spent" && event.cancelable) event.preventDefault();
  });
  stage.addEventListener("contextmenu", (event) => {
    if (!point("right-click", event).is_taken) return;
    event.preventDefault();
    press = "spent";
  });
  stage.addEventListener(
    "wheel",
    (event) => {
      // With Ctrl it zooms, and a page that holds this one scrolls until this one is clicked.
      const isGuest = window !== top && !document.hasFocus();
      if (event.ctrlKey || isGuest || canvas.offsetParent === null) return;
      event.preventDefault();
      turned += event.deltaY;
      if (Math.abs(turned) < NOTCH) return;
      point(turned > 0 ? "wheel-down" : "wheel-up", event);
      turned = 0;
    },
    { passive: false },
  );
}
