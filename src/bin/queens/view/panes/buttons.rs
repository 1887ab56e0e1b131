//! A row of labels that can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::{Action, Hotspots};
use crate::view::fit::{fitted, width};
use crate::view::place::within;

#[derive(Default)]
pub struct Buttons(Vec<(Line<'static>, Option<Action>)>);

impl Buttons {
    /// A row that starts with text which a click does nothing to.
    pub fn of_text(text: Line<'static>) -> Self {
        Self(vec![(text, None)])
    }

    pub fn push(&mut self, label: impl Into<Line<'static>>, action: Action) {
        self.0.push((label.into(), Some(action)));
    }

    pub fn append(&mut self, more: Buttons) {
        self.0.extend(more.0);
    }

    pub fn width(&self) -> u16 {
        self.0.iter().map(|(label, _)| width(label)).sum()
    }
}

impl StatefulWidget for Buttons {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let mut x = 0;
        for (label, action) in self.0 {
            let place = within(area, x, 0, Size::new(width(&label), 1));
            x += width(&label);
            fitted(label).render(place, buf);
            if let Some(action) = action {
                hotspots.add(place, action);
            }
        }
    }
}
