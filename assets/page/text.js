// The screen as text: over the canvas to be selected, and out of sight for a screen reader.

import { narration, progress, screenText } from "./elements.js";

/**
 * Characters of one kind, which keep to their cells in whatever font they are found.
 * @typedef {{kind: "ascii" | "sign" | "wide", text: string, cells: number}} Stretch
 */

/**
 * @param {Run[]} runs
 * @returns {Stretch[]}
 */
function stretchesOf(runs) {
  /** @type {Stretch[]} */
  const stretches = [];
  for (const { sign, pitch, text, cells } of runs) {
    const kind = pitch > 1 ? "wide" : sign ? "sign" : "ascii";
    const last = stretches[stretches.length - 1];
    if (last?.kind === kind) {
      last.text += text;
      last.cells += cells;
    } else {
      stretches.push({ kind, text, cells });
    }
  }
  const last = stretches[stretches.length - 1];
  if (last) last.text = last.text.trimEnd();
  return stretches;
}

/** @param {number} rows */
export function startRows(rows) {
  const lines = Array.from({ length: rows }, () => document.createElement("span"));
  screenText.replaceChildren(...lines);
  progress.hidden = true;
}

/** @param {Row[]} rows */
export function writeRows(rows) {
  for (const { y, runs } of rows) {
    const line = screenText.children[y];
    const stretches = stretchesOf(runs);
    // A change of colour leaves a selection alone.
    if (line.textContent === `${stretches.map(({ text }) => text).join("")}\n`) continue;
    const boxes = stretches.map(({ kind, text, cells }) => {
      const box = document.createElement("span");
      box.className = kind;
      box.style.width = `calc(${cells} * var(--cell))`;
      box.textContent = text;
      return box;
    });
    line.replaceChildren(...boxes, "\n");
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
