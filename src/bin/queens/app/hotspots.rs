//! What the mouse and the scrolling keys mean on the screen that was last drawn.

use ratatui::layout::{Position, Rect};
use serde::Serialize;

use super::action::Action;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Click {
    Do(Action),
    /// Goes to the call at this path.
    Call(Vec<usize>),
}

/// What lies under the pointer, for a front end that has its own uses for the mouse elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sensitive {
    /// It can be dragged.
    Timeline,
    /// It takes a right click too.
    Square,
    Button,
}

#[derive(Debug, Default)]
pub struct Hotspots {
    /// Later ones lie on top.
    clicks: Vec<(Rect, Click)>,
    pub timeline: Option<Rect>,
    /// How far the help can scroll.
    pub most_scroll: usize,
    /// The entry in the middle of a menu that is too long to show whole.
    pub middle_of_menu: Option<usize>,
}

impl Hotspots {
    pub fn add(&mut self, area: Rect, action: Action) {
        self.clicks.push((area, Click::Do(action)));
    }

    pub fn add_call(&mut self, area: Rect, path: Vec<usize>) {
        self.clicks.push((area, Click::Call(path)));
    }

    pub fn forget_clicks(&mut self) {
        self.clicks.clear();
        self.timeline = None;
    }

    pub(super) fn click_at(&self, position: Position) -> Option<Click> {
        let mut clicks = self.clicks.iter();
        let (_, topmost) = clicks.rfind(|(area, _)| area.contains(position))?;
        Some(topmost.clone())
    }

    pub fn sensitive_at(&self, position: Position) -> Option<Sensitive> {
        if self.timeline.is_some_and(|bar| bar.contains(position)) {
            return Some(Sensitive::Timeline);
        }
        match self.click_at(position)? {
            Click::Do(Action::Square(_)) => Some(Sensitive::Square),
            _ => Some(Sensitive::Button),
        }
    }

    /// The share of the search that lies under this column of the timeline.
    pub(super) fn share_at(&self, x: u16) -> Option<f64> {
        let bar = self.timeline?;
        let length = bar.width.saturating_sub(1).max(1);
        let along = x.saturating_sub(bar.x).min(length);
        Some(f64::from(along) / f64::from(length))
    }
}
