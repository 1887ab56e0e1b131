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

/** @type {(keyof Run)[]} */
const FEATURES = ["text", "ink", "ground", "is_bold", "is_underlined", "is_struck"];

/** @type {(grid: Grid) => number} */
const baseline = (grid) => Math.round(BASELINE * grid.height);

/** @type {(colour: number) => string} */
export const cssColour = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/**
 * A run, and where it starts and ends in pixels.
 * @typedef {{run: Run, from: number, to: number}} Placed
 */

/** @type {Run[][]} By row. */
let painted = [];

export function forgetPainted() {
  painted = [];
}

/**
 * @param {Row[]} rows
 * @param {Grid} grid
 */
export function paintRows(rows, grid) {
  const pen = canvas.getContext("2d", { alpha: false });
  if (!pen) return;
  pen.font = fontOf(false, 1, grid);
  for (const { y, runs } of rows) {
    const [left, right] = changedCells(painted[y] ?? [], runs, grid).map((x) => x * grid.width);
    painted[y] = runs;
    pen.save();
    pen.translate(0, y * grid.height);
    // What reached into another row would stay there when this one changes.
    pen.beginPath();
    pen.rect(left, 0, right - left, grid.height);
    pen.clip();
    const placed = place(runs, grid);
    const touching = placed.filter(({ from, to }) => to >= left - grid.width && from <= right);
    paintGrounds(pen, touching, grid);
    paintInk(pen, touching, grid);
    pen.restore();
  }
}

/**
 * From the first to the last, and one more on each side, into which a sign may reach.
 * @param {Run[]} before
 * @param {Run[]} after
 * @param {Grid} grid
 * @returns {[number, number]}
 */
function changedCells(before, after, grid) {
  /** @type {(one: Run[], other: Run[]) => number} */
  const cellsAlike = (one, other) => {
    let cells = 0;
    for (const [index, run] of one.entries()) {
      if (!FEATURES.every((feature) => run[feature] === other[index]?.[feature])) break;
      cells += run.cells;
    }
    return cells;
  };
  const fromRight = cellsAlike([...before].reverse(), [...after].reverse());
  return [cellsAlike(before, after) - 1, grid.columns - fromRight + 1];
}

/**
 * @param {Run[]} runs
 * @param {Grid} grid
 * @returns {Placed[]}
 */
function place(runs, grid) {
  let to = 0;
  return runs.map((run) => {
    const from = to;
    to += run.cells * grid.width;
    return { run, from, to };
  });
}

/** @type {(isBold: boolean, pitch: number, grid: Grid) => string} */
function fontOf(isBold, pitch, grid) {
  const size = pitch > 1 ? WIDE_SIZE * grid.height : grid.fontSize;
  return `${isBold ? "bold " : ""}${size}px ${FAMILY}`;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Placed[]} runs
 * @param {Grid} grid
 */
function paintGrounds(pen, runs, grid) {
  let from = runs[0]?.from;
  for (const [index, { run, to }] of runs.entries()) {
    if (runs[index + 1]?.run.ground === run.ground) continue;
    pen.fillStyle = cssColour(run.ground);
    pen.fillRect(from, 0, to - from, grid.height);
    from = to;
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Placed[]} runs
 * @param {Grid} grid
 */
function paintInk(pen, runs, grid) {
  const line = thickness(grid.width);
  // Setting a font or a colour is slow, even if it is the same.
  let last = { ink: -1, is_bold: false, pitch: 1 };
  for (const [index, placed] of runs.entries()) {
    const { run, from, to } = placed;
    if (!run.text.trim() && !run.is_underlined && !run.is_struck) continue;
    if (run.ink !== last.ink) pen.fillStyle = pen.strokeStyle = cssColour(run.ink);
    if (run.is_bold !== last.is_bold || run.pitch !== last.pitch) {
      pen.font = fontOf(run.is_bold, run.pitch, grid);
    }
    last = run;
    const isBlankAfter = runs[index + 1]?.run.text.startsWith(" ") ?? false;
    if (run.sign) paintSigns(pen, run.sign, placed, isBlankAfter, grid);
    else paintWords(pen, placed, grid);
    if (run.is_underlined) pen.fillRect(from, baseline(grid) + 2 * line, to - from, line);
    if (run.is_struck) pen.fillRect(from, grid.width, to - from, line);
  }
}

/**
 * Each word starts at its cell, so that a font's rounding cannot add up along the row.
 * @param {CanvasRenderingContext2D} pen
 * @param {Placed} placed
 * @param {Grid} grid
 */
function paintWords(pen, { run, from }, grid) {
  for (const word of run.text.matchAll(/\S+/g)) {
    pen.fillText(word[0], from + word.index * grid.width, baseline(grid));
  }
}

/**
 * A sign that is too wide for its cell takes the blank after it, or else is narrowed.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} sign
 * @param {Placed} placed
 * @param {boolean} isBlankAfter
 * @param {Grid} grid
 */
function paintSigns(pen, sign, { run, from, to }, isBlankAfter, grid) {
  const shape = shapes.get(sign);
  const pitch = run.pitch * grid.width;
  if (shape) {
    for (let x = from; x < to; x += pitch) shape(pen, x, 0, grid.width);
    return;
  }
  const text = run.pitch === 1 ? sign + AS_TEXT : sign;
  const margin = Math.max(0, Math.round((pitch - pen.measureText(text).width) / 2));
  for (let x = from; x < to; x += pitch) {
    const room = pitch + (isBlankAfter && x + pitch === to ? grid.width : 0);
    pen.fillText(text, x + margin, baseline(grid), room + 1);
  }
}
