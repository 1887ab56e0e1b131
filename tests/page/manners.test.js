// The page behaves as a page should.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { isFirefox, launch, newTab, PAGE, PHONE, Tab } from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "queens-"));
const CHROMIUM_ONLY = { skip: isFirefox && "Firefox cannot be driven this way" };

let browser;
before(async () => {
  browser = await launch();
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

async function open(t, address, options) {
  const tab = await newTab(browser, options);
  t.after(async () => {
    await tab.close();
    assert.deepEqual(tab.errors, []);
  });
  return address === null ? tab : tab.open(address);
}

test("it is one file under 2 MB, and asks for nothing", async (t) => {
  assert.ok(statSync(new URL(PAGE)).size < 2_000_000);
  const tab = await open(t, null);
  const requested = [];
  tab.page.on("request", (request) => requested.push(request.url().split("#")[0]));
  await tab.open("8");
  await tab.press("n 4 6 Enter PageDown L t");
  await tab.shows("课程");
  const isOwn = (url) => url === PAGE || url.startsWith("data:");
  assert.deepEqual(
    requested.filter((url) => !isOwn(url)),
    [],
  );
});

test("the address follows the moment, outside the history, and can be edited", async (t) => {
  const tab = await open(t, "8 -a forward+mrv --step 43 --lang zh");
  const entries = await tab.page.evaluate(() => history.length);
  await tab.press(Array(40).fill("ArrowRight").join(" "));
  await tab.isAt("8 -a forward+mrv --step 83 --lang zh");
  assert.equal(await tab.page.evaluate(() => history.length), entries);
  const shown = await tab.text();
  await tab.reload();
  await tab.shows(shown);
  await tab.page.evaluate(() => location.assign("#learn stack --stop 3"));
  await tab.shows("3 / 6");
});

test("y copies the link, or shows it where that is refused", async (t) => {
  const before = () => {
    const writeText = async (text) => {
      if (window.copied) throw new Error("refused");
      window.copied = text;
    };
    Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  };
  const tab = await open(t, "5 --step 7", { before });
  await tab.press("y");
  await tab.shows("is copied");
  assert.equal(await tab.page.evaluate(() => window.copied), `${PAGE}#5%20--step%207`);
  await tab.press("y");
  await tab.shows(`${PAGE}#5%20--step%207`);
  await tab.press("Escape");
  await tab.shows("step 7 of");
});

test("it follows the browser's language and colours", CHROMIUM_ONLY, async (t) => {
  const tab = await open(t, "4", { language: "zh-CN" });
  await tab.shows("演示");
  assert.equal(await tab.page.evaluate(() => document.documentElement.lang), "zh-Hans");
  for (const value of ["dark", "light", "dark"]) {
    await tab.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    await tab.until((value) => {
      const [red] = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1).data;
      return red < 128 === (value === "dark");
    }, value);
  }
  await tab.isAt("4");
});

test("it fills any window, pixel for pixel and without seams", async (t) => {
  const tab = await open(t, "1 --step 2");
  await tab.press("z");
  for (const [width, height, deviceScaleFactor] of [
    [1920, 1080, 1],
    [1093, 615, 1.25],
    [853, 480, 1.5],
    [390, 750, 3],
    [1, 1, 1],
    [1440, 900, 2],
  ]) {
    await tab.page.setViewport({ width, height, deviceScaleFactor });
    if (width === 1) continue;
    await tab.until((width) => {
      const canvas = document.querySelector("canvas");
      const shown = canvas.getBoundingClientRect();
      const isSharp = Math.abs(shown.width * devicePixelRatio - canvas.width) < 0.1;
      const buttons = document.querySelector("nav").getBoundingClientRect();
      const isClose = (gap) => gap > -0.1 && gap < 26;
      return isSharp && isClose(width - shown.width) && isClose(buttons.top - shown.height);
    }, width);
    // A seam is a colour between the queen's and her square's.
    const { rows, columns } = await tab.grid();
    const corner = await tab.cellOf("█");
    const colours = await tab.page.evaluate(
      ([x, y], columns, rows) => {
        const canvas = document.querySelector("canvas");
        const [across, down] = [canvas.width / columns, canvas.height / rows];
        const part = canvas
          .getContext("2d")
          .getImageData(x * across, y * down, 3 * across, 3 * down);
        return new Set(new Uint32Array(part.data.buffer)).size;
      },
      corner,
      columns,
      rows,
    );
    assert.equal(colours, 2);
  }
});

test("painting only what has changed leaves the picture that painting all of it gives", async (t) => {
  const tab = await open(t, "8 --step 40 --lang zh");
  await tab.shows("21,982");
  const keys = "ArrowRight ArrowRight ArrowRight b n m Escape Tab z Escape ] ] ] ] n 5 n 4 Tab 6 L";
  for (const key of keys.split(" ")) {
    await tab.press(key);
    const differences = await tab.page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      const picture = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      // This brings a frame, in case background work has just ended.
      dispatchEvent(new Event("languagechange"));
      const patched = picture().data;
      dispatchEvent(new Event("resize"));
      return picture().data.filter((value, index) => Math.abs(value - patched[index]) > 32).length;
    });
    assert.equal(differences, 0, `after ${key}`);
  }
});

