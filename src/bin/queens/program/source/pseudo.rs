//! `--code pseudo`: the Python program, line for line, as a textbook would print it.

use super::text::SourceLine;

const WORDS: &[(&str, &str)] = &[
    ("def ", "function "),
    ("record()", "output the board"),
    ("True", "true"),
    ("False", "false"),
    ("while free:", "while free > 0:"),
    ("free ^= bit", "free = free - bit"),
    ("free &= ", "free = free & "),
    ("bit.bit_length() - 1", "log2(bit)"),
    ("bit.bit_length()", "log2(bit) + 1"),
    ("list(", "copy("),
    ("len(", "size("),
    ("arcs.pop(0)", "take_first(arcs)"),
    ("domains[r].remove(c)", "remove c from domains[r]"),
    ("domains[c].remove(r)", "remove r from domains[c]"),
    ("domains[a].remove(x)", "remove x from domains[a]"),
    (" & ", " and "),
    (" | ", " or "),
    ("~", "not "),
    (" << ", " shl "),
    (" >> ", " shr "),
    (" = ", " ← "),
    (" == ", " = "),
];

pub fn from_python(line: &mut SourceLine) {
    line.rewrite(WORDS);
    if let Some(code) = with_bars(&line.code) {
        line.code = code;
    }
    if let Some(code) = counting_loop(&line.code) {
        line.code = code;
    }
    if let Some(head) = line.code.strip_suffix(':') {
        let ending = match head.split(' ').next() {
            Some("function") => "",
            Some("for" | "while") => " do",
            _ => " then",
        };
        line.code = format!("{head}{ending}");
    }
}

/// `|x|` for `abs(x)`.
fn with_bars(code: &str) -> Option<String> {
    let (before, rest) = code.split_once("abs(")?;
    let (argument, after) = rest.split_once(')')?;
    Some(format!("{before}|{argument}|{after}"))
}

/// A range leaves its end out, and pseudocode names the last value.
fn counting_loop(code: &str) -> Option<String> {
    let (head, range) = code.strip_suffix("):")?.split_once(" in range(")?;
    let (first, end) = range.split_once(", ").unwrap_or(("0", range));
    let last = match end.strip_suffix(" + 1") {
        Some(last) => last.to_owned(),
        None => format!("{end} - 1"),
    };
    Some(format!("{head} ← {first} to {last}:"))
}
