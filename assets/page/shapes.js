// Blocks and lines are drawn, not typeset: no font makes them meet in every size.

/**
 * Draws in the current colour, into the cell whose corner is at x and y.
 * @typedef {(pen: CanvasRenderingContext2D, x: number, y: number, width: number) => void} Shape
 */

/** @type {Map<string, Shape>} */
export const shapes = new Map();

/** @type {(width: number) => number} */
export const thickness = (width) => Math.max(1, Math.round(width / 9));

/**
 * @param {...[number, number, number, number]} parts left, top, right and bottom, in eighths
 * @returns {Shape}
 */
function block(...parts) {
  return (pen, x, y, width) => {
    /** @type {(eighths: number, cells: number) => number} */
    const pixels = (eighths, cells) => Math.round((eighths * cells * width) / 8);
    for (const [left, top, right, bottom] of parts) {
      const [fromX, fromY] = [pixels(left, 1), pixels(top, 2)];
      pen.fillRect(x + fromX, y + fromY, pixels(right, 1) - fromX, pixels(bottom, 2) - fromY);
    }
  };
}

for (const [index, sign] of [..."▁▂▃▄▅▆▇█"].entries())
  shapes.set(sign, block([0, 7 - index, 8, 8]));
for (const [index, sign] of [..."▏▎▍▌▋▊▉"].entries()) shapes.set(sign, block([0, 0, index + 1, 8]));
shapes.set("▔", block([0, 0, 8, 1]));
shapes.set("▕", block([7, 0, 8, 8]));

/** @type {[number, number, number, number][]} */
const QUARTERS = [
  [0, 0, 4, 4],
  [4, 0, 8, 4],
  [0, 4, 4, 8],
  [4, 4, 8, 8],
];
// A sign's place, from 1, has a bit for each of its quarters.
for (const [index, sign] of [..."▘▝▀▖▌▞▛▗▚▐▜▄▙▟"].entries()) {
  shapes.set(sign, block(...QUARTERS.filter((_, bit) => ((index + 1) >> bit) & 1)));
}

shapes.set("░", (pen, x, y, width) => {
  pen.globalAlpha = 0.3;
  pen.fillRect(x, y, width, 2 * width);
  pen.globalAlpha = 1;
});

/**
 * @param {string} arms the first letters of up, down, left and right
 * @param {number} weight
 * @returns {Shape}
 */
function junction(arms, weight) {
  return (pen, x, y, width) => {
    const line = weight * thickness(width);
    const left = Math.floor((width - line) / 2);
    const top = Math.floor((2 * width - line) / 2);
    if (arms.includes("u")) pen.fillRect(x + left, y, line, top + line);
    if (arms.includes("d")) pen.fillRect(x + left, y + top, line, 2 * width - top);
    if (arms.includes("l")) pen.fillRect(x, y + top, left + line, line);
    if (arms.includes("r")) pen.fillRect(x + left, y + top, width - left, line);
  };
}

const ARMS = ["lr", "ud", "dr", "dl", "ur", "ul", "udr", "udl", "dlr", "ulr", "udlr"];
for (const [index, arms] of ARMS.entries()) {
  shapes.set("─│┌┐└┘├┤┬┴┼"[index], junction(arms, 1));
  shapes.set("━┃┏┓┗┛┣┫┳┻╋"[index], junction(arms, 2));
}

/**
 * @param {0 | 1} side the edge that it leaves by: left or right
 * @param {0 | 1} end the other: top or bottom
 * @returns {Shape}
 */
function roundCorner(side, end) {
  return (pen, x, y, width) => {
    const line = thickness(width);
    const middleX = x + Math.floor((width - line) / 2) + line / 2;
    const middleY = y + Math.floor((2 * width - line) / 2) + line / 2;
    const edgeX = x + side * width;
    pen.lineWidth = line;
    pen.beginPath();
    pen.moveTo(middleX, y + end * 2 * width);
    pen.arcTo(middleX, middleY, edgeX, middleY, Math.abs(edgeX - middleX));
    pen.stroke();
  };
}

shapes.set("╭", roundCorner(1, 1));
shapes.set("╮", roundCorner(0, 1));
shapes.set("╰", roundCorner(1, 0));
shapes.set("╯", roundCorner(0, 0));

/**
 * @param {0 | 1} side where it starts at the top: left or right
 * @returns {Shape}
 */
function diagonal(side) {
  return (pen, x, y, width) => {
    pen.lineWidth = 1.4 * thickness(width);
    pen.lineCap = "square";
    pen.beginPath();
    pen.moveTo(x + side * width, y);
    pen.lineTo(x + (1 - side) * width, y + 2 * width);
    pen.stroke();
    pen.lineCap = "butt";
  };
}

shapes.set("╲", diagonal(0));
shapes.set("╱", diagonal(1));

/**
 * The points of a small queen's crown, which must stand on the blocks under them.
 * @param {number} left its corners, as shares of the cell's width
 * @param {number} peak
 * @param {number} right
 * @returns {Shape}
 */
function triangle(left, peak, right) {
  return (pen, x, y, width) => {
    pen.beginPath();
    pen.moveTo(x + left * width, y + 2 * width);
    pen.lineTo(x + peak * width, y + 0.6 * width);
    pen.lineTo(x + right * width, y + 2 * width);
    pen.fill();
  };
}

// The outer ones keep away from the next square, whose colour may be the queen's.
shapes.set("◣", triangle(0.7, 0.3, 1.4));
shapes.set("▲", triangle(0, 0.5, 1));
shapes.set("◢", triangle(-0.4, 0.7, 0.3));

shapes.set("┄", (pen, x, y, width) => {
  const line = thickness(width);
  const top = Math.floor((2 * width - line) / 2);
  pen.fillRect(x + Math.round(width / 4), y + top, Math.round(width / 2), line);
});

shapes.set("┆", (pen, x, y, width) => {
  const line = thickness(width);
  const left = Math.floor((width - line) / 2);
  for (const half of [0, width]) {
    pen.fillRect(x + left, y + half + Math.round(width / 4), line, Math.round(width / 2));
  }
});
