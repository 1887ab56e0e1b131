//! The list of lessons, each with how far the learner is.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::modes::{Learn, Standing};
use crate::app::{Action, Hotspots};
use crate::lesson::Lesson;
use crate::text::msg;
use crate::view::fit::{fitted, height};
use crate::view::panes::{Notice, PaneFrame};
use crate::view::place::{centred, past, row, window};
use crate::view::skin::Skin;

const WIDTH: u16 = 72;
/// The edges, the welcome and an empty row.
const AROUND_LIST: u16 = 4;

pub struct LessonsScreen<'a> {
    pub skin: &'a Skin,
    pub mode: &'a Learn,
}

impl StatefulWidget for LessonsScreen<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { skin, mode } = self;
        let area = Notice::new(skin).render_below(area, buf);
        let count = mode.lessons.len() as u16;
        let pitch = if area.height >= AROUND_LIST + 2 * count {
            2
        } else {
            1
        };
        let area = centred(area, Size::new(WIDTH, AROUND_LIST + count * pitch));
        PaneFrame::new(skin, msg!(pane.lessons)).open(area, buf);
        let area = PaneFrame::padded(area);
        let standing = |lesson: &Lesson| Standing::of(lesson, &skin.progress);
        let welcome = match standing(mode.lesson()) {
            _ if mode
                .lessons
                .iter()
                .all(|lesson| standing(lesson) == Standing::Done) =>
            {
                msg!(learn.all_done)
            }
            Standing::Missed(_) => msg!(learn.missed_come_back),
            _ => msg!(learn.welcome),
        };
        let welcome = skin.prose(&welcome, area.width, skin.theme.dim());
        let list = past(area, 0, height(&welcome) + 1);
        fitted(welcome).render(area, buf);
        let room = list.height.div_ceil(pitch);
        for (slot, index) in (0..).zip(window(count.into(), room.into(), mode.selected)) {
            let place = row(list, slot * pitch);
            self.render_entry(index, place, buf);
            hotspots.add(place, Action::Pick(index));
        }
    }
}

impl LessonsScreen<'_> {
    fn render_entry(&self, index: usize, area: Rect, buf: &mut Buffer) {
        let skin = self.skin;
        let theme = &skin.theme;
        let lesson = &self.mode.lessons[index];
        let stops = lesson.stops.len();
        let (progress, mut progress_style) = match Standing::of(lesson, &skin.progress) {
            Standing::Done => (msg!(learn.finished), theme.ink(theme.success)),
            Standing::Missed(count) => (msg!(learn.missed, count), theme.ink(theme.danger)),
            Standing::At(0) => (msg!(learn.stops, stops), theme.dim()),
            Standing::At(stop) => (msg!(learn.left_at, stop = stop + 1, stops), theme.dim()),
        };
        let mut sign = ' ';
        if index == self.mode.selected {
            sign = '▸';
            progress_style = theme.chip(theme.accent);
            buf.set_style(area, progress_style);
        }
        let title = lesson.title.get(skin.lang);
        let progress = Span::styled(format!(" {} ", skin.say(&progress)), progress_style);
        let columns = [Fill(1), Length(progress.width() as u16)];
        let [left, right] = Layout::horizontal(columns).areas(area);
        fitted(format!(" {sign}{index:>2}. {title}")).render(left, buf);
        fitted(progress).render(right, buf);
    }
}
