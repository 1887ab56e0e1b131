//! A pane's box and title.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::text::Message;
use crate::view::fit::{first_fitting, fitted, width};
use crate::view::place::row;
use crate::view::skin::Skin;

pub struct PaneFrame<'a> {
    skin: &'a Skin,
    /// The first that fits is used, here and of the asides.
    titles: Vec<String>,
    asides: Vec<Message>,
    is_focused: bool,
    leads: bool,
}

impl<'a> PaneFrame<'a> {
    pub fn new(skin: &'a Skin, title: Message) -> Self {
        Self::titled(skin, skin.say(&title))
    }

    pub fn titled(skin: &'a Skin, title: String) -> Self {
        Self {
            skin,
            titles: vec![title],
            asides: Vec::new(),
            is_focused: false,
            leads: false,
        }
    }

    pub fn or_shorter(mut self, title: Message) -> Self {
        self.titles.push(self.skin.say(&title));
        self
    }

    /// It stands at the right, if it fits.
    pub fn aside(mut self, longest_first: impl IntoIterator<Item = Message>) -> Self {
        self.asides.extend(longest_first);
        self
    }

    pub fn focused(mut self, is_focused: bool) -> Self {
        self.is_focused = is_focused;
        self
    }

    /// For the box that should be read first.
    pub fn leading(mut self, leads: bool) -> Self {
        self.leads = leads;
        self
    }

    pub fn inner(area: Rect) -> Rect {
        area.inner(Margin::new(1, 1))
    }

    /// The same with a space at either side, for prose.
    pub fn padded(area: Rect) -> Rect {
        area.inner(Margin::new(2, 1))
    }

    /// Draws it, and returns the room inside.
    pub fn open(self, area: Rect, buf: &mut Buffer) -> Rect {
        let theme = &self.skin.theme;
        // Not `ghost`: without colours, what is written on the edge would come out dim too.
        let faint = theme.ink(theme.faint);
        let (edge, name) = match (self.is_focused, self.leads) {
            (true, _) => (faint, theme.chip(theme.accent)),
            (_, true) => (theme.ink(theme.accent), theme.bold(theme.accent)),
            _ => (faint, theme.strong()),
        };
        let block = Block::bordered().border_type(BorderType::Rounded);
        // Where room is short, neighbours share an edge.
        let block = block.merge_borders(MergeStrategy::Fuzzy);
        block.border_style(edge).render(area, buf);

        let top = row(area, 0).inner(Margin::new(1, 0));
        let spaced = |text: &str, style: Style| {
            let style = Style::reset().patch(style);
            Line::from(Span::styled(format!(" {text} "), style))
        };
        let title = first_fitting(
            top.width,
            self.titles.iter().map(|title| spaced(title, name)),
        );
        let room = top.width.saturating_sub(width(&title));
        fitted(title).render(top, buf);
        let mut asides = self
            .asides
            .iter()
            .map(|aside| spaced(&self.skin.say(aside), theme.dim()));
        if let Some(aside) = asides.find(|aside| width(aside) <= room) {
            aside.right_aligned().render(top, buf);
        }
        Self::inner(area)
    }
}
