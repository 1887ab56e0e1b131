// The parts of `index.html`.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function part(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

export const root = document.documentElement;
export const stage = part("stage", HTMLElement);
export const canvas = part("canvas", HTMLCanvasElement);
export const screenText = part("screen", HTMLPreElement);
export const progress = part("progress", HTMLProgressElement);
export const unsupported = part("unsupported", HTMLParagraphElement);
export const controls = part("controls", HTMLElement);
export const narration = part("narration", HTMLDivElement);
export const chooser = part("chooser", HTMLInputElement);
export const packedProgram = part("program", HTMLScriptElement);
