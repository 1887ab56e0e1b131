// The part of the address after the `#`.

/** Browsers refuse a page that changes its address too often: Safari after 100 times in 30 s. */
const MOST_AT_ONCE = 30;
const REST = 500;

let wantedAddress = "";
let recentChanges = 0;

/**
 * @param {string} link
 * @returns {string}
 */
export function addressIn(link) {
  // This decoder takes a stray %, but has its own meanings for + and &.
  const encoded = new URL(link).hash.slice(1).replace(/[+&]/g, encodeURIComponent);
  return new URLSearchParams(`=${encoded}`).get("") ?? "";
}

/**
 * @param {string} address
 * @returns {string}
 */
export function linkTo(address) {
  return `${location.href.split("#")[0]}#${encodeURI(address)}`;
}

function catchUp() {
  if (recentChanges >= MOST_AT_ONCE || addressIn(location.href) === wantedAddress) return;
  try {
    history.replaceState(null, "", linkTo(wantedAddress));
  } catch {
    // A sandboxed frame may have no address of its own.
    return;
  }
  recentChanges += 1;
  if (recentChanges === 1) setTimeout(rest, REST);
}

function rest() {
  recentChanges -= 1;
  if (recentChanges > 0) setTimeout(rest, REST);
  catchUp();
}

/** @param {string} address */
export function showAddress(address) {
  if (address === wantedAddress) return;
  wantedAddress = address;
  catchUp();
}

/** @param {Tell} tell */
export function listenToAddress(tell) {
  /** @type {(link: string) => void} */
  const open = (link) => {
    wantedAddress = addressIn(link);
    tell({ kind: "address", text: wantedAddress });
  };
  addEventListener("hashchange", (event) => open(event.newURL));
  open(location.href);
}
