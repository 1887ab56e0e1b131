//! The progress of a jump, or else the answer to the latest key.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Span, Text};
use ratatui::widgets::Widget;

use crate::app::playback::{Jump, Player};
use crate::text::Message;
use crate::view::fit::{fitted, height};
use crate::view::place::past;
use crate::view::skin::Skin;

pub struct Notice<'a> {
    skin: &'a Skin,
    message: Option<Message>,
}

impl<'a> Notice<'a> {
    pub fn new(skin: &'a Skin) -> Self {
        let message = skin.notice.clone();
        Self { skin, message }
    }

    pub fn of(skin: &'a Skin, player: &Player) -> Self {
        let seeking = player.awaited_jump().map(Jump::describe);
        let message = seeking.or_else(|| skin.notice.clone());
        Self { skin, message }
    }

    pub fn saying(skin: &'a Skin, message: Option<Message>) -> Self {
        Self { skin, message }
    }

    /// With this for when there is nothing else to say.
    pub fn or(self, message: Option<Message>) -> Self {
        Self::saying(self.skin, self.message.or(message))
    }

    /// On the lower edge of a pane.
    pub fn render_on_edge(self, pane: Rect, buf: &mut Buffer) {
        let Some(message) = &self.message else { return };
        let theme = &self.skin.theme;
        let edge = past(pane, 0, pane.height.saturating_sub(1)).inner(Margin::new(1, 0));
        let text = format!(" {} ", self.skin.say(message));
        fitted(Span::styled(text, theme.bold(theme.accent))).render(edge, buf);
    }

    pub fn is_empty(&self) -> bool {
        self.message.is_none()
    }

    fn text(&self, area: Rect) -> Text<'static> {
        let theme = &self.skin.theme;
        let width = area.width.saturating_sub(1);
        match &self.message {
            Some(message) => self.skin.prose(message, width, theme.ink(theme.accent)),
            None => Text::default(),
        }
    }

    pub fn height(&self, area: Rect) -> u16 {
        height(&self.text(area))
    }

    /// Draws it on the last rows of `area`, and returns those above. Of two rows, it leaves one.
    pub fn render_below(self, area: Rect, buf: &mut Buffer) -> Rect {
        let text = self.text(area);
        let most = area.height.saturating_sub(1).max(1);
        let rows = height(&text).min(most);
        let [rest, place] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
        fitted(text).render(past(place, 1, 0), buf);
        rest
    }
}
