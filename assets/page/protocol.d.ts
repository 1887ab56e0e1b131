// What the script and the program tell each other. `src/bin/queens/web/protocol.rs` explains each.

type PageEvent =
  | { kind: "settings"; language: string; is_dark: boolean }
  | { kind: "address"; text: string }
  | { kind: "key"; key: string; shift: boolean; control: boolean; alt: boolean; meta: boolean }
  | { kind: "button"; control: Control }
  | { kind: "pointer"; gesture: Gesture; at: Point }
  | { kind: "file"; name: string; bytes: number[] }
  | { kind: "unreadable"; name: string }
  | { kind: "stored"; text: string | null }
  | { kind: "copied" }
  | { kind: "not-copied"; link: string }
  | { kind: "resized" }
  | { kind: "work" }
  | { kind: "draw"; now: number; columns: number; rows: number };

type Gesture = "hover" | "click" | "tap" | "right-click" | "drag" | "wheel-up" | "wheel-down";

type Control = string | { type: string };

/** Hands the program an event, does what it asks, and shows the outcome. */
type Tell = (event: PageEvent) => Reply;

interface Point {
  x: number;
  y: number;
}

interface Reply {
  is_taken: boolean;
  has_changed: boolean;
  over: "timeline" | "square" | "button" | null;
  requests: PageRequest[];
  has_work: boolean;
  frame: Frame | null;
}

type PageRequest =
  | { kind: "download"; name: string; svg: string }
  | { kind: "copy-link"; address: string }
  | { kind: "choose-file" }
  | { kind: "read-storage"; key: string }
  | { kind: "store"; key: string; text: string };

interface Frame {
  screen:
    | { kind: "cells"; rows: Row[] }
    | { kind: "text"; text: string; share: number | null }
    | { kind: "table"; text: string };
  language: string;
  colours: Colours;
  buttons: Button[];
  spoken: string;
  last_words: string;
  address: string;
  due_in: number | null;
}

interface Colours {
  background: number;
  text: number;
  accent: number;
  faint: number;
  is_dark: boolean;
}

interface Button {
  control: Control;
  label: string;
  is_enabled: boolean;
}

interface Row {
  y: number;
  runs: Run[];
}

interface Run {
  text: string;
  cells: number;
  sign: string | null;
  pitch: number;
  ink: number;
  ground: number;
  is_bold: boolean;
  is_underlined: boolean;
  is_struck: boolean;
}
