//! What stands between the header and the key hints.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::modes::{ActivityScreen, LearnScreen, LessonsScreen};
use super::skin::Skin;
use super::stage::StageView;
use crate::app::modes::Modes;
use crate::app::{Hotspots, Needs};

pub enum Body<'a> {
    Activity(ActivityScreen<'a>),
    Lessons(LessonsScreen<'a>),
    Stop(LearnScreen<'a>),
}

impl<'a> Body<'a> {
    pub fn of(skin: &'a Skin, modes: &'a Modes) -> Self {
        let activities = &modes.own;
        match (modes.learn(), modes.reading()) {
            (Some(mode), Some(reading)) => Body::Stop(LearnScreen {
                skin,
                mode,
                reading,
            }),
            (Some(mode), None) => Body::Lessons(LessonsScreen { skin, mode }),
            (None, _) => Body::Activity(ActivityScreen { skin, activities }),
        }
    }

    /// The stage, and its part of `area`, if there is one.
    pub fn staged(&self, area: Rect) -> Option<(StageView<'a>, Rect)> {
        match self {
            Body::Activity(screen) => screen.staged(area),
            Body::Lessons(_) => None,
            Body::Stop(screen) => screen.staged(area),
        }
    }

    pub fn needs(&self, area: Rect) -> Needs {
        let of_stage = self.staged(area).map(|(stage, area)| stage.needs(area));
        let gallery = match self {
            Body::Activity(screen) => screen.grid(area),
            Body::Lessons(_) => None,
            Body::Stop(screen) => screen.activity().grid(screen.body(area)),
        };
        Needs {
            gallery,
            ..of_stage.unwrap_or_default()
        }
    }
}

impl StatefulWidget for Body<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        match self {
            Body::Activity(screen) => screen.render(area, buf, hotspots),
            Body::Lessons(screen) => screen.render(area, buf, hotspots),
            Body::Stop(screen) => screen.render(area, buf, hotspots),
        }
    }
}