test("zooming enlarges the text in proportion", CHROMIUM_ONLY, async (t) => {
  const tab = await open(t, "8", { viewport: { width: 1920, height: 1080 } });
  const { cell } = await tab.grid();
  await tab.page.setViewport({ width: 1280, height: 720, deviceScaleFactor: 1.5 });
  await tab.until((cell) => {
    const { height } = document.querySelector("#screen > span").getBoundingClientRect();
    return (
      innerWidth === 1280 &&
      document.querySelector("canvas").clientWidth <= 1280 &&
      height / 2 > cell - 0.5
    );
  }, cell);
});

test("it works in a slide's frame, sandboxed too", async (t) => {
  const slide = join(folder, "slide.html");
  const frame = `<iframe sandbox="allow-scripts" width="800" height="500" src="queens.html#learn"></iframe>`;
  writeFileSync(slide, frame);
  writeFileSync(join(folder, "queens.html"), readFileSync(new URL(PAGE)));
  const tab = await open(t, null);
  await tab.page.goto(pathToFileURL(slide).href);
  const inner = new Tab(await (await tab.page.$("iframe")).contentFrame());
  await inner.shows("Lessons");
  assert.equal(await tab.page.evaluate(() => document.activeElement.tagName), "BODY");
  await tab.page.mouse.click(20, 60);
  await tab.press("Enter PageDown Escape");
  await inner.shows("stop 2 of");
});

test("the browser keeps its shortcuts, and nothing quits", async (t) => {
  const tab = await open(t, "4");
  const taken = await tab.page.evaluate(() => {
    const presses = [
      { key: "c", ctrlKey: true },
      { key: "z", ctrlKey: true },
      { key: "+", ctrlKey: true },
      { key: "l", metaKey: true },
      { key: "ArrowLeft", altKey: true },
      { key: "Tab", shiftKey: true },
      ...["F5", "F11", "F12", "q", "ArrowRight"].map((key) => ({ key })),
    ];
    const isTaken = (press) =>
      !dispatchEvent(new KeyboardEvent("keydown", { ...press, cancelable: true }));
    return presses.filter(isTaken).map(({ key }) => key);
  });
  assert.deepEqual(taken, ["ArrowRight"]);
  await tab.shows("step 1 of");
});

