// The program in a real terminal, for the page to be held against.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const BINARY = fileURLToPath(new URL("../../target/debug/queens", import.meta.url));

const TMUX_NAMES = {
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  Backspace: "BSpace",
  Delete: "DC",
};

export class Terminal {
  constructor(options, { columns, rows }) {
    this.folder = mkdtempSync(join(tmpdir(), "queens-"));
    const size = ["-x", `${columns}`, "-y", `${rows}`];
    const command = [BINARY, ...options.split(" ")];
    this.tmux("set", "-g", "status", "off", ";", "new-session", "-d", ...size, ...command);
  }

  tmux(...words) {
    const { PATH } = process.env;
    const env = { PATH, HOME: this.folder, LANG: "C.UTF-8" };
    const own = ["-u", "-f", "/dev/null", "-S", join(this.folder, "socket")];
    return execFileSync("tmux", [...own, ...words], { env, encoding: "utf8" });
  }

  press(key) {
    this.tmux("send-keys", "--", TMUX_NAMES[key] ?? key);
  }

  /** The left button down and up on a cell. */
  click([x, y]) {
    const report = `\x1b[<0;${x + 1};${y + 1}`;
    this.tmux("send-keys", "-l", `${report}M${report}m`);
  }

  /** The page has a link to copy where the terminal has a way out. */
  textAsOnPage() {
    return this.tmux("capture-pane", "-p").replace("q quit", "y link").replace("q 退出", "y 链接");
  }

  close() {
    this.tmux("kill-server");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
