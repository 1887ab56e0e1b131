//! What the environment says of the user and the terminal.

use crate::settings::ThemeName;
use crate::text::Lang;
use crate::view::ColourDepth;

pub fn language() -> Lang {
    Lang::of_locale(&sys_locale::get_locale().unwrap_or_default())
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
