//! Changed cells as escape codes.
//!
//! Ratatui's backend writes the 16 basic colours as if there were 256, and resets the underline's
//! colour, which the old Windows console misreads.

use std::io::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color::{
    Black, Blue, Cyan, DarkGray, Gray, Green, LightBlue, LightCyan, LightGreen, LightMagenta,
    LightRed, LightYellow, Magenta, Red, White, Yellow,
};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

const RESET: &str = "\x1b[0m";
const MODIFIERS: [(Modifier, u8); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];
/// The first code of the text's colours, and of the background's.
const INK: u8 = 30;
const GROUND: u8 = 40;

/// Writes what turns the one screen into the other.
pub fn write_changes(out: &mut impl Write, shown: &Buffer, next: &Buffer) -> io::Result<()> {
    let plain = Cell::default();
    let mut last = &plain;
    let mut cursor = None;
    for (x, y, cell) in shown.diff(next) {
        if cursor != Some((x, y)) {
            write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
        }
        // Bold and dim end by the same code, so it is simplest to begin anew.
        if !cell.modifier.contains(last.modifier) {
            write!(out, "{RESET}")?;
            last = &plain;
        }
        write_style(out, last, cell)?;
        write!(out, "{}", cell.symbol())?;
        last = cell;
        cursor = Some((x + cell.symbol().width() as u16, y));
    }
    write!(out, "{RESET}")
}

fn write_style(out: &mut impl Write, last: &Cell, cell: &Cell) -> io::Result<()> {
    for (modifier, code) in MODIFIERS {
        if (cell.modifier - last.modifier).contains(modifier) {
            write!(out, "\x1b[{code}m")?;
        }
    }
    let ink = (cell.fg != last.fg).then(|| code_of(cell.fg, INK));
    let ground = (cell.bg != last.bg).then(|| code_of(cell.bg, GROUND));
    match (ink, ground) {
        (Some(ink), Some(ground)) => write!(out, "\x1b[{ink};{ground}m"),
        (Some(code), None) | (None, Some(code)) => write!(out, "\x1b[{code}m"),
        (None, None) => Ok(()),
    }
}

fn code_of(colour: Color, first: u8) -> String {
    let offset = match colour {
        Color::Rgb(red, green, blue) => return format!("{};2;{red};{green};{blue}", first + 8),
        Color::Indexed(index) => return format!("{};5;{index}", first + 8),
        Color::Reset => 9,
        Black => 0,
        Red => 1,
        Green => 2,
        Yellow => 3,
        Blue => 4,
        Magenta => 5,
        Cyan => 6,
        Gray => 7,
        DarkGray => 60,
        LightRed => 61,
        LightGreen => 62,
        LightYellow => 63,
        LightBlue => 64,
        LightMagenta => 65,
        LightCyan => 66,
        White => 67,
    };
    (first + offset).to_string()
}
