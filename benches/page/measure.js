// Times the page in a browser. `.ci/page bench` builds what this needs, and runs it.

import { setTimeout as pause } from "node:timers/promises";
import { launch, newTab, PAGE } from "../../tests/page/browser.js";
import { loadKernels } from "../../tests/page/kernels.js";

const ROUNDS = 7;
const KEYS = 200;
const PROJECTOR = { width: 1920, height: 1080 };

const browser = await launch();

/** @type {() => Promise<void>} Lets the browser finish closing one tab and opening the next. */
const settle = () => pause(1000);

/** @type {(times: number[]) => string} */
function spread(times) {
  const sorted = times.toSorted((one, other) => one - other);
  /** @type {(share: number) => string} */
  const at = (share) => sorted[Math.round(share * (sorted.length - 1))].toFixed(1);
  return `least ${at(0)}, median ${at(0.5)}, 95% ${at(0.95)}, most ${at(1)} ms`;
}

/** @returns {Promise<void>} */
async function timeKernels() {
  const tab = await newTab(browser);
  await loadKernels(tab.page);
  for (const [work, ...values] of [
    ["seek", 16, 1e10],
    ["count", 16],
  ]) {
    const best = [Infinity, Infinity];
    // They take turns, so that a busy spell of the machine does not fall on one alone.
    for (let turn = 0; turn < 2 * ROUNDS; turn++) {
      const time = await tab.page.evaluate(
        (work, values) => {
          const start = performance.now();
          library[work](...values);
          return performance.now() - start;
        },
        work,
        [turn % 2, ...values],
      );
      best[turn % 2] = Math.min(best[turn % 2], time);
    }
    const [portable, vector] = best.map(Math.round);
    const ratio = (portable / vector).toFixed(2);
    console.log(`${work} ${values}: simd128 ${vector} ms, portable ${portable} ms, ${ratio}×`);
  }
  await tab.close();
}

/**
 * From the start of loading to the browser's frame after the board is drawn.
 * @param {string} address
 * @returns {Promise<void>}
 */
async function timeOpening(address) {
  const before = () => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("#screen span")) return;
      observer.disconnect();
      requestAnimationFrame(() =>
        setTimeout(() => Object.assign(window, { at: performance.now() })),
      );
    });
    observer.observe(document, { childList: true, subtree: true });
  };
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const tab = await newTab(browser, { before });
    await settle();
    await tab.page.goto(`${PAGE}#${address}`);
    const at = await tab.page.waitForFunction(() => window.at, { polling: 500 });
    times.push(await at.jsonValue());
    await tab.close();
  }
  console.log(`open #${address}: ${spread(times)}`);
}

/**
 * From the key that makes the board, so with nothing counted beforehand, until the step is drawn.
 * @returns {Promise<void>}
 */
async function timeSeek() {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const tab = await (await newTab(browser)).open("15");
    await tab.shows("of 3,048,414,719");
    const time = await tab.page.evaluate(async () => {
      const start = performance.now();
      for (const key of [..."]g10000000000", "Enter"]) {
        dispatchEvent(new KeyboardEvent("keydown", { key }));
      }
      const screen = document.querySelector("#screen");
      while (!screen.textContent.includes("step 10,000,000,000 of")) {
        await new Promise((changed) => {
          new MutationObserver(changed).observe(screen, { childList: true, subtree: true });
        });
      }
      return performance.now() - start;
    });
    times.push(time);
    await tab.close();
  }
  console.log(`go to step 10,000,000,000 of N = 16: ${spread(times)}`);
}

/**
 * From a key's arrival in the browser until its picture is drawn and its text laid out.
 * @param {string} address
 * @param {string} preparation keys that are not timed
 * @param {string} key
 * @returns {Promise<void>}
 */
async function timeKeys(address, preparation, key) {
  const tab = await (await newTab(browser, { viewport: PROJECTOR })).open(address);
  await tab.until(() => document.querySelector("#screen span") !== null);
  await tab.press(preparation);
  await tab.page.evaluate(() => {
    window.times = [];
    addEventListener("keydown", (event) => {
      document.querySelector("#screen").getBoundingClientRect();
      times.push(performance.now() - event.timeStamp);
    });
  });
  for (let count = 0; count < KEYS; count++) {
    await tab.press(key);
    await tab.page.evaluate(
      () => new Promise((next) => requestAnimationFrame(() => setTimeout(next))),
    );
  }
  const times = await tab.page.evaluate(() => times);
  console.log(`${key} after #${address} and ${preparation}: ${spread(times)}`);
  await tab.close();
}

console.log(await browser.version());
await timeKernels();
await timeOpening("8");
await timeOpening("16 --step 10,000,000,000");
await timeSeek();
await timeKeys("8", "Home", "ArrowRight");
await timeKeys("32", "Home", "ArrowRight");
await timeKeys("16 --step 10,000,000,000", "ArrowLeft", "ArrowLeft");
await timeKeys("8", "Tab z", "l");
await timeKeys("32", "Tab z", "l");
await timeKeys("8 --step 43", "t", "t");
await timeKeys("22", "End", "i");
await browser.close();
