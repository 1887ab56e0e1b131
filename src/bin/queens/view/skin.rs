//! What every widget of one screen shares: colours, language, and how much room there is.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::theme::{ColourDepth, Theme};
use crate::app::modes::Reading;
use crate::app::{App, FrontEnd, Signs};
use crate::geometry::Base;
use crate::progress::Progress;
use crate::run::Language;
use crate::settings::Part;
use crate::text::wrap::wrap;
use crate::text::{Lang, Message};

/// From this width on, parts stand further apart.
pub const ROOMY_WIDTH: u16 = 100;
/// Screens at least this high get an empty row under the header.
pub const ROOMY_HEIGHT: u16 = 36;
/// A lower screen has no room for one part under another.
const LOWEST_UPRIGHT: u16 = 32;

pub struct Skin {
    pub theme: Theme,
    pub lang: Lang,
    pub front_end: FrontEnd,
    pub is_ascii: bool,
    pub has_wide_emoji: bool,
    pub code: Language,
    pub base: Base,
    /// What a lesson's stop keeps out of sight.
    pub hidden: Vec<Part>,
    pub progress: Progress,
    pub screen: Size,
    /// The answer to the latest key, for the mode to find a place for.
    pub notice: Option<Message>,
}

impl Skin {
    pub fn new(app: &App, screen: Rect, depth: ColourDepth) -> Self {
        Self {
            theme: Theme::new(app.preferences.theme, depth),
            lang: app.preferences.lang,
            front_end: app.modes.front_end,
            is_ascii: app.preferences.ascii || app.signs == Signs::Ascii,
            has_wide_emoji: app.signs == Signs::NoEmoji,
            code: app.code(),
            base: app.modes.activities().shown_base(),
            hidden: app.modes.reading().map(Reading::hidden).unwrap_or_default(),
            progress: app.modes.journal.progress.clone(),
            screen: screen.as_size(),
            notice: app.current_notice().cloned(),
        }
    }

    /// Whether the screen is narrow, and higher than wide, as a phone is. Parts that would stand
    /// side by side then stand one under the other.
    pub fn is_upright(&self) -> bool {
        let Size { width, height } = self.screen;
        width < ROOMY_WIDTH && 2 * height > width && height >= LOWEST_UPRIGHT
    }

    pub fn hides(&self, part: Part) -> bool {
        self.hidden.contains(&part)
    }

    pub fn say(&self, message: &Message) -> String {
        message.text(self.lang)
    }

    pub fn span(&self, message: &Message, style: Style) -> Span<'static> {
        Span::styled(self.say(message), style)
    }

    /// The message broken into lines of this width.
    pub fn prose(&self, message: &Message, width: u16, style: Style) -> Text<'static> {
        prose(&self.say(message), width, style)
    }
}

pub fn prose(text: &str, width: u16, style: Style) -> Text<'static> {
    let line = |line: String| Line::from(Span::styled(line, style));
    wrap(text, width.into()).into_iter().map(line).collect()
}
