//! The bar over the whole search, and the counters under it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::playback::Player;
use crate::app::{Action, Hotspots};
use crate::text::numbers::{estimated, grouped};
use crate::text::{Message, msg};
use crate::view::fit::{first_fitting, fitted};
use crate::view::place::put;
use crate::view::skin::{ROOMY_WIDTH, Skin};

/// How dense the solutions are, from none to the most.
const DENSITIES: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];

pub struct Timeline<'a> {
    pub skin: &'a Skin,
    pub player: &'a Player,
}

impl StatefulWidget for Timeline<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        // Room for the status at its longest, so that the bar keeps its length.
        let status_width = match area.width {
            ROOMY_WIDTH.. => 30,
            50.. => 22,
            _ => 2,
        };
        let [bar, status] = Layout::horizontal([Fill(1), Length(status_width)]).areas(area);
        let text = self.status(status.width.saturating_sub(1));
        fitted(text.right_aligned()).render(status, buf);
        hotspots.add(status, Action::PlayPause);
        if !bar.is_empty() {
            self.render_bar(bar, buf);
            hotspots.timeline = Some(bar);
        }
    }
}

impl Timeline<'_> {
    fn status(&self, room: u16) -> Line<'static> {
        let theme = &self.skin.theme;
        let (sign, word, style) = if self.player.is_playing() {
            ('▶', msg!(status.playing), theme.bold(theme.success))
        } else {
            ('‖', msg!(status.paused), theme.dim())
        };
        let word = self.skin.say(&word);
        let speed = self.skin.say(&self.player.pace.describe());
        let texts = [
            format!("{sign} {word} · {speed}"),
            format!("{sign} {speed}"),
            sign.to_string(),
        ];
        first_fitting(room, texts.map(|text| Span::styled(text, style)))
    }

    /// The first cell stands for step 0 and the last for the last step, and each for the steps that
    /// are nearest to it.
    fn render_bar(&self, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let survey = &self.player.survey;
        let last = area.width - 1;
        let steps_per_cell = survey.steps() / f64::from(last.max(1));
        let found_before = |x: u16| survey.solutions_by((f64::from(x) - 0.5) * steps_per_cell);
        let found_in = |x: u16| found_before(x + 1) - found_before(x);
        let most = (0..=last).map(found_in).fold(0.0, f64::max);
        let here = self.player.run().steps() as f64 / steps_per_cell;
        let here = (here.round() as u16).min(last);
        for x in 0..=last {
            let found = found_in(x);
            let style = if found > 0.0 {
                theme.ink(theme.success)
            } else if x <= here {
                theme.ink(theme.accent)
            } else {
                theme.ghost()
            };
            put(buf, area, (x, 0), self.symbol(found, most), style);
        }
        put(buf, area, (here, 0), '●', theme.bold(theme.accent));
    }

    fn symbol(&self, found: f64, most: f64) -> char {
        let survey = &self.player.survey;
        let top = DENSITIES.len() - 1;
        if survey.totals.is_none() {
            '┄'
        } else if survey.is_dense() && most > 0.0 {
            let level = (top as f64 * found / most).ceil();
            DENSITIES[(level as usize).min(top)]
        } else if found == 0.0 {
            '─'
        } else {
            '┴'
        }
    }
}

pub struct CounterRow<'a> {
    pub skin: &'a Skin,
    pub player: &'a Player,
}

struct Counter {
    /// When room is short, the highest rank goes first.
    rank: usize,
    name: Message,
    value: String,
}

impl Widget for CounterRow<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let strong = self.skin.theme.strong();
        let survey = &self.player.survey;
        let step = self.player.run().steps();
        let total = survey.describe_steps();
        let of_total = self.skin.span(&msg!(counter.step, step, total), strong);
        let bare = self.skin.span(&msg!(counter.bare_step, step), strong);
        let counters = self.counters();
        let line = |step: &Span<'static>, ranks: usize, gap: usize| {
            let mut line = Line::from(step.clone());
            for counter in counters.iter().filter(|counter| counter.rank < ranks) {
                line.extend(self.spans(counter, gap));
            }
            line
        };
        let mut lines = vec![
            line(&of_total, 5, 4),
            line(&of_total, 4, 3),
            line(&of_total, 4, 2),
        ];
        // A total that is only an estimate is worth more than a counter, as the bar rests on it.
        if survey.totals.is_some() {
            lines.push(line(&bare, 4, 2));
        }
        lines.extend([3, 2, 1].map(|ranks| line(&of_total, ranks, 2)));
        lines.extend([1, 0].map(|ranks| line(&bare, ranks, 2)));
        lines.push(Span::styled(estimated(step as f64), strong).into());
        fitted(first_fitting(area.width, lines)).render(area, buf);
    }
}

impl CounterRow<'_> {
    /// In the order they are shown.
    fn counters(&self) -> [Counter; 5] {
        let run = self.player.run();
        let now = run.counters();
        let boards = if run.profile().is_faulty {
            msg!(counter.boards)
        } else {
            msg!(counter.solutions)
        };
        let count = now.solutions;
        let found = match self.player.survey.totals {
            Some(totals) => self
                .skin
                .say(&msg!(counter.of, count, total = totals.solutions)),
            None => grouped(count),
        };
        let counter = |rank: usize, name: Message, value: String| Counter { rank, name, value };
        [
            counter(4, msg!(counter.calls), grouped(now.calls)),
            counter(2, msg!(counter.tests), grouped(now.tests)),
            counter(3, msg!(counter.placed), grouped(now.placed)),
            counter(1, msg!(counter.backtracks), grouped(now.backtracks)),
            counter(0, boards, found),
        ]
    }

    fn spans(&self, counter: &Counter, gap: usize) -> [Span<'static>; 2] {
        let theme = &self.skin.theme;
        let name = format!("{:gap$}{} ", "", self.skin.say(&counter.name));
        [
            Span::styled(name, theme.dim()),
            Span::styled(counter.value.clone(), theme.plain()),
        ]
    }
}
