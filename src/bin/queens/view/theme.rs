//! Colours by role. The hues are blue, vermilion, purple and blue-green, which stay apart for colour-blind viewers,
//! and nothing is told by colour alone. Every cell gets both its colours, so no terminal's defaults can hide text.

use ratatui::style::{Color, Modifier, Style};

use crate::app::ThemeName;
use crate::model::palette::{self, Rgb};
use crate::text::narration::Tone;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Sixteen,
    Indexed,
    True,
}

macro_rules! roles {
    ($($(#[$note:meta])* $role:ident: $dark:expr, $light:expr, $dark_index:literal, $light_index:literal, $dark_basic:ident, $light_basic:ident;)*) => {
        #[derive(Clone, Copy)]
        pub struct Theme {
            pub is_mono: bool,
            $($(#[$note])* pub $role: Color,)*
        }

        impl Theme {
            pub fn new(name: ThemeName, depth: Depth) -> Self {
                let rgb = |Rgb(hex): Rgb| Color::from_u32(hex);
                Self {
                    is_mono: name == ThemeName::Mono,
                    $($role: match (name, depth) {
                        (ThemeName::Mono, _) => Color::Reset,
                        (ThemeName::Dark, Depth::True) => rgb($dark),
                        (ThemeName::Light, Depth::True) => rgb($light),
                        (ThemeName::Dark, Depth::Indexed) => Color::Indexed($dark_index),
                        (ThemeName::Light, Depth::Indexed) => Color::Indexed($light_index),
                        (ThemeName::Dark, Depth::Sixteen) => Color::$dark_basic,
                        (ThemeName::Light, Depth::Sixteen) => Color::$light_basic,
                    },)*
                }
            }
        }
    };
}

// Each role: dark and light in 24 bits, in 256 colours, and in 16.
roles! {
    background: Rgb(0x16181f), Rgb(0xfdfcf8), 234, 231, Black, White;
    text: Rgb(0xe3e5ec), Rgb(0x1b1d24), 254, 234, White, Black;
    muted: Rgb(0x979dae), Rgb(0x565b69), 247, 240, Gray, Black;
    /// Rules, and what has not happened yet.
    faint: Rgb(0x555b6c), Rgb(0xa6a9b2), 240, 248, DarkGray, DarkGray;
    accent: Rgb(0xf2bd4e), Rgb(0x8f5a00), 221, 94, LightYellow, Blue;
    call: Rgb(0x74b3f5), Rgb(0x1259ad), 111, 25, LightCyan, Blue;
    danger: Rgb(0xff8a5c), Rgb(0xbb3a0a), 209, 160, LightRed, Red;
    backtrack: Rgb(0xd3a2ee), Rgb(0x7e3aa6), 183, 91, LightMagenta, Magenta;
    success: Rgb(0x4fd6ae), Rgb(0x00705a), 79, 29, LightGreen, Green;
    /// Behind the running line of code.
    highlight: Rgb(0x45391a), Rgb(0xffe9a8), 238, 229, Blue, LightYellow;
    light_square: palette::LIGHT_SQUARE, palette::LIGHT_SQUARE, 230, 230, White, White;
    dark_square: palette::DARK_SQUARE, palette::DARK_SQUARE, 180, 180, Gray, Gray;
    light_threatened: palette::LIGHT_THREATENED, palette::LIGHT_THREATENED, 250, 250, White, White;
    dark_threatened: palette::DARK_THREATENED, palette::DARK_THREATENED, 246, 246, Gray, Gray;
    piece: palette::PIECE, palette::PIECE, 234, 234, Black, Black;
    given: palette::GIVEN, palette::GIVEN, 18, 18, Blue, Blue;
    /// The small signs on squares.
    note: palette::NOTE, palette::NOTE, 238, 238, Black, Black;
    ray: palette::RAY, palette::RAY, 124, 124, Red, Red;
    on_ray: palette::ON_RAY, palette::ON_RAY, 216, 216, LightYellow, LightYellow;
    refused: palette::REFUSED, palette::REFUSED, 166, 166, Red, Red;
    placed: palette::PLACED, palette::PLACED, 25, 25, Blue, Blue;
    lifted: palette::LIFTED, palette::LIFTED, 97, 97, Magenta, Magenta;
    solved: palette::SOLVED, palette::SOLVED, 29, 29, Green, Green;
    blocked: palette::BLOCKED, palette::BLOCKED, 239, 239, DarkGray, DarkGray;
    cursor: Rgb(0xffd23f), Rgb(0xffd23f), 220, 220, LightCyan, LightCyan;
    /// Drawn on any of the strong squares.
    on_strong: palette::ON_STRONG, palette::ON_STRONG, 231, 231, White, White;
}

impl Theme {
    pub fn ink(&self, colour: Color) -> Style {
        Style::new().fg(colour)
    }

    pub fn bold(&self, colour: Color) -> Style {
        self.ink(colour).add_modifier(Modifier::BOLD)
    }

    pub fn dim(&self) -> Style {
        self.ink(self.muted)
    }

    pub fn ghost(&self) -> Style {
        if self.is_mono {
            Style::new().add_modifier(Modifier::DIM)
        } else {
            self.ink(self.faint)
        }
    }

    /// Text on a coloured ground; in monochrome, reversed.
    pub fn on(&self, ink: Color, ground: Color) -> Style {
        if self.is_mono {
            Style::new().add_modifier(Modifier::REVERSED)
        } else {
            Style::new().fg(ink).bg(ground)
        }
    }

    pub fn chip(&self, colour: Color) -> Style {
        self.on(self.background, colour)
            .add_modifier(Modifier::BOLD)
    }

    pub fn tone(&self, tone: Tone) -> Color {
        match tone {
            Tone::Neutral => self.accent,
            Tone::Call => self.muted,
            Tone::Place => self.call,
            Tone::Reject => self.danger,
            Tone::Backtrack => self.backtrack,
            Tone::Success => self.success,
        }
    }
}
