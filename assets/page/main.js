// Starts the program, and connects the browser to it.

import { listenToAddress } from "./address.js";
import { listenToButtons } from "./buttons.js";
import { canvas, stage, unsupported } from "./elements.js";
import { listenToKeys, listenToPointers } from "./input.js";
import { Loop } from "./loop.js";
import { loadProgram } from "./program.js";
import { listenForFiles } from "./requests.js";

/** @param {Tell} tell */
function followSettings(tell) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const report = () =>
    tell({ kind: "settings", language: navigator.language, is_dark: dark.matches });
  dark.addEventListener("change", report);
  addEventListener("languagechange", report);
  report();
}

/**
 * A window that is moved to another display changes its density, and not its size.
 * @param {Loop} loop
 */
function followDensity(loop) {
  const changed = () => {
    loop.resize();
    followDensity(loop);
  };
  const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  density.addEventListener("change", changed, { once: true });
}

/** @param {(event: PageEvent) => Reply} program */
function start(program) {
  const loop = new Loop(program);
  /** @type {Tell} */
  const tell = (event) => loop.tell(event);
  followSettings(tell);
  listenToAddress(tell);
  listenToKeys(tell);
  listenToPointers(tell, () => loop.grid);
  listenToButtons(tell);
  listenForFiles(tell);
  addEventListener("resize", () => loop.resize());
  canvas.addEventListener("contextrestored", () => loop.resize());
  followDensity(loop);
  // In a slide, the keys are the slides' until this is clicked.
  if (window === top) stage.focus({ preventScroll: true });
}

loadProgram().then(start, () => {
  unsupported.hidden = false;
});
