//! Finding out how wide this terminal draws our signs, by where they leave the cursor.

use std::io;

use crossterm::cursor::{self, MoveTo};
use crossterm::execute;
use crossterm::style::{Attribute, Print, SetAttribute};

use super::system;
use crate::app::Signs;

/// Consoles for Chinese, Japanese and Korean may give each of these two cells.
const AMBIGUOUS: &str = "─█●→·…";
const EMOJI: &str = "↩▶";

/// Where the terminal does not answer, its signs are taken to fit.
pub fn measure() -> io::Result<Signs> {
    // One ambiguous sign that is wide thus outweighs all the emoji, and one answer tells both.
    let emoji = EMOJI.chars().count();
    let sample = AMBIGUOUS.repeat(emoji + 1) + EMOJI;
    execute!(
        io::stdout(),
        MoveTo(0, 0),
        SetAttribute(Attribute::Hidden),
        Print(&sample),
        SetAttribute(Attribute::Reset)
    )?;
    if !system::tells_cursor_position()? {
        return Ok(Signs::All);
    }
    let (column, _) = cursor::position().unwrap_or_default();
    let excess = usize::from(column).saturating_sub(sample.chars().count());
    Ok(match excess {
        0 => Signs::All,
        _ if excess <= emoji => Signs::NoEmoji,
        _ => Signs::Ascii,
    })
}
