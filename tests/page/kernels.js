// The library's kernels in a browser, as `benches/page/kernels.rs` exports them.

import { readFileSync } from "node:fs";

const MODULE = "../../target/cross/wasm32-unknown-unknown/release/examples/kernels.wasm";

/** They are `window.library` from then on. */
export function loadKernels(page) {
  const packed = readFileSync(new URL(MODULE, import.meta.url), "base64");
  return page.evaluate(async (packed) => {
    const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
    window.library = (await WebAssembly.instantiate(bytes)).instance.exports;
  }, packed);
}
