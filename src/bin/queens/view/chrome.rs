//! The first and the last row: what is shown and the modes, and the key hints.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use super::fit::{first_fitting, fitted};
use super::panes::Buttons;
use super::skin::{ROOMY_HEIGHT, ROOMY_WIDTH, Skin};
use crate::app::hints::{self, Hint};
use crate::app::keymap::Keymap;
use crate::app::modes::{Active, Modes};
use crate::app::{Action, App, Hotspots};
use crate::geometry::Axis;
use crate::settings::{Labels, Mode};
use crate::text::{Message, msg, name_of, printable};

/// From this width on, every mode's tab has its name.
const NAMED_TABS_WIDTH: u16 = 76;

pub struct Areas {
    pub header: Rect,
    pub body: Rect,
    pub footer: Rect,
}

/// A very low screen does without the header, and then without the hints too.
pub fn areas(skin: &Skin, screen: Rect) -> Areas {
    let margin = Margin::new(u16::from(screen.width >= ROOMY_WIDTH), 0);
    let row_from = |height: u16| Length(u16::from(screen.height >= height));
    let rows = if skin.is_upright() && screen.width < NAMED_TABS_WIDTH {
        // The tabs have a row of their own.
        [Length(2), Length(0), Fill(1), Length(1)]
    } else {
        [row_from(6), row_from(ROOMY_HEIGHT), Fill(1), row_from(4)]
    };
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
        if area.height > 1 {
            return self.render_in_two_rows(area, buf, hotspots);
        }
        let mut tabs = Buttons::default();
        let keymap = self.modes.keymap();
        for &mode in Mode::VARIANTS {
            // While a digit answers a question, it opens no mode.
            let key = keymap.key(Action::Mode(mode));
            let number = key.map_or(" ".to_owned(), |key| key.label(self.skin.lang));
            tabs.push(self.tab(&number, mode, area.width), Action::Mode(mode));
        }
        let [title, bar] = Layout::horizontal([Fill(1), Length(tabs.width())]).areas(area);
        tabs.render(bar, buf, hotspots);
        fitted(self.title(title.width.saturating_sub(1))).render(title, buf);
    }
}

impl Header<'_> {
    /// The tabs are there for a finger, which needs their names and not their keys.
    fn render_in_two_rows(&self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let theme = &self.skin.theme;
        let mut tabs = Buttons::default();
        for &mode in Mode::VARIANTS {
            let name = self.skin.say(&self.modes.own.title_of(mode));
            let style = match mode == self.modes.current() {
                true => theme.chip(theme.accent),
                false => theme.dim(),
            };
            tabs.push(Span::styled(format!(" {name} "), style), Action::Mode(mode));
        }
        let [bar, title] = Layout::vertical([Length(1); 2]).areas(area);
        tabs.render(bar, buf, hotspots);
        fitted(self.title(title.width)).render(title, buf);
    }

    fn tab(&self, number: &str, mode: Mode, header_width: u16) -> Line<'static> {
        let theme = &self.skin.theme;
        let name = self.skin.say(&self.modes.own.title_of(mode));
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
        let in_full = self.facts(true).join(" · ");
        let facts = self.facts(false);
        let title = |name: &'static str, facts: String| {
            Span::styled(name, theme.bold(theme.accent)) + Span::styled(facts, theme.plain())
        };
        let mut titles = vec![
            title("♛ queens  ", in_full.clone()),
            title("♛ queens  ", facts.join(" · ")),
            title("♛ ", facts.join(" · ")),
        ];
        let activities = self.modes.activities();
        let is_faulty = activities
            .stage()
            .is_some_and(|it| it.run().profile().is_faulty);
        let bug = activities.setup().bug().filter(|_| is_faulty).map(name_of);
        for count in (0..=facts.len()).rev() {
            // A planted bug matters more than the size.
            if let Some(bug) = bug.filter(|_| count == 1 && facts.len() > 1) {
                titles.push(title("♛ ", format!("{} {bug}", facts[0])));
                titles.push(title("♛ ", bug.to_owned()));
            }
            titles.push(title("♛ ", facts[..count].join(" ")));
        }
        first_fitting(room, titles)
    }

    /// What is on screen, most important first. In full, the program has its translated name too.
    fn facts(&self, in_full: bool) -> Vec<String> {
        let activities = self.modes.activities();
        if self.modes.lists_lessons() {
            return Vec::new();
        }
        if let Active::Debug(debug) = activities.active() {
            let name = printable(&debug.film.examination.source().name());
            return [name]
                .into_iter()
                .chain(formula(debug.stage.labels))
                .collect();
        }
        let say = |message: Message| self.skin.say(&message);
        let setup = activities.setup();
        let mut facts = vec![size(activities.n())];
        if let Some(stage) = activities.stage() {
            let profile = stage.run().profile();
            facts.push(match (profile.is_faulty, in_full) {
                (true, _) => say(msg!(status.bug, name = profile.name.as_str())),
                (false, true) => say(msg!(status.algorithm, title = profile.title.clone())),
                (false, false) => profile.name.clone(),
            });
            facts.extend(formula(stage.labels));
        }
        if setup.stops_at_first() && activities.current() != Mode::Try {
            facts.push(say(msg!(status.first)));
        }
        if activities.player().is_some() && setup.axis() == Axis::Column {
            facts.push(say(msg!(status.by_column)));
        }
        match activities.active() {
            Active::Try(mode) => facts.extend(formula(mode.labels)),
            Active::Compare(mode) if mode.keeps_place => facts.push(say(msg!(compare.same_place))),
            Active::Compare(_) => facts.push(say(msg!(compare.same_step))),
            Active::Watch(_) | Active::Debug(_) | Active::Predict(_) | Active::Gallery(_) => {}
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
    pub app: &'a App,
}

impl StatefulWidget for Footer<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let gap = if area.width >= ROOMY_WIDTH { 3 } else { 2 };
        let keymap = self.app.modes.keymap();
        let group = |hint: Hint| self.group(&hint, &keymap, gap);
        let constant = hints::constant(self.app.modes.front_end);
        let constant: Vec<Buttons> = constant.into_iter().filter_map(group).collect();
        let reserved: u16 = constant.iter().map(Buttons::width).sum();
        // The last hint needs no gap after it.
        let mut room = (area.width + gap).saturating_sub(reserved);
        let mut row = Buttons::default();
        for buttons in hints::ranked(self.app).into_iter().filter_map(group) {
            if let Some(left) = room.checked_sub(buttons.width()) {
                room = left;
                row.append(buttons);
            }
        }
        for buttons in constant {
            row.append(buttons);
        }
        row.render(area, buf, hotspots);
    }
}

impl Footer<'_> {
    /// A button for each key, and one for the caption. Nothing, if a lesson has taken a key.
    fn group(&self, hint: &Hint, keymap: &Keymap, gap: u16) -> Option<Buttons> {
        let theme = &self.skin.theme;
        let mut buttons = Buttons::default();
        for (label, action) in hint.keys(keymap, self.skin.lang)? {
            buttons.push(Span::styled(label, theme.bold(theme.accent)), action);
        }
        let caption = Span::styled(format!(" {}", self.skin.say(&hint.caption)), theme.dim());
        buttons.push(caption + Span::raw(" ".repeat(gap.into())), hint.action());
        Some(buttons)
    }
}
