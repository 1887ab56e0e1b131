// How the window is divided into cells. Each is a whole number of the display's pixels, which keeps
// lines sharp and blocks seamless, and twice as high as wide, which keeps squares square.

import { canvas, controls, root } from "./elements.js";

export const FAMILY = [
  'ui-monospace, Menlo, "Cascadia Mono", Consolas, "DejaVu Sans Mono", "Liberation Mono"',
  'monospace, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC"',
].join(", ");

/** The widths of a cell, in CSS pixels. */
const USUAL_WIDTH = 10;
const NARROWEST = 7;
/** Cells shrink to fit this many, as far as they can. */
const WANTED = { columns: 80, rows: 24 };
/** In a window of more pixels than this they grow, but more slowly, so that more is shown too. */
const LAPTOP = { width: 1280, height: 720 };

/**
 * Lengths are in the display's pixels.
 * @typedef {object} Grid
 * @property {number} columns
 * @property {number} rows
 * @property {number} width of a cell
 * @property {number} height
 * @property {number} fontSize
 * @property {number} density the display's pixels in a CSS pixel
 * @property {number} left the margin
 * @property {number} top
 */

/**
 * The window without the buttons, in CSS pixels.
 * @returns {{width: number, height: number}}
 */
function room() {
  const style = getComputedStyle(controls);
  return {
    width: innerWidth - Number.parseFloat(style.getPropertyValue("--side")),
    height: innerHeight - Number.parseFloat(style.getPropertyValue("--bar")),
  };
}

const ruler = document.createElement("canvas").getContext("2d");
if (ruler) ruler.font = `200px ${FAMILY}`;

/**
 * @param {string} text
 * @returns {number} its width, as a multiple of the font's size
 */
export function widthOf(text) {
  return ruler ? ruler.measureText(text).width / 200 : 1;
}

let lastWindow = { pixels: 0, density: 1, zoom: 1 };

/**
 * Zooming changes the density, and leaves the window as many of the display's pixels as it had.
 * @returns {number} how far the user has zoomed since the page opened
 */
function measureZoom() {
  const [pixels, density] = [innerWidth * devicePixelRatio, devicePixelRatio];
  const isSameWindow = Math.abs(pixels - lastWindow.pixels) < 0.02 * pixels;
  const zoom = lastWindow.zoom * (isSameWindow ? density / lastWindow.density : 1);
  lastWindow = { pixels, density, zoom };
  return zoom;
}

/** @returns {Grid} */
export function measureGrid() {
  const { width: across, height: down } = room();
  const density = devicePixelRatio;
  const spare = measureZoom() * Math.min(across / LAPTOP.width, down / LAPTOP.height);
  const roomy = Math.round(density * USUAL_WIDTH * Math.sqrt(Math.max(1, spare)));
  const fitting = Math.floor(density * Math.min(across / WANTED.columns, down / WANTED.rows / 2));
  const width = Math.max(Math.min(roomy, fitting), Math.round(density * NARROWEST), 1);
  const columns = Math.max(0, Math.floor((density * across) / width));
  const rows = Math.max(0, Math.floor((density * down) / width / 2));
  return {
    columns,
    rows,
    width,
    height: 2 * width,
    fontSize: width / widthOf("0"),
    density,
    left: Math.floor((density * across - columns * width) / 2),
    top: Math.floor((density * down - rows * 2 * width) / 2),
  };
}

/**
 * This empties the canvas.
 * @param {Grid} grid
 */
export function applyGrid(grid) {
  /** @type {(pixels: number) => string} */
  const css = (pixels) => `${pixels / grid.density}px`;
  canvas.width = grid.columns * grid.width;
  canvas.height = grid.rows * grid.height;
  canvas.style.width = css(canvas.width);
  canvas.style.height = css(canvas.height);
  const { left, top, height, fontSize } = grid;
  const lengths = { left, top, across: canvas.width, line: height, size: fontSize };
  for (const [name, pixels] of Object.entries(lengths)) {
    root.style.setProperty(`--${name}`, css(pixels));
  }
}
