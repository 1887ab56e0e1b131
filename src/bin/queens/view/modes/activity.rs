//! The screen of whichever mode shows a search, on its own or under a lesson's text.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::compare::CompareScreen;
use super::debug::DebugScreen;
use super::gallery::GalleryScreen;
use super::predict::PredictScreen;
use super::try_it::TryScreen;
use super::watch::WatchScreen;
use crate::app::modes::{Active, Activities};
use crate::app::{Grid, Hotspots};
use crate::view::skin::Skin;
use crate::view::stage::StageView;

#[derive(Clone, Copy)]
pub struct ActivityScreen<'a> {
    pub skin: &'a Skin,
    pub activities: &'a Activities,
}

impl StatefulWidget for ActivityScreen<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, spots: &mut Hotspots) {
        let skin = self.skin;
        match self.activities.active() {
            Active::Watch(mode) => WatchScreen { skin, mode }.render(area, buf, spots),
            Active::Debug(mode) => DebugScreen { skin, mode }.render(area, buf, spots),
            Active::Predict(mode) => PredictScreen { skin, mode }.render(area, buf, spots),
            Active::Try(mode) => TryScreen { skin, mode }.render(area, buf, spots),
            Active::Gallery(mode) => GalleryScreen { skin, mode }.render(area, buf, spots),
            Active::Compare(mode) => CompareScreen { skin, mode }.render(area, buf, spots),
        }
    }
}

impl<'a> ActivityScreen<'a> {
    /// The stage, and its part of `area`, if the mode has one.
    pub fn staged(&self, area: Rect) -> Option<(StageView<'a>, Rect)> {
        let skin = self.skin;
        match self.activities.active() {
            Active::Watch(mode) => Some(WatchScreen { skin, mode }.staged(area)),
            Active::Debug(mode) => Some(DebugScreen { skin, mode }.staged(area)),
            Active::Predict(mode) => Some(PredictScreen { skin, mode }.staged(area)),
            Active::Try(_) | Active::Gallery(_) | Active::Compare(_) => None,
        }
    }

    /// The boards that the gallery has room for, if it is that.
    pub fn grid(&self, area: Rect) -> Option<Grid> {
        let skin = self.skin;
        match self.activities.active() {
            Active::Gallery(mode) => Some(GalleryScreen { skin, mode }.grid(area)),
            _ => None,
        }
    }
}