test("the mouse selects text, drags the timeline, turns the wheel and blocks a square", async (t) => {
  for (const [address, first, count, selection] of [
    ["8 --step 43", "is attacked", 11, "is attacked"],
    ["6 --step 200 --lang zh", "接着试第", 8, "接着试第"],
  ]) {
    const tab = await open(t, address);
    const [x, y] = await tab.cellOf(first);
    await tab.page.mouse.move(...(await tab.middleOf([x - 0.4, y])));
    await tab.page.mouse.down();
    await tab.page.mouse.move(...(await tab.middleOf([x + count - 0.6, y])), { steps: 3 });
    await tab.page.mouse.up();
    assert.equal(await tab.page.evaluate(() => `${getSelection()}`), selection);
  }
  const tab = await open(t, "4 --step 1");
  await tab.page.mouse.move(...(await tab.middleOf(await tab.cellOf("●"))));
  await tab.page.mouse.down();
  await tab.page.mouse.move(1270, 300, { steps: 3 });
  await tab.page.mouse.up();
  await tab.isAt("4 --step 112");
  await tab.page.mouse.wheel({ deltaY: -100 });
  await tab.isAt("4 --step 111");
  await tab.press("3");
  await tab.page.mouse.click(...(await tab.middleOf([24, 6])), { button: "right" });
  await tab.until(() => location.hash.includes("--block"));
});

test("buttons play, step, go back and open the menu, which a finger scrolls", async (t) => {
  const tab = await open(t, "8", { viewport: PHONE });
  for (const label of ["step", "step", "back"]) await tab.tapButton(label);
  await tab.isAt("8 --step 1");
  await tab.tapButton("play");
  await tab.shows("step 3 of");
  await tab.tapButton("pause");
  await tab.tapButton("menu");
  await tab.hides("copy a link");
  const finger = await tab.page.touchscreen.touchStart(200, 680);
  for (let y = 640; y > 400; y -= 40) await finger.move(200, y);
  await finger.end();
  await tab.tap("debug your own");
  await tab.shows("needs the download");
});

test("a swipe sideways is no tap", async (t) => {
  const tab = await open(t, "8 --mode try", { viewport: PHONE });
  const finger = await tab.page.touchscreen.touchStart(300, 100);
  for (const x of [250, 200, 150]) await finger.move(x, 100);
  await finger.end();
  await tab.page.touchscreen.tap(60, 60);
  await tab.isAt("8 --queen 0,0 --mode try");
});

test("the help keeps its columns on a phone, and scrolls sideways", async (t) => {
  const tab = await open(t, "--help", { viewport: PHONE });
  await tab.shows("--step");
  const overflows = (element) => element.scrollWidth > element.clientWidth;
  assert.ok(await tab.page.$eval("#screen", overflows));
  assert.ok(!(await tab.page.$eval("html", overflows)));
});

test("a lesson is finished by touch alone, and stays finished", async (t) => {
  const tab = await open(t, "8", { viewport: PHONE });
  await tab.tap("Learn");
  await tab.tap("The first dead end");
  // A missed question comes back, and then gets another answer.
  let guesses = 0;
  while (!(await tab.text()).includes("✓ done")) {
    assert.ok(guesses < 30);
    const text = await tab.text();
    const choices = text.match(/│ ?(\[1\]| [2-9]\.) /g) ?? [];
    if (text.includes("Lessons")) await tab.tapButton("open");
    else if (choices.length) await tab.tap(choices[guesses++ % choices.length]);
    else await tab.tapButton("go on");
    await tab.hides(text);
  }
  await tab.reload();
  await tab.shows("✓ done");
});

