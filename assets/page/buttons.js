// The buttons beside the screen.

import { controls, stage } from "./elements.js";

/** @type {Record<string, string>} Paths in a square of 16. */
const ICONS = {
  leave: "M4 4l8 8M12 4l-8 8",
  back: "M13.5 8h-11M7 3.5L2.5 8L7 12.5",
  play: "M4.5 2.5v11L13 8z",
  pause: "M5 3v10M11 3v10",
  step: "M2.5 8h11M9 3.5L13.5 8L9 12.5",
  onward: "M3 3.5L7.5 8L3 12.5M8.5 3.5L13 8l-4.5 4.5",
  menu: "M2.5 4h11M2.5 8h11M2.5 12h11",
  open: "M2 13V3.5h4L7.5 5H14v8z",
  link: "M6.5 4.5H5a3.5 3.5 0 000 7h1.5M9.5 4.5H11a3.5 3.5 0 010 7H9.5M6 8h4",
  erase: "M5.5 3.5H14v9H5.5L1.5 8zM8 6.5l3 3M11 6.5l-3 3",
};

/** @type {Button[]} */
let shownButtons = [];

/**
 * @param {string} path
 * @returns {SVGElement}
 */
function icon(path) {
  const SVG = "http://www.w3.org/2000/svg";
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", "0 0 16 16");
  drawing.setAttribute("aria-hidden", "true");
  drawing.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", path);
  return drawing;
}

/**
 * An element stays for as long as its place does, and so keeps the keyboard's focus.
 * @param {Button[]} buttons
 */
export function showButtons(buttons) {
  const elements = controls.getElementsByTagName("button");
  while (elements.length > buttons.length) elements[buttons.length].remove();
  for (const [index, button] of buttons.entries()) {
    if (JSON.stringify(button) === JSON.stringify(shownButtons[index])) continue;
    const element = elements[index] ?? controls.appendChild(document.createElement("button"));
    const name = typeof button.control === "string" ? button.control : "type";
    element.type = "button";
    element.className = name;
    element.disabled = !button.is_enabled;
    element.replaceChildren(...(name in ICONS ? [icon(ICONS[name])] : []), button.label);
  }
  document.body.classList.toggle("keypad", controls.querySelector(".type") !== null);
  shownButtons = buttons;
}

/** @param {Tell} tell */
export function listenToButtons(tell) {
  // Had the mouse left the focus on a button, Space would press it again instead of playing.
  controls.addEventListener("mousedown", (event) => {
    event.preventDefault();
    stage.focus({ preventScroll: true });
  });
  controls.addEventListener("click", (event) => {
    const path = event.composedPath();
    const index = [...controls.children].findIndex((element) => path.includes(element));
    if (index >= 0) tell({ kind: "button", control: shownButtons[index].control });
  });
}
