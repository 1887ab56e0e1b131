//! What the environment says of the user and the terminal.

use std::io::{self, IsTerminal};

use super::system;
use crate::settings::ThemeName;
use crate::text::{Lang, Message, msg};
use crate::view::ColourDepth;

pub fn language() -> Lang {
    Lang::of_locale(&system::locale().unwrap_or_default())
}

/// Says why the visualizer cannot be drawn here, if it cannot.
pub fn require_screen() -> Result<(), Message> {
    if !io::stdout().is_terminal() {
        return Err(msg!(error.no_terminal));
    }
    if std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return Err(msg!(error.dumb_terminal));
    }
    if !system::passes_keys_on() {
        return Err(msg!(error.needs_winpty));
    }
    if !system::knows_escape_codes() {
        return Err(msg!(error.old_console));
    }
    Ok(())
}

pub fn theme() -> ThemeName {
    match std::env::var_os("NO_COLOR") {
        Some(value) if !value.is_empty() => ThemeName::Mono,
        _ => ThemeName::Dark,
    }
}

/// Only `COLORTERM` is trusted for 24-bit colour: terminals that lack it show such colours wrongly.
pub fn colour_depth() -> ColourDepth {
    let names_any = |variable: &str, words: &[&str]| {
        let value = std::env::var(variable).unwrap_or_default();
        words.iter().any(|word| value.contains(word))
    };
    if names_any("COLORTERM", &["truecolor", "24bit"]) || cfg!(windows) {
        ColourDepth::True
    } else if names_any("TERM", &["256", "direct", "kitty", "alacritty"]) {
        ColourDepth::Indexed
    } else {
        ColourDepth::Sixteen
    }
}
