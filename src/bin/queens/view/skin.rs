//! What every widget of one screen shares: colours, language, and how much room there is.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::theme::{ColourDepth, Theme};
use crate::app::App;
use crate::run::Language;
use crate::text::wrap::wrap;
use crate::text::{Lang, Message};

/// From this width on, parts stand further apart.
pub const ROOMY_WIDTH: u16 = 100;
/// Screens at least this high get empty rows between their parts.
pub const ROOMY_HEIGHT: u16 = 32;

pub struct Skin {
    pub theme: Theme,
    pub lang: Lang,
    pub is_ascii: bool,
    pub code: Language,
    pub screen: Size,
    /// The answer to the latest key, for the mode to find a place for.
    pub notice: Option<Message>,
}

impl Skin {
    pub fn new(app: &App, screen: Rect, depth: ColourDepth) -> Self {
        Self {
            theme: Theme::new(app.preferences.theme, depth),
            lang: app.preferences.lang,
            is_ascii: app.preferences.ascii,
            code: app.preferences.code,
            screen: screen.as_size(),
            notice: app.current_notice().cloned(),
        }
    }

    pub fn is_tall(&self) -> bool {
        self.screen.height >= ROOMY_HEIGHT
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
