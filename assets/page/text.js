// The screen as text: over the canvas to be selected, and out of sight for a screen reader.

import { narration, progress, screenText } from "./elements.js";
import { widthOf } from "./grid.js";

/** @typedef {import("./grid.js").Grid} Grid */

/**
 * Text whose characters all fall short of their cells by `gap` CSS pixels. A sign from another font
 * needs that made up, or what follows it would not lie over its picture.
 * @typedef {{text: string, gap: number}} Stretch
 */

/** @type {Map<string, number>} Each sign's gap in the present grid. */
const gaps = new Map();

/**
 * @param {Run} run
 * @param {Grid} grid
 * @returns {number}
 */
function gapOf({ sign, pitch }, grid) {
  if (!sign) return 0;
  let gap = gaps.get(sign);
  if (gap === undefined) {
    const short = (pitch * grid.width - widthOf(sign) * grid.fontSize) / grid.density;
    gap = Math.round(10 * short) / 10;
    gaps.set(sign, gap);
  }
  return gap;
}

/**
 * @param {Run[]} runs
 * @param {Grid} grid
 * @returns {Stretch[]}
 */
function stretchesOf(runs, grid) {
  let last = { text: "", gap: 0 };
  const stretches = [last];
  for (const run of runs) {
    const gap = gapOf(run, grid);
    if (gap !== last.gap) {
      last = { text: "", gap };
      stretches.push(last);
    }
    last.text += run.text;
  }
  last.text = last.text.trimEnd();
  return stretches;
}

/** @param {number} rows */
export function startRows(rows) {
  gaps.clear();
  screenText.replaceChildren();
  for (let row = 0; row < rows; row++) screenText.append(document.createElement("span"), "\n");
  progress.hidden = true;
}

/**
 * @param {Row[]} rows
 * @param {Grid} grid
 */
export function writeRows(rows, grid) {
  for (const { y, runs } of rows) {
    const line = screenText.children[y];
    const stretches = stretchesOf(runs, grid);
    // A change of colour leaves a selection alone.
    if (line.textContent === stretches.map(({ text }) => text).join("")) continue;
    const parts = stretches.map(({ text, gap }) => {
      if (gap === 0) return text;
      const spaced = document.createElement("span");
      spaced.style.letterSpacing = `${gap}px`;
      spaced.textContent = text;
      return spaced;
    });
    line.replaceChildren(...parts);
  }
}

/**
 * @param {string} text
 * @param {number | null} share of the work that is done
 */
export function writeMessage(text, share) {
  if (screenText.textContent !== text) screenText.textContent = text;
  progress.hidden = share === null;
  progress.value = share ?? 0;
}

/**
 * Only a line that is new is read aloud.
 * @param {string} spoken
 */
export function announce(spoken) {
  const lines = spoken.split("\n");
  for (const old of [...narration.children]) {
    if (!lines.includes(old.textContent ?? "")) old.remove();
  }
  const said = [...narration.children].map((old) => old.textContent);
  for (const line of lines.filter((line) => !said.includes(line))) {
    const paragraph = document.createElement("p");
    paragraph.textContent = line;
    narration.append(paragraph);
  }
}
