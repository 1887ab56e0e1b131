// Files, the clipboard and the storage.

import { linkTo } from "./address.js";
import { chooser } from "./elements.js";

/** More than the program takes, so that it can refuse a file that has been cut here. */
const MOST_BYTES = 2 ** 20 + 1;

/**
 * @param {PageRequest} request
 * @param {Tell} tell
 */
export function fulfil(request, tell) {
  switch (request.kind) {
    case "download": {
      const link = document.createElement("a");
      link.download = request.name;
      link.href = URL.createObjectURL(new Blob([request.svg], { type: "image/svg+xml" }));
      link.click();
      break;
    }
    case "copy-link":
      copy(linkTo(request.address), tell);
      break;
    case "choose-file":
      chooser.click();
      break;
    case "read-storage":
      tell({ kind: "stored", text: withStorage((storage) => storage.getItem(request.key)) });
      break;
    case "store":
      withStorage((storage) => storage.setItem(request.key, request.text));
      break;
  }
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | null} nothing where the browser refuses
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/**
 * @param {string} link
 * @param {Tell} tell
 */
async function copy(link, tell) {
  try {
    await navigator.clipboard.writeText(link);
    tell({ kind: "copied" });
  } catch {
    tell({ kind: "not-copied", link });
  }
}

/**
 * @param {File | undefined} file
 * @param {Tell} tell
 */
async function handOver(file, tell) {
  if (!file) return;
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    tell({ kind: "file", name: file.name, bytes: Array.from(bytes) });
  } catch {
    tell({ kind: "unreadable", name: file.name });
  }
}

/** @param {Tell} tell */
export function listenForFiles(tell) {
  chooser.addEventListener("change", () => {
    handOver(chooser.files?.[0], tell);
    // Else choosing the same file again, once it is mended, would be no change.
    chooser.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    handOver(event.dataTransfer?.files[0], tell);
  });
}
