// The page in a real browser, as its tests and its benchmark open it.

import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";

export const PAGE = new URL("../../target/dist/queens.html", import.meta.url).href;
export const isFirefox = process.env.QUEENS_BROWSER?.includes("firefox") ?? false;

export const LAPTOP = { width: 1280, height: 720 };
export const PHONE = { width: 390, height: 750, deviceScaleFactor: 3, hasTouch: true };

/** `QUEENS_BROWSER` may name another command than `chromium`. */
export function launch() {
  const command = process.env.QUEENS_BROWSER ?? "chromium";
  const executablePath = execFileSync("which", [command], { encoding: "utf8" }).trim();
  if (isFirefox) {
    return puppeteer.launch({ browser: "firefox", executablePath });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  // Chromium refuses to be root inside its sandbox.
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath, args });
}

/** A tab with storage of its own. `before` runs in it ahead of the page's script. */
export async function newTab(browser, { viewport = LAPTOP, language = "en-US", before } = {}) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport(viewport);
  await page.evaluateOnNewDocument((value) => {
    Object.defineProperty(navigator, "language", { value });
  }, language);
  if (before) await page.evaluateOnNewDocument(before);
  return new Tab(page);
}

/** The cells that some text takes. */
export const cells = (text) =>
  text.length + (text.match(/[\u3000-\u9fff\uff00-\uff60]/g)?.length ?? 0);

export class Tab {
  constructor(page) {
    this.page = page;
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error));
  }

  async open(address) {
    await this.page.goto(`${PAGE}#${address}`);
    await this.until(() => document.querySelector("button") !== null);
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.until(() => document.querySelector("button") !== null);
  }

  close() {
    return this.page.browserContext().close();
  }

  async until(condition, ...values) {
    try {
      await this.page.waitForFunction(condition, { polling: 10, timeout: 20_000 }, ...values);
    } catch {
      throw new Error(
        `never ${condition} of ${values}, at ${this.page.url()}\n${await this.text()}`,
      );
    }
  }

  text() {
    return this.page.$eval("#screen", (screen) => screen.textContent);
  }

  spoken() {
    return this.page.$eval("#narration", (narration) => narration.textContent);
  }

  shows(text) {
    return this.until((text) => document.querySelector("#screen").textContent.includes(text), text);
  }

  hides(text) {
    return this.until(
      (text) => !document.querySelector("#screen").textContent.includes(text),
      text,
    );
  }

  isAt(address) {
    return this.until((address) => decodeURI(location.hash) === `#${address}`, address);
  }

  /** Its columns and rows, and where its cells are in CSS pixels. */
  grid() {
    return this.page.evaluate(() => {
      const { left, top, width, height } = document.querySelector("canvas").getBoundingClientRect();
      const rows = document.querySelector("#screen").children.length;
      const cell = height / rows / 2;
      return { left, top, cell, rows, columns: Math.round(width / cell) };
    });
  }

  /** The cell of the text's first character. */
  async cellOf(text) {
    await this.shows(text);
    const lines = (await this.text()).split("\n");
    const y = lines.findIndex((line) => line.includes(text));
    return [cells(lines[y].split(text)[0]), y];
  }

  async middleOf([x, y]) {
    const { left, top, cell } = await this.grid();
    return [left + (x + 0.5) * cell, top + (2 * y + 1) * cell];
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key.replace("Space", " "));
  }

  async click(text, options) {
    await this.page.mouse.click(...(await this.middleOf(await this.cellOf(text))), options);
  }

  async tap(text) {
    await this.page.touchscreen.tap(...(await this.middleOf(await this.cellOf(text))));
  }

  async tapButton(label) {
    await (await this.page.waitForSelector(`xpath///button[.="${label}"][not(@disabled)]`)).tap();
  }
}
