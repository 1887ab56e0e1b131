// The program, which the page holds as WebAssembly, gzipped and in base64.

import { packedProgram } from "./elements.js";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} main
 * @property {(length: number) => number} inbox
 * @property {() => void} exchange
 * @property {() => number} outbox
 * @property {() => number} outbox_length
 */

/** @returns {Response} */
function unpack() {
  const text = atob(packedProgram.text);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  packedProgram.remove();
  const unzipped = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * The function that it gives throws if the program panics.
 * @returns {Promise<(event: PageEvent) => Reply>}
 */
export async function loadProgram() {
  const { instance } = await WebAssembly.instantiateStreaming(unpack());
  const program = /** @type {Exports} */ (instance.exports);
  program.main();
  /** @type {(address: number, length: number) => Uint8Array} */
  const bytesAt = (address, length) => new Uint8Array(program.memory.buffer, address >>> 0, length);
  /** @type {() => string} */
  const output = () => new TextDecoder().decode(bytesAt(program.outbox(), program.outbox_length()));
  return (event) => {
    const bytes = new TextEncoder().encode(JSON.stringify(event));
    bytesAt(program.inbox(bytes.length), bytes.length).set(bytes);
    try {
      program.exchange();
    } catch (trap) {
      throw new Error(output() || String(trap));
    }
    return JSON.parse(output());
  };
}
