//! Colours by role. The hues are blue, vermilion, purple and blue-green, which stay apart for
//! colour-blind viewers, and nothing is told by colour alone. Every cell gets both its colours, so
//! no terminal's defaults can hide text.

use ratatui::style::Color::{
    Black, Blue, DarkGray, Gray, Green, Indexed, LightCyan, LightGreen, LightMagenta, LightRed,
    LightYellow, Magenta, Red, Reset, White,
};
use ratatui::style::{Color, Modifier, Style};

use crate::narration::Tone;
use crate::palette::{self, Rgb};
use crate::settings::ThemeName;

/// How many colours the screen has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    Sixteen,
    Indexed,
    True,
}

/// One colour in 24 bits, among 256 colours, and among 16.
#[derive(Clone, Copy)]
struct Shade(Rgb, u8, Color);

/// The board looks the same in the dark theme and the light one.
fn both(shade: Shade) -> [Shade; 2] {
    [shade, shade]
}

fn pick([dark, light]: [Shade; 2], name: ThemeName, depth: ColourDepth) -> Color {
    let Shade(exact, index, basic) = match name {
        ThemeName::Dark => dark,
        ThemeName::Light => light,
        ThemeName::Mono => return Reset,
    };
    match depth {
        ColourDepth::True => Color::from_u32(exact.0),
        ColourDepth::Indexed => Indexed(index),
        ColourDepth::Sixteen => basic,
    }
}

/// Each row: a role, and its shades in the dark theme and the light one.
macro_rules! roles {
    ($($(#[$note:meta])* $role:ident: $shades:expr;)*) => {
        pub struct Theme {
            pub is_mono: bool,
            $($(#[$note])* pub $role: Color,)*
        }

        impl Theme {
            pub fn new(name: ThemeName, depth: ColourDepth) -> Self {
                Self {
                    is_mono: name == ThemeName::Mono,
                    $($role: pick($shades, name, depth),)*
                }
            }
        }
    };
}

roles! {
    background: [Shade(Rgb(0x16181f), 234, Black), Shade(Rgb(0xfdfcf8), 231, White)];
    text: [Shade(Rgb(0xe3e5ec), 254, White), Shade(Rgb(0x1b1d24), 234, Black)];
    muted: [Shade(Rgb(0x979dae), 247, Gray), Shade(Rgb(0x565b69), 240, Black)];
    /// Rules, and what has not happened yet.
    faint: [Shade(Rgb(0x687083), 242, DarkGray), Shade(Rgb(0x9598a2), 246, DarkGray)];
    accent: [Shade(Rgb(0xf2bd4e), 221, LightYellow), Shade(Rgb(0x8f5a00), 94, Blue)];
    call: [Shade(Rgb(0x74b3f5), 111, LightCyan), Shade(Rgb(0x1259ad), 25, Blue)];
    danger: [Shade(Rgb(0xff8a5c), 209, LightRed), Shade(Rgb(0xbb3a0a), 160, Red)];
    backtrack: [Shade(Rgb(0xd3a2ee), 183, LightMagenta), Shade(Rgb(0x7e3aa6), 91, Magenta)];
    success: [Shade(Rgb(0x4fd6ae), 79, LightGreen), Shade(Rgb(0x00705a), 29, Green)];
    /// Behind the running line of code.
    highlight: [Shade(Rgb(0x45391a), 238, Blue), Shade(Rgb(0xffe9a8), 229, LightYellow)];
    light_square: both(Shade(palette::LIGHT_SQUARE, 230, White));
    dark_square: both(Shade(palette::DARK_SQUARE, 180, Gray));
    /// The squares of a small board that the search has yet to come to.
    light_faint_square: [Shade(Rgb(0x3a3e4b), 238, DarkGray), Shade(Rgb(0xeeeeea), 255, Gray)];
    dark_faint_square: [Shade(Rgb(0x2c2f3a), 236, DarkGray), Shade(Rgb(0xdfdfdc), 253, Gray)];
    /// The squares that are out of their domains.
    light_struck: both(Shade(Rgb(0x9f9d99), 247, DarkGray));
    dark_struck: both(Shade(Rgb(0x918f8b), 245, DarkGray));
    /// Beside `cursor`, on a small board that is selected.
    light_marked: both(Shade(Rgb(0xffec9e), 229, LightCyan));
    /// A queen that is being taken back.
    lifted_piece: both(Shade(Rgb(0xc9a6e0), 183, LightMagenta));
    piece: both(Shade(palette::PIECE, 234, Black));
    given: both(Shade(palette::GIVEN, 18, Blue));
    /// The small signs on squares.
    note: both(Shade(palette::NOTE, 238, Black));
    ray: both(Shade(palette::RAY, 124, Red));
    on_ray: both(Shade(palette::ON_RAY, 216, LightYellow));
    refused: both(Shade(palette::REFUSED, 166, Red));
    placed: both(Shade(palette::PLACED, 25, Blue));
    lifted: both(Shade(palette::LIFTED, 97, Magenta));
    solved: both(Shade(palette::SOLVED, 29, Green));
    blocked: both(Shade(palette::BLOCKED, 239, DarkGray));
    cursor: both(Shade(Rgb(0xffd23f), 220, LightCyan));
    /// Drawn on any of the strong squares.
    on_strong: both(Shade(palette::ON_STRONG, 231, White));
}

impl Theme {
    pub fn ink(&self, colour: Color) -> Style {
        Style::new().fg(colour)
    }

    pub fn bold(&self, colour: Color) -> Style {
        self.ink(colour).add_modifier(Modifier::BOLD)
    }

    pub fn plain(&self) -> Style {
        self.ink(self.text)
    }

    pub fn strong(&self) -> Style {
        self.bold(self.text)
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

    /// The colour of the left side of a comparison, or of the right.
    pub fn side(&self, side: usize) -> Color {
        if side == 0 { self.accent } else { self.call }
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
