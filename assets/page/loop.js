// When the program works and draws: after an event, when it has asked to, and else never.

import { showButtons } from "./buttons.js";
import { showFrame, showText } from "./display.js";
import { measureGrid } from "./grid.js";
import { fulfil } from "./requests.js";
import { announce } from "./text.js";

/** Background work gives way to input after this many milliseconds. */
const TURN = 3;
/** @type {Reply} */
const NO_REPLY = {
  is_taken: false,
  has_changed: false,
  over: null,
  requests: [],
  has_work: false,
  frame: null,
};

export class Loop {
  /** @param {(event: PageEvent) => Reply} program */
  constructor(program) {
    /** @type {typeof program | null} It is gone after a failure. */
    this.program = program;
    this.grid = measureGrid();
    this.lastWords = "";
    this.timer = 0;
    this.isWorking = false;
    // Unlike a timer's, a message's turn comes without delay.
    this.turns = new MessageChannel();
    this.turns.port1.onmessage = () => this.work();
  }

  /** @type {Tell} */
  tell(event) {
    const reply = this.send(event);
    if (!reply.has_changed) return reply;
    // What was selected is about to be other text.
    if (["key", "button", "file"].includes(event.kind)) getSelection()?.removeAllRanges();
    this.draw();
    return reply;
  }

  resize() {
    this.grid = measureGrid();
    this.tell({ kind: "resized" });
  }

  /**
   * @param {PageEvent} event
   * @returns {Reply}
   */
  send(event) {
    if (!this.program) return NO_REPLY;
    try {
      const reply = this.program(event);
      if (reply.frame) this.show(reply.frame);
      for (const request of reply.requests) fulfil(request, (answer) => this.tell(answer));
      if (reply.has_work && !this.isWorking) {
        this.isWorking = true;
        this.turns.port2.postMessage(null);
      }
      return reply;
    } catch (error) {
      this.fail(error);
      return NO_REPLY;
    }
  }

  draw() {
    const { columns, rows } = this.grid;
    this.send({ kind: "draw", now: performance.now(), columns, rows });
  }

  /** @param {Frame} frame */
  show(frame) {
    this.lastWords = frame.last_words;
    showFrame(frame, this.grid);
    clearTimeout(this.timer);
    if (frame.due_in !== null) this.drawIn(frame.due_in);
  }

  /** @param {number} milliseconds */
  drawIn(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.draw(), milliseconds);
  }

  work() {
    const end = performance.now() + TURN;
    let reply = NO_REPLY;
    do {
      reply = this.send({ kind: "work" });
      // One frame shows all that has ended meanwhile.
      if (reply.has_changed) this.drawIn(0);
    } while (reply.has_work && performance.now() < end);
    this.isWorking = reply.has_work;
    if (this.isWorking) this.turns.port2.postMessage(null);
  }

  /** @param {unknown} error */
  fail(error) {
    this.program = null;
    showText(`${this.lastWords}\n\n${error}`, null);
    showButtons([]);
    announce(this.lastWords);
    // Another address is a fresh start.
    addEventListener("hashchange", () => location.reload());
  }
}
