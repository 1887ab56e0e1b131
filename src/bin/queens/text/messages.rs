//! Every message of `assets/locales/`, as `src/build/` generates it.
//!
//! A message is a struct with a field for each argument. So a wrong key or argument does not
//! compile, and a message that nothing says is dead code.

#![allow(non_camel_case_types, reason = "a message is named by its key")]

use super::message::{Argument, Message, Piece, Template};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// `msg!(section.key, name = value, …)`; a bare `name` takes the variable of that name.
macro_rules! msg {
    ($section:ident . $key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::messages::$section::$key {
            $($name: $crate::text::messages::msg!(@value $name $($value)?).into()),*
        }
        .message()
    };
    (@value $name:ident $value:expr) => { $value };
    (@value $name:ident) => { $name };
}
pub(crate) use msg;

#[cfg(test)]
mod tests {
    use crate::text::Lang;

    #[test]
    fn arguments_stay_text() {
        let text = "{what}\u{1b}[2J";
        let message = msg!(error.not_a_number, text, what = "N", range = "1");
        assert!(message.text(Lang::En).contains("{what}\u{fffd}[2J"));
    }

    #[test]
    fn a_word_agrees_with_its_number() {
        let stops = |stops: usize| msg!(learn.stops, stops).text(Lang::En);
        assert_eq!([1, 1000].map(stops), ["1 stop", "1,000 stops"]);
    }
}
