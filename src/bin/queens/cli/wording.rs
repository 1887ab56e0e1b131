//! The help's words, in the language that the grammar is being built in and for this system.

use std::cell::Cell;

use crate::text::{Lang, Message, msg};

thread_local! {
    /// Clap's derive can pass on no argument.
    static LANG: Cell<Lang> = const { Cell::new(Lang::En) };
}

pub fn speak(lang: Lang) {
    LANG.set(lang);
}

pub fn say(message: Message) -> String {
    message.text(LANG.get())
}

pub fn check_examples() -> Message {
    let python = if cfg!(windows) { "python" } else { "python3" };
    msg!(example.check, python)
}

pub fn completions_example() -> Message {
    if cfg!(windows) {
        msg!(example.completions_in_powershell)
    } else {
        msg!(example.completions)
    }
}
