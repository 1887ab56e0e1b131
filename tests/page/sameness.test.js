// The page shows what a terminal of its size shows, whatever it is driven by.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { cells, LAPTOP, launch, newTab, PHONE } from "./browser.js";
import { loadKernels } from "./kernels.js";
import { BINARY, Terminal } from "./terminal.js";

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/** Opens both. The function that it gives waits until they agree. */
async function pair(t, address, viewport = LAPTOP) {
  const tab = await (await newTab(browser, { viewport })).open(address);
  await tab.until(() => document.querySelector("#screen").children.length > 0);
  const terminal = new Terminal(address, await tab.grid());
  t.after(async () => {
    terminal.close();
    await tab.close();
    assert.deepEqual(tab.errors, []);
  });
  // One stop of a lesson has a note on its edge that only the page needs.
  const note = / (This needs the download|这里要用下载版)[^─]*/;
  const text = async () => (await tab.text()).replace(note, (it) => "─".repeat(cells(it)));
  const agree = async (when) => {
    const deadline = Date.now() + 30_000;
    while ((await text()) !== terminal.textAsOnPage()) {
      if (Date.now() > deadline) assert.equal(await text(), terminal.textAsOnPage(), when);
      await pause(10);
    }
  };
  await agree("at the start");
  return { tab, terminal, agree };
}

const BY_KEYS = [
  ["8 --step 43", "ArrowRight ArrowLeft n b o u Tab z ArrowUp Enter Escape Tab c x i # r F w End"],
  ["6 --lang zh", "n a ArrowRight a n a n a n a n a n a n a n v V n c c c c ! f"],
  ["5 --mode predict", "1 Enter Enter Enter Space Enter Enter Backspace Escape"],
  ["8 --mode try --lang zh", "Space ArrowDown ArrowRight Space s u h b ] Delete"],
  ["8 --mode gallery", "ArrowRight Space ArrowRight Escape Tab End Enter"],
  ["6 --mode compare", "ArrowRight n w n A Tab Tab Tab End"],
  ["learn --lang zh", "ArrowDown Enter PageDown PageDown PageDown Escape"],
  // Here the numbers pass what a word of the page's 32-bit machine holds.
  ["16 --step 10,000,000,000", "ArrowLeft n Tab 4 End"],
  ["32 -a arc --mrv --lcv --solution 1", "ArrowLeft B Tab z"],
  ["20 -a permute --solution 1 --ascii", "ArrowLeft u 3 h"],
];

for (const [address, keys] of BY_KEYS) {
  test(`by keys: ${address}`, async (t) => {
    const { tab, terminal, agree } = await pair(t, address);
    for (const key of keys.split(" ")) {
      terminal.press(key);
      await tab.press(key);
      await agree(`after ${key}`);
    }
  });
}

for (const lang of ["en", "zh"]) {
  test(`every stop of every lesson: ${lang}`, async (t) => {
    const { tab, terminal, agree } = await pair(t, `learn --lang ${lang}`);
    const press = async (key) => {
      terminal.press(key);
      await tab.press(key);
      await agree(`after ${key}`);
    };
    for (let lesson = 0; lesson < 12; lesson++) {
      await press("Enter");
      while (!/[ ▸]11\. /.test(await tab.text())) await press("PageDown");
      if (!(await tab.text()).includes(`▸${`${lesson + 1}`.padStart(2)}. `))
        await press("ArrowDown");
    }
    assert.doesNotMatch(await tab.text(), /\d stops|\d 页/);
  });
}

/** What to point at, and what then shows. A pair of numbers is a cell. */
const BY_POINTING = [
  ["→ step", "step 1 of"],
  ["← →", "step 0 of"],
  ["Predict", "Question 1 of"],
  [" 3  4 ", "Wrong"],
  ["Try", "Queens: 0 of"],
  [[30, 6], "Queens: 1 of"],
  ["Gallery", "solution 1"],
  ["solution 2", "▸ solution 2"],
  ["Compare", "permute"],
  ["→ step", "step 1"],
  ["Learn", "Lessons"],
  ["The call stack", "1 / 6"],
  [" 2. ", "Answer|Right"],
];

for (const [way, viewport] of [
  ["mouse", LAPTOP],
  ["touch", PHONE],
]) {
  test(`every mode by ${way}`, async (t) => {
    const { tab, terminal, agree } = await pair(t, "6", viewport);
    for (const [target, outcome] of BY_POINTING) {
      const cell = Array.isArray(target) ? target : await tab.cellOf(target);
      const place = await tab.middleOf(cell);
      if (way === "mouse") await tab.page.mouse.click(...place);
      else await tab.page.touchscreen.tap(...place);
      terminal.click(cell);
      await tab.until(
        (it) => new RegExp(it).test(document.querySelector("#screen").textContent),
        outcome,
      );
      await agree(`after ${target}`);
    }
  });
}

test("a bad address has the command line's error, as text, and a way on", async (t) => {
  const tab = await newTab(browser);
  t.after(() => tab.close());
  const bad = [
    "99",
    "4 --step 999",
    "8 -a dfs --lang zh",
    "--stpe 3",
    "8 --step 50%",
    "learn <img/src=x/onerror=alert(1)>",
    "8 --queen 0,0 --queen 1,1",
  ];
  for (const address of bad) {
    const { stderr } = spawnSync(BINARY, address.split(" "), { encoding: "utf8", env: {} });
    assert.notEqual(stderr, "");
    await tab.open(address);
    await tab.shows(stderr.trimEnd());
    assert.equal(await tab.page.$("img"), null);
  }
  await tab.page.click("button");
  await tab.shows("step 0 of 21,982");
  await tab.isAt("8");
});

test("simd128 counts as the portable kernel does, in 16 columns and in 32", async (t) => {
  const tab = await newTab(browser);
  t.after(() => tab.close());
  await loadKernels(tab.page);
  const [portable, vector] = await tab.page.evaluate(() =>
    Array.from({ length: library.kernels() }, (_, kernel) => ({
      solutions: [1, 2, 4, 6, 8, 10, 13].map((n) => library.count(kernel, n)),
      calls: [12, 16, 17, 24, 32].map((n) => library.seek(kernel, n, 10_000_000)),
    })),
  );
  assert.deepEqual(vector, portable);
  assert.deepEqual(vector.solutions, [1, 0, 2, 4, 92, 724, 73_712]);
});
