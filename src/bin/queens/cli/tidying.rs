//! A command line's words as they were meant, whatever a shell or an input method has made of them.

use std::ffi::OsString;

use super::values;
use crate::text::narrowed;

const OPTIONS_WITH_TEXT: [&str; 3] = ["--seed", "--input", "--footer"];
const OPTIONS_WITH_SQUARES: [&str; 3] = ["--queen", "--block", "--place"];
/// What a Chinese input method types for `--`.
const WIDE_DASHES: [&str; 2] = ["－－", "——"];

pub fn tidied(words: Vec<OsString>) -> Vec<OsString> {
    let mut tidy: Vec<OsString> = Vec::new();
    for word in words {
        let follows = |option: &&str| tidy.last().is_some_and(|last| last == option);
        let text = match word.to_str() {
            Some(text) if !OPTIONS_WITH_TEXT.iter().any(follows) => text,
            _ => {
                tidy.push(word);
                continue;
            }
        };
        // The manual's examples end in comments, which cmd and a plain zsh pass on as words.
        if text == "#" {
            break;
        }
        // An option with many values would swallow an N after it, so each square gets its own.
        if let [.., option, _] = tidy.as_slice()
            && OPTIONS_WITH_SQUARES.iter().any(|name| option == name)
            && values::square(text).is_ok()
        {
            tidy.push(option.clone());
        }
        tidy.push(with_plain_dashes(text).into());
    }
    tidy
}

fn with_plain_dashes(word: &str) -> String {
    match WIDE_DASHES.iter().find_map(|it| word.strip_prefix(it)) {
        Some(name) => format!("--{}", narrowed(name)),
        None => word.to_owned(),
    }
}