test("nothing breaks where storage is refused", async (t) => {
  const before = () => {
    const get = () => {
      throw new DOMException("refused", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  };
  const tab = await open(t, "learn", { before });
  await tab.press("Enter PageDown Escape");
  await tab.shows("stop 2 of");
});

test("the narration is announced", async (t) => {
  const tab = await open(t, "8 --step 42");
  await tab.press("ArrowRight");
  assert.match(await tab.spoken(), /\(5, 6\) is attacked/);
  assert.equal(await tab.page.$eval("#narration", (region) => region.ariaLive), "polite");
  await tab.press("Space");
  assert.equal(await tab.spoken(), "");
});

test("e downloads the picture", CHROMIUM_ONLY, async (t) => {
  const downloadPath = mkdtempSync(join(folder, "downloads"));
  const downloadBehavior = { policy: "allow", downloadPath };
  const context = await browser.createBrowserContext({ downloadBehavior });
  t.after(() => context.close());
  const tab = await new Tab(await context.newPage()).open("8 --step 43 --lang en");
  await tab.press("e");
  const deadline = Date.now() + 20_000;
  const name = "queens-8-step-43.svg";
  while (!readdirSync(downloadPath).includes(name) && Date.now() < deadline) await pause(10);
  assert.match(readFileSync(join(downloadPath, name), "utf8"), /is attacked[\s\S]*<\/svg>/);
});

test("a file is chosen or dropped, and its text stays text", async (t) => {
  const tab = await open(t, "8");
  const board = join(folder, "week 3.txt");
  writeFileSync(board, "\ufeff.Q..\r\n....\r\n....\r\n....\r\n");
  const chooser = await tab.page.$("#chooser");
  await chooser.evaluate((input) => {
    input.click = () => input.classList.add("asked");
  });
  await tab.press("O");
  await (await tab.page.waitForSelector("#chooser.asked")).uploadFile(board);
  await tab.isAt("4 --queen 0,1");
  const markup = "<img src=x onerror=alert(1)></pre>";
  await tab.page.evaluate((markup) => {
    const lesson = `format = 2\ntitle = '${markup}'\nn = 4\n[[stop]]\ntext = '${markup}!'\n`;
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([lesson], "第 3 周.toml"));
    const drop = Object.assign(new Event("drop", { cancelable: true }), { dataTransfer });
    dispatchEvent(drop);
  }, markup);
  await tab.shows(`${markup}!`);
  await tab.isAt("learn '第 3 周.toml'");
  assert.equal(await tab.page.$("img"), null);
  await tab.reload();
  await tab.shows("cannot fetch 第 3 周.toml");
});

test("a long seek shows progress, takes keys, and can be cancelled", async (t) => {
  const tab = await open(t, "22 --step last");
  await tab.shows("Seeking, at step");
  await tab.press("Escape");
  await tab.shows("Cancelled");
  await tab.press("End");
  await tab.shows("Esc cancels");
  await tab.press("L");
  await tab.shows("按 Esc 取消");
  await tab.page.click("button.leave");
  await tab.shows("已取消");
});

test("paused, it waits for nothing but input", async (t) => {
  const before = () => {
    window.waiting = new Set();
    const [set, clear] = [setTimeout, clearTimeout];
    window.setTimeout = (work, delay) => {
      const timer = set(() => waiting.delete(timer) && work(), delay);
      waiting.add(timer);
      return timer;
    };
    window.clearTimeout = (timer) => waiting.delete(timer) && clear(timer);
    window.requestAnimationFrame = window.setInterval = undefined;
  };
  const tab = await open(t, null, { before });
  await tab.page.goto(`${PAGE}#12 --play --speed 30`);
  const deadline = Date.now() + 20_000;
  const until = async (condition) => {
    while (!(await tab.page.evaluate(condition))) assert.ok(Date.now() < deadline, `${condition}`);
  };
  await until(() => location.hash.includes("--step") && waiting.size > 0);
  await tab.press("Space");
  await until(() => waiting.size === 0);
});

test("a panic shows a message in place of the picture", async (t) => {
  const tab = await open(t, "8 --step 43 --lang zh");
  await tab.page.evaluate(() => {
    JSON.stringify = () => "no event";
  });
  await tab.press("ArrowRight");
  await tab.shows("刷新网页");
  await tab.shows("panicked at");
  assert.equal(await tab.page.$eval("canvas", (canvas) => canvas.checkVisibility()), false);
  await tab.reload();
  await tab.shows("第 43 步");
});
