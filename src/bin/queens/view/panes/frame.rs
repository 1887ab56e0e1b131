//! A pane's title and rule.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Widget};

use crate::text::Message;
use crate::view::fit::{fitted, width};
use crate::view::skin::Skin;

pub struct PaneFrame<'a> {
    skin: &'a Skin,
    title: Message,
    aside: Option<Span<'static>>,
    is_focused: bool,
}

impl<'a> PaneFrame<'a> {
    pub fn new(skin: &'a Skin, title: Message) -> Self {
        Self {
            skin,
            title,
            aside: None,
            is_focused: false,
        }
    }

    /// It stands at the right, if it fits.
    pub fn aside(mut self, aside: Span<'static>) -> Self {
        self.aside = Some(aside);
        self
    }

    pub fn focused(mut self, is_focused: bool) -> Self {
        self.is_focused = is_focused;
        self
    }

    /// The rows under the title.
    pub fn inner(area: Rect) -> Rect {
        Block::new().borders(Borders::TOP).inner(area)
    }

    /// Draws it, and returns the rows under the title.
    pub fn open(self, area: Rect, buf: &mut Buffer) -> Rect {
        let theme = &self.skin.theme;
        let name = self.skin.say(&self.title);
        let name = if self.is_focused {
            Span::styled(format!(" {name} "), theme.chip(theme.accent))
        } else {
            Span::styled(name, theme.strong())
        };
        let title = name + Span::raw(" ");
        let [left, rest] = Layout::horizontal([Length(width(&title)), Fill(1)]).areas(area);
        let aside = self.aside.map(|aside| Span::raw(" ") + aside);
        let fits = |aside: &Line<'_>| width(aside) <= rest.width;
        let aside = aside.filter(fits).unwrap_or_default();
        let [rule, right] = Layout::horizontal([Fill(1), Length(width(&aside))]).areas(rest);
        fitted(title).render(left, buf);
        let block = Block::new().borders(Borders::TOP);
        block.border_style(theme.ghost()).render(rule, buf);
        aside.render(right, buf);
        Self::inner(area)
    }
}
