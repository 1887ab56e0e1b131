//! The first and the last row: what is shown and the modes, and the key hints.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use super::fit::{first_fitting, fitted, width};
use super::panes::Buttons;
use super::skin::{ROOMY_HEIGHT, ROOMY_WIDTH, Skin};
use crate::app::hints::{self, Hint};
use crate::app::modes::{Active, Modes};
use crate::app::{Action, Hotspots, Mode};
use crate::geometry::Axis;
use crate::settings::Labels;
use crate::text::{msg, name_of};

/// From this width on, every mode's tab has its name.
const NAMED_TABS_WIDTH: u16 = 76;

pub struct Areas {
    pub header: Rect,
    pub body: Rect,
    pub footer: Rect,
}

/// A very low screen does without the header, and then without the hints too.
pub fn areas(screen: Rect) -> Areas {
    let margin = Margin::new(u16::from(screen.width >= ROOMY_WIDTH), 0);
    let row_from = |height: u16| Length(u16::from(screen.height >= height));
    let rows = [row_from(6), row_from(ROOMY_HEIGHT), Fill(1), row_from(4)];
    let [header, _, body, footer] = Layout::vertical(rows).areas(screen.inner(margin));
    Areas {
        header,
        body,
        footer,
    }
}

pub struct Header<'a> {
    pub skin: &'a Skin,
    pub modes: &'a Modes,
}

impl StatefulWidget for Header<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let mut tabs = Buttons::default();
        for (number, &mode) in (1..).zip(Mode::VARIANTS) {
            tabs.push(self.tab(number, mode, area.width), Action::Mode(mode));
        }
        let [title, bar] = Layout::horizontal([Fill(1), Length(tabs.width())]).areas(area);
        tabs.render(bar, buf, hotspots);
        fitted(self.title(title.width.saturating_sub(1))).render(title, buf);
    }
}

impl Header<'_> {
    fn tab(&self, number: usize, mode: Mode, header_width: u16) -> Line<'static> {
        let theme = &self.skin.theme;
        let name = self.skin.say(&mode.title());
        let mut tab = Line::default();
        if mode == self.modes.current() {
            let label = format!(" {number} {name} ");
            tab += Span::styled(label, theme.chip(theme.accent));
        } else if header_width >= NAMED_TABS_WIDTH {
            tab += Span::styled(format!(" {number}"), theme.ink(theme.accent));
            tab += Span::styled(format!(" {name} "), theme.dim());
        } else {
            tab += Span::styled(format!(" {number} "), theme.dim());
        }
        if header_width >= ROOMY_WIDTH {
            tab += Span::styled(" ", theme.dim());
        }
        tab
    }

    fn title(&self, room: u16) -> Line<'static> {
        let theme = &self.skin.theme;
        let facts = self.facts();
        let title = |name: &'static str, facts: String| {
            Span::styled(name, theme.bold(theme.accent)) + Span::styled(facts, theme.plain())
        };
        let mut titles = vec![
            title("♛ queens  ", facts.join(" · ")),
            title("♛ ", facts.join(" · ")),
        ];
        for count in (0..=facts.len()).rev() {
            titles.push(title("♛ ", facts[..count].join(" ")));
        }
        first_fitting(room, titles)
    }

    /// What is on screen, most important first.
    fn facts(&self) -> Vec<String> {
        let mut facts = Vec::new();
        match self.modes.active() {
            Active::Try(mode) => {
                facts.push(size(mode.board.n));
                facts.extend(formula(mode.labels));
            }
            Active::Gallery(mode) => facts.push(size(mode.setup.n())),
            Active::Compare(mode) => {
                let pace = if mode.keeps_place {
                    msg!(compare.same_place)
                } else {
                    msg!(compare.same_step)
                };
                facts.extend([size(mode.n()), self.skin.say(&pace)]);
            }
            Active::Watch(_) | Active::Predict(_) | Active::Learn(_) => {}
        }
        if let Some(stage) = self.modes.stage() {
            let profile = stage.run().profile();
            facts.extend([size(profile.n()), profile.name.clone()]);
            facts.extend(formula(stage.labels));
            if profile.axis == Axis::Column {
                facts.push(self.skin.say(&msg!(status.by_column)));
            }
        }
        facts
    }
}

fn size(n: usize) -> String {
    format!("{n}×{n}")
}

fn formula(labels: Labels) -> Option<String> {
    (labels != Labels::None).then(|| name_of(labels).replace('-', "−"))
}

pub struct Footer<'a> {
    pub skin: &'a Skin,
    pub modes: &'a Modes,
}

impl StatefulWidget for Footer<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let gap = if area.width >= ROOMY_WIDTH { 3 } else { 2 };
        let room_for = |hint: &Hint| width(&self.line(hint)) + gap;
        let reserved: u16 = hints::constant().iter().map(room_for).sum();
        // The last hint needs no gap after it.
        let mut room = (area.width + gap).saturating_sub(reserved);
        let mut shown = Vec::new();
        for hint in hints::ranked(self.modes) {
            if let Some(left) = room.checked_sub(room_for(&hint)) {
                room = left;
                shown.push(hint);
            }
        }
        shown.extend(hints::constant());
        let mut buttons = Buttons::default();
        for hint in shown {
            let line = self.line(&hint) + Span::raw(" ".repeat(gap.into()));
            buttons.push(line, hint.action());
        }
        buttons.render(area, buf, hotspots);
    }
}

impl Footer<'_> {
    fn line(&self, hint: &Hint) -> Line<'static> {
        let theme = &self.skin.theme;
        let keys = hint.keys(self.modes.context());
        let caption = format!(" {}", self.skin.say(&hint.caption));
        Span::styled(keys, theme.bold(theme.accent)) + Span::styled(caption, theme.dim())
    }
}
