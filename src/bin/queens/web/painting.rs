//! A buffer as the script paints it: rows of runs, each of one style and one kind of character.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::settings::ThemeName;
use crate::view::{ColourDepth, Theme};

/// Colours are `0xRRGGBB`.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Colours {
    pub background: u32,
    pub text: u32,
    pub accent: u32,
    pub faint: u32,
    /// Whether the browser's own parts, such as scroll bars, should be dark.
    pub is_dark: bool,
}

impl Colours {
    /// The monochrome theme sets no colours, and so has the ground and the text of the browser's.
    pub fn new(name: ThemeName, of_browser: ThemeName) -> Self {
        let is_mono = name == ThemeName::Mono;
        let name = if is_mono { of_browser } else { name };
        let theme = Theme::new(name, ColourDepth::True);
        let accent = if is_mono { theme.text } else { theme.accent };
        let [background, text, accent, faint] =
            [theme.background, theme.text, accent, theme.faint].map(|it| exact(it).unwrap_or(0));
        Self {
            background,
            text,
            accent,
            faint,
            is_dark: name == ThemeName::Dark,
        }
    }
}

fn exact(colour: Color) -> Option<u32> {
    match colour {
        Color::Rgb(red, green, blue) => Some(u32::from_be_bytes([0, red, green, blue])),
        _ => None,
    }
}

#[derive(Serialize)]
pub struct Row {
    pub y: u16,
    pub runs: Vec<Run>,
}

#[derive(Serialize)]
pub struct Run {
    /// One character for each cell if they are ASCII, and else one character or cluster again and
    /// again.
    pub text: String,
    pub cells: u16,
    /// The character that is repeated, unless it is ASCII.
    pub sign: Option<String>,
    /// The cells that each character takes.
    pub pitch: u16,
    #[serde(flatten)]
    style: Style,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
struct Style {
    ink: u32,
    ground: u32,
    is_bold: bool,
    is_underlined: bool,
    is_struck: bool,
}

impl Style {
    fn of(cell: &Cell, colours: Colours) -> Self {
        let has = |modifier: Modifier| cell.modifier.contains(modifier);
        let mut ink = exact(cell.fg).unwrap_or(colours.text);
        let mut ground = exact(cell.bg).unwrap_or(colours.background);
        if has(Modifier::DIM) {
            ink = colours.faint;
        }
        if has(Modifier::REVERSED) {
            (ink, ground) = (ground, ink);
        }
        Self {
            ink,
            ground,
            is_bold: has(Modifier::BOLD),
            is_underlined: has(Modifier::UNDERLINED),
            is_struck: has(Modifier::CROSSED_OUT),
        }
    }
}

/// Remembers what the script has painted.
#[derive(Default)]
pub struct Canvas {
    painted: Option<(Buffer, Colours)>,
}

impl Canvas {
    pub fn forget(&mut self) {
        self.painted = None;
    }

    /// The rows that differ from what is painted.
    pub fn changes(&mut self, next: Buffer, colours: Colours) -> Vec<Row> {
        let painted = self.painted.take();
        let painted = painted.filter(|(old, with)| old.area == next.area && *with == colours);
        let mut rows = Vec::new();
        for y in 0..next.area.height {
            let cells = cells_of(&next, y);
            if painted.as_ref().map(|(old, _)| cells_of(old, y)) != Some(cells) {
                let runs = runs(cells, colours);
                rows.push(Row { y, runs });
            }
        }
        self.painted = Some((next, colours));
        rows
    }
}

fn cells_of(buffer: &Buffer, y: u16) -> &[Cell] {
    let width = usize::from(buffer.area.width);
    &buffer.content[usize::from(y) * width..][..width]
}

fn runs(cells: &[Cell], colours: Colours) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let mut x = 0;
    while let Some(cell) = cells.get(x) {
        let symbol = cell.symbol();
        let sign = Some(symbol).filter(|symbol| !symbol.is_ascii());
        let pitch = symbol.width().max(1) as u16;
        let style = Style::of(cell, colours);
        match runs.last_mut() {
            Some(run) if run.style == style && run.sign.as_deref() == sign => {
                run.text += symbol;
                run.cells += pitch;
            }
            _ => runs.push(Run {
                text: symbol.to_owned(),
                cells: pitch,
                sign: sign.map(str::to_owned),
                pitch,
                style,
            }),
        }
        x += usize::from(pitch);
    }
    runs
}
