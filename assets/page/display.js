// Shows a frame, with each of its parts in its place.

import { showAddress } from "./address.js";
import { showButtons } from "./buttons.js";
import { root } from "./elements.js";
import { applyGrid, FAMILY } from "./grid.js";
import { cssColour, forgetPainted, paintRows } from "./painter.js";
import { announce, startRows, writeMessage, writeRows } from "./text.js";

/** @type {import("./grid.js").Grid | null} That of the cells on show, if any are. */
let shownGrid = null;
let shownLook = "";

/** @param {Frame} frame */
function showLook({ colours, language }) {
  const look = JSON.stringify([colours, language]);
  if (look === shownLook) return;
  shownLook = look;
  root.lang = language;
  root.style.setProperty("--family", FAMILY);
  root.style.colorScheme = colours.is_dark ? "dark" : "light";
  for (const name of /** @type {const} */ (["background", "text", "accent", "faint"])) {
    root.style.setProperty(`--${name}`, cssColour(colours[name]));
  }
}

/**
 * @param {string} text
 * @param {number | null} share of the work that is done
 */
export function showText(text, share) {
  shownGrid = null;
  document.body.classList.add("covered");
  writeMessage(text, share);
}

/**
 * @param {Frame} frame
 * @param {import("./grid.js").Grid} grid
 */
export function showFrame(frame, grid) {
  showLook(frame);
  document.body.classList.toggle("table", frame.screen.kind === "table");
  if (frame.screen.kind === "text") {
    showText(frame.screen.text, frame.screen.share);
  } else if (frame.screen.kind === "table") {
    showText(frame.screen.text, null);
  } else {
    if (grid !== shownGrid) {
      shownGrid = grid;
      document.body.classList.remove("covered");
      applyGrid(grid);
      forgetPainted();
      startRows(grid.rows);
    }
    paintRows(frame.screen.rows, grid);
    writeRows(frame.screen.rows, grid);
  }
  showButtons(frame.buttons);
  announce(frame.spoken);
  showAddress(frame.address);
}
