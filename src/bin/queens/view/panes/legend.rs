//! Signs with their meanings, side by side.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::run::scene::{Mark, Scene};
use crate::text::{Message, msg};
use crate::view::board::{SIZES_SIGN, sign_of};
use crate::view::fit::{first_fitting, width};
use crate::view::place::past;
use crate::view::skin::Skin;

/// The corners of a pane, and a space beside each.
const AROUND_EDGE: u16 = 4;

/// Drawing takes the entries that fit out of it, so the rest can go elsewhere.
pub struct Legend<'a> {
    skin: &'a Skin,
    /// A sign that is a word needs no meaning.
    entries: Vec<(Span<'static>, Option<Message>)>,
}

impl<'a> Legend<'a> {
    pub fn new(skin: &'a Skin) -> Self {
        let entries = Vec::new();
        Self { skin, entries }
    }

    /// The signs that are on this board.
    pub fn of_board(skin: &'a Skin, scene: &Scene) -> Self {
        let mut legend = Self::new(skin);
        let sign = |sign: char| {
            let is_red = sign_of(Mark::Threatened) == Some(sign);
            let colour = if is_red {
                skin.theme.danger
            } else {
                skin.theme.text
            };
            Span::styled(sign.to_string(), skin.theme.bold(colour))
        };
        if let Some(&(_, count)) = scene.strikes.first() {
            let sample = Span::styled(
                count.to_string(),
                skin.theme.on(skin.theme.piece, skin.theme.cursor),
            );
            legend.add(sample, msg!(sign.strikes, count));
        }
        let meanings = [
            (Mark::Restored, msg!(sign.restored)),
            (Mark::Possible, msg!(sign.possible)),
            (Mark::Considered, msg!(sign.possible)),
            (Mark::Struck, msg!(sign.struck)),
            (Mark::Striking, msg!(sign.struck)),
            (Mark::Emptied, msg!(sign.struck)),
            (Mark::Rejected, msg!(sign.rejected)),
            (Mark::Refused, msg!(sign.rejected)),
            (Mark::TakenBack, msg!(sign.taken_back)),
            (Mark::Lifted, msg!(sign.taken_back)),
            (Mark::Stale, msg!(sign.taken_back)),
            (Mark::Threatened, msg!(sign.attacked)),
            (Mark::Suggested, msg!(sign.suggested)),
            (Mark::Blocked, msg!(sign.blocked)),
        ];
        for (mark, meaning) in meanings {
            if let Some(symbol) = sign_of(mark).filter(|_| scene.has(mark)) {
                legend.add(sign(symbol), meaning);
            }
        }
        if scene.sizes.is_some() {
            legend.add(
                Span::styled(SIZES_SIGN, skin.theme.strong()),
                msg!(sign.sizes),
            );
        }
        if !scene.given.is_empty() {
            legend.add(sign('◆'), msg!(sign.given));
        }
        legend
    }

    /// A meaning is listed once.
    pub fn add(&mut self, sign: Span<'static>, meaning: Message) {
        let meaning = Some(meaning);
        if self.entries.iter().all(|(_, known)| *known != meaning) {
            self.entries.push((sign, meaning));
        }
    }

    /// Puts a word before the entries, unless that would push one off the edge of `pane`.
    pub fn introduce(&mut self, word: &Message, pane: Rect) {
        let word = self.skin.span(word, self.skin.theme.dim());
        let entries = width(&self.line(self.entries.len(), " "));
        let needed = word.width() as u16 + 1 + entries + AROUND_EDGE;
        if entries > 0 && needed <= pane.width {
            self.entries.insert(0, (word, None));
        }
    }

    pub fn add_first(&mut self, sign: Span<'static>, meaning: Message) {
        self.entries.insert(0, (sign, Some(meaning)));
    }

    /// A word that is drawn in the style that it names.
    pub fn add_sample(&mut self, word: &Message, style: Style) {
        self.entries.push((self.skin.span(word, style), None));
    }

    fn line(&self, count: usize, gap: &'static str) -> Line<'static> {
        let mut line = Line::default();
        for (index, (sign, meaning)) in self.entries[..count].iter().enumerate() {
            if index > 0 {
                line += Span::raw(gap);
            }
            line += sign.clone();
            if let Some(meaning) = meaning {
                line += Span::styled(
                    format!(" {}", self.skin.say(meaning)),
                    self.skin.theme.dim(),
                );
            }
        }
        line
    }

    /// As many entries as fit. Only the last row squeezes them.
    fn take_line(&mut self, room: u16, is_last: bool) -> Line<'static> {
        let tightest = if is_last { " " } else { "  " };
        let fits = |count: &usize| width(&self.line(*count, tightest)) <= room;
        let count = (0..=self.entries.len()).rfind(fits).unwrap_or(0);
        let line = first_fitting(room, ["   ", "  ", " "].map(|gap| self.line(count, gap)));
        self.entries.drain(..count);
        line
    }

    pub fn render_in(&mut self, area: Rect, buf: &mut Buffer) {
        for row in area.rows() {
            let is_last = row.bottom() == area.bottom();
            self.take_line(row.width, is_last).render(row, buf);
        }
    }

    /// On the lower edge of a pane.
    pub fn render_on_edge(&mut self, pane: Rect, buf: &mut Buffer) {
        let edge = past(pane, 0, pane.height.saturating_sub(1)).inner(Margin::new(1, 0));
        let mut line = self.take_line(pane.width.saturating_sub(AROUND_EDGE), true);
        if !line.spans.is_empty() {
            line.spans.insert(0, Span::raw(" "));
            (line + Span::raw(" ")).right_aligned().render(edge, buf);
        }
    }
}
