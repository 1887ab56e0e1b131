//! What the screen tells the application after drawing: where things can be clicked, and what it had room for.

use ratatui::layout::{Position, Rect};

use super::Action;

#[derive(Clone, Debug, PartialEq)]
pub enum Click {
    Do(Action),
    /// A node of the search tree.
    Call(Vec<usize>),
}

#[derive(Debug, Default)]
pub struct Shown {
    /// Later ones lie on top.
    pub clicks: Vec<(Rect, Click)>,
    pub timeline: Option<Rect>,
    /// The folded subtrees on screen whose sizes are not known yet.
    pub wanted_sizes: Vec<Vec<usize>>,
    /// The gallery's boards in a row, and its rows.
    pub grid: Option<(usize, usize)>,
    /// How far the help can scroll.
    pub most_scroll: usize,
}

impl Shown {
    pub fn click_at(&self, position: Position) -> Option<Click> {
        self.clicks
            .iter()
            .rev()
            .find(|(area, _)| area.contains(position))
            .map(|(_, click)| click.clone())
    }

    /// The share of the search that lies under this column of the timeline.
    pub fn share_at(&self, x: u16) -> Option<f64> {
        let bar = self.timeline?;
        Some(
            (f64::from(x.saturating_sub(bar.x)) / f64::from(bar.width.saturating_sub(1).max(1)))
                .min(1.0),
        )
    }
}
