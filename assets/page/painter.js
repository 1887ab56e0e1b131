// Paints rows of cells on the canvas.

import { canvas } from "./elements.js";
import { FAMILY } from "./grid.js";
import { shapes, thickness } from "./shapes.js";

/** @typedef {import("./grid.js").Grid} Grid */

/** Where letters stand, as a share of a cell's height. */
const BASELINE = 0.78;
/** The size of Chinese characters, likewise. In the size of the letters they would stand apart. */
const WIDE_SIZE = 0.88;
/** Keeps signs such as ▶ and ↩ from becoming emoji. */
const AS_TEXT = "\ufe0e";

/** @type {(colour: number) => string} */
export const cssColour = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/**
 * @param {Row[]} rows
 * @param {Grid} grid
 */
export function paintRows(rows, grid) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  for (const { y, runs } of rows) {
    pen.save();
    pen.translate(0, y * grid.height);
    // What reached into another row would stay there when this one changes.
    pen.beginPath();
    pen.rect(0, 0, canvas.width, grid.height);
    pen.clip();
    paintGrounds(pen, runs, grid);
    paintInk(pen, runs, grid);
    pen.restore();
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Run[]} runs
 * @param {Grid} grid
 */
function paintGrounds(pen, runs, grid) {
  let from = 0;
  let to = 0;
  for (const [index, run] of runs.entries()) {
    to += run.cells * grid.width;
    if (runs[index + 1]?.ground === run.ground) continue;
    pen.fillStyle = cssColour(run.ground);
    pen.fillRect(from, 0, to - from, grid.height);
    from = to;
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Run[]} runs
 * @param {Grid} grid
 */
function paintInk(pen, runs, grid) {
  const line = thickness(grid.width);
  const baseline = Math.round(BASELINE * grid.height);
  let x = 0;
  /** @type {Run | undefined} Setting a font or a colour is slow, even if it is the same. */
  let last;
  for (const [index, run] of runs.entries()) {
    const length = run.cells * grid.width;
    if (run.text.trim() || run.is_underlined || run.is_struck) {
      if (run.ink !== last?.ink) pen.fillStyle = pen.strokeStyle = cssColour(run.ink);
      if (run.is_bold !== last?.is_bold || run.pitch !== last.pitch) {
        const size = run.pitch > 1 ? WIDE_SIZE * grid.height : grid.fontSize;
        pen.font = `${run.is_bold ? "bold " : ""}${size}px ${FAMILY}`;
      }
      last = run;
      const isBlankAfter = runs[index + 1]?.text.startsWith(" ") ?? false;
      if (run.sign) paintSigns(pen, run.sign, run, { x, baseline, isBlankAfter }, grid);
      else paintWords(pen, run.text, x, baseline, grid);
      if (run.is_underlined) pen.fillRect(x, baseline + 2 * line, length, line);
      if (run.is_struck) pen.fillRect(x, grid.width, length, line);
    }
    x += length;
  }
}

/**
 * Each word starts at its cell, so that a font's rounding cannot add up along the row.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} x
 * @param {number} baseline
 * @param {Grid} grid
 */
function paintWords(pen, text, x, baseline, grid) {
  for (const word of text.matchAll(/\S+/g)) {
    pen.fillText(word[0], x + word.index * grid.width, baseline);
  }
}

/**
 * A sign that is too wide for its cell takes the blank after it, or else is narrowed.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} sign
 * @param {Run} run
 * @param {{x: number, baseline: number, isBlankAfter: boolean}} place
 * @param {Grid} grid
 */
function paintSigns(pen, sign, run, place, grid) {
  const shape = shapes.get(sign);
  const pitch = run.pitch * grid.width;
  const end = place.x + run.cells * grid.width;
  const text = run.pitch === 1 ? sign + AS_TEXT : sign;
  const natural = shape ? pitch : pen.measureText(text).width;
  for (let x = place.x; x < end; x += pitch) {
    if (shape) {
      shape(pen, x, 0, grid.width);
    } else {
      const room = pitch + (place.isBlankAfter && x + pitch === end ? grid.width : 0);
      const margin = Math.max(0, Math.round((pitch - natural) / 2));
      pen.fillText(text, x + margin, place.baseline, room + 1);
    }
  }
}
