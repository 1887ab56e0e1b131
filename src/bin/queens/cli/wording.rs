//! The language that the grammar is being built in. Clap's derive can pass on no argument.

use std::cell::Cell;

use crate::text::{Lang, Message};

thread_local! {
    static LANG: Cell<Lang> = const { Cell::new(Lang::En) };
}

pub fn speak(lang: Lang) {
    LANG.set(lang);
}

pub fn say(message: Message) -> String {
    message.text(LANG.get())
}
