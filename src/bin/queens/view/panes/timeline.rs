//! The row that says how far the search is: its step, a bar over the whole, and what it has found.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::playback::Player;
use crate::app::{Action, Hotspots};
use crate::text::msg;
use crate::text::numbers::{estimated, grouped};
use crate::view::fit::{first_fitting, fitted, width};
use crate::view::place::put;
use crate::view::skin::Skin;

/// How dense the solutions are, from none to the most.
const DENSITIES: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];
/// A shorter bar says nothing.
const SHORTEST_BAR: u16 = 10;

pub struct Timeline<'a> {
    pub skin: &'a Skin,
    pub player: &'a Player,
    /// Whether the bar shows where the solutions are.
    pub marks_solutions: bool,
}

impl StatefulWidget for Timeline<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let now = self.player.run().counters();
        let step = self.step(now.steps, area.width);
        // Before the first step there is nothing to tell, and the total would give the answer away.
        if now.steps == 0 && !self.marks_solutions {
            return fitted(step).render(area, buf);
        }
        // Room for both texts at their longest, so that the bar keeps its length.
        let totals = self.player.survey.totals.unwrap_or(now);
        let left = width(&self.step(totals.steps, area.width)).max(width(&step));
        let room = area.width.saturating_sub(left + 2);
        let status = self.status(now.solutions, room);
        let right = width(&self.status(totals.solutions, room)).max(width(&status));
        let [text, bar, end] =
            Layout::horizontal([Length(left), Fill(1), Length(right)]).areas(area);
        fitted(step).render(text, buf);
        fitted(status.right_aligned()).render(end, buf);
        hotspots.add(end, Action::PlayPause);
        let bar = bar.inner(Margin::new(2, 0));
        if let Some(steps) = self
            .player
            .survey
            .steps()
            .filter(|_| bar.width >= SHORTEST_BAR)
        {
            self.render_bar(steps, bar, buf);
            hotspots.timeline = Some(bar);
        }
    }
}

impl Timeline<'_> {
    fn step(&self, step: u128, room: u16) -> Line<'static> {
        let total = self.player.survey.describe_steps();
        let of_total = total.map(|total| self.skin.say(&msg!(counter.step, step, total)));
        let shorter = [
            self.skin.say(&msg!(counter.bare_step, step)),
            estimated(step as f64),
        ];
        let texts = of_total.into_iter().chain(shorter);
        first_fitting(
            room,
            texts.map(|text| Span::styled(text, self.skin.theme.plain())),
        )
    }

    /// What has been found, and while it plays how fast.
    fn status(&self, count: u128, room: u16) -> Line<'static> {
        let Self { skin, player, .. } = *self;
        let theme = &skin.theme;
        let name = if player.run().profile().is_faulty {
            msg!(counter.boards)
        } else {
            msg!(counter.solutions)
        };
        // The total of a program that errs or stops early would be taken for the board's.
        let profile = player.run().profile();
        let finds_all = !profile.is_faulty && !profile.stops_at_first;
        let value = match player.survey.totals.filter(|_| finds_all) {
            Some(totals) => skin.say(&msg!(counter.of, count, total = totals.solutions)),
            None => grouped(count),
        };
        let mut found = Line::default();
        if self.marks_solutions && player.survey.totals.is_some() {
            let sign = if player.survey.is_dense() {
                "▄ "
            } else {
                "★ "
            };
            found += Span::styled(sign, theme.ink(theme.success));
        }
        found += Span::styled(skin.say(&name) + " ", theme.dim());
        found += Span::styled(value, theme.plain());
        if !profile.has_board {
            found = Line::default();
        }
        let mut texts = vec![found.clone(), Line::default()];
        if player.is_playing() {
            let playing = msg!(status.playing, speed = player.pace.describe());
            let playing = skin.span(&playing, theme.bold(theme.success));
            texts.insert(0, found + Span::raw("   ") + playing);
        }
        first_fitting(room, texts)
    }

    /// The first cell stands for step 0 and the last for the last step, and each for the steps that
    /// are nearest to it.
    fn render_bar(&self, steps: f64, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let survey = &self.player.survey;
        let last = area.width - 1;
        let steps_per_cell = steps / f64::from(last);
        let found_before = |x: u16| survey.solutions_by((f64::from(x) - 0.5) * steps_per_cell);
        let found_in = |x: u16| found_before(x + 1) - found_before(x);
        let most = (0..=last).map(found_in).fold(0.0, f64::max);
        let here = self.player.run().steps() as f64 / steps_per_cell;
        let here = (here.round() as u16).min(last);
        for x in 0..=last {
            let (symbol, style) = match found_in(x) {
                found if found > 0.0 && self.marks_solutions => {
                    (self.mark(found / most), theme.ink(theme.success))
                }
                _ if x < here => ('━', theme.ink(theme.accent)),
                _ if survey.totals.is_none() => ('┄', theme.ghost()),
                _ => ('─', theme.ghost()),
            };
            put(buf, area, (x, 0), symbol, style);
        }
        put(buf, area, (here, 0), '●', theme.bold(theme.accent));
    }

    /// For a cell with this share of the most solutions that any has.
    fn mark(&self, share: f64) -> char {
        if !self.player.survey.is_dense() {
            return '★';
        }
        let top = DENSITIES.len() - 1;
        DENSITIES[((top as f64 * share).ceil() as usize).min(top)]
    }
}
