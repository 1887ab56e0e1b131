//! Debug: how the program was read, its stage, the verdict or the narration, and the timeline.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use crate::app::modes::Debug;
use crate::app::{Action, Hotspots};
use crate::debug::{OutputLine, Unrun, Verdict, wording};
use crate::text::{msg, printable};
use crate::view::desk::Desk;
use crate::view::fit::{first_fitting, fitted, height, width};
use crate::view::panes::{CounterRow, NarrationPane, Notice, OutputPane, PaneFrame, Timeline};
use crate::view::place::past;
use crate::view::skin::{ROOMY_HEIGHT, ROOMY_WIDTH, Skin, prose};
use crate::view::stage::StageView;

/// A lower screen has only the stage and the words.
const HEIGHT_FOR_STRIPS: u16 = 12;
const USUAL_WORDS: u16 = 5;
const EDIT_MARGIN: usize = 8;
const MOST_OUTPUT_LINES: usize = 200;

pub struct DebugScreen<'a> {
    pub skin: &'a Skin,
    pub mode: &'a Debug,
}

struct Areas {
    reading: Rect,
    stage: Rect,
    words: Rect,
    counters: Rect,
    timeline: Rect,
}

impl StatefulWidget for DebugScreen<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { skin, mode } = self;
        if let Some(unrun) = &mode.unrun {
            return self.render_unrun(unrun, area, buf);
        }
        let player = &mode.stage.player;
        let areas = self.areas(area);
        self.render_reading(areas.reading, buf, hotspots);
        CounterRow { skin, player }.render(areas.counters, buf);
        let timeline = Timeline {
            skin,
            player,
            marks_solutions: mode.stage.shows_counters,
        };
        timeline.render(areas.timeline, buf, hotspots);
        let words = self.notice().render_below(areas.words, buf);
        fitted(self.words(words.width, words.height)).render(words, buf);

        let lines = self.output();
        let stage = self.stage(&lines);
        if let Some(area) = stage.floorplan(areas.stage).output {
            let lines = &lines;
            OutputPane { skin, lines }.render(area, buf);
        }
        stage.render(areas.stage, buf, hotspots);
    }
}

impl<'a> DebugScreen<'a> {
    /// The stage, and its part of `area`.
    pub fn staged(&self, area: Rect) -> (StageView<'a>, Rect) {
        (self.stage(&self.output()), self.areas(area).stage)
    }

    fn output(&self) -> Vec<OutputLine> {
        self.mode.film.output(self.mode.step(), MOST_OUTPUT_LINES)
    }

    fn stage(&self, output: &[OutputLine]) -> StageView<'a> {
        let Self { skin, mode } = *self;
        let film = &mode.film;
        let is_at_fault =
            mode.is_at_verdict() && mode.fault().is_some_and(|it| it.flaw.is_in_output());
        let is_about_output = is_at_fault || (mode.step() == film.last && !output.is_empty());
        let mut view = StageView::new(skin, &mode.stage, mode.stage.run().snapshot(skin.base));
        view.desk = Some(Desk {
            file_name: film.examination.source().name(),
            search: film.search().map(|search| search.function.clone()),
            suspect_line: mode.suspect_line(),
            output_lines: output.len() as u16,
            enlarges_output: mode.enlarges_output != is_about_output,
        });
        if let Some(square) = film.tested_square(mode.step()) {
            view.set_cursor(square);
        }
        view
    }

    fn notice(&self) -> Notice<'a> {
        Notice::of(self.skin, &self.mode.stage.player).or(self.mode.invitation())
    }

    fn areas(&self, area: Rect) -> Areas {
        let screen = self.skin.screen;
        let strip = u16::from(screen.height >= HEIGHT_FOR_STRIPS);
        let usual = USUAL_WORDS + 2 * u16::from(screen.height >= ROOMY_HEIGHT);
        let briefest = self.narrated(area.width, 1).len() + self.edit().len();
        let needed = briefest as u16 + self.notice().height(area);
        let words = usual.max(needed).min(area.height / 2);
        let counters = strip * u16::from(self.mode.stage.shows_counters);
        let rows = [
            Length(strip),
            Fill(1),
            Length(words),
            Length(counters),
            Length(strip),
        ];
        let [reading, stage, words, counters, timeline] = Layout::vertical(rows).areas(area);
        Areas {
            reading,
            stage,
            words,
            counters,
            timeline,
        }
    }

    /// The narration. Of the hints at a fault, only the latest few.
    fn narrated(&self, room: u16, hints: usize) -> Vec<Line<'static>> {
        let mut narration = self.mode.narration();
        if !self.mode.is_at_verdict() {
            return NarrationPane::new(self.skin, narration).lines(room, USUAL_WORDS - 1);
        }
        if self.mode.fault().is_some() {
            let earlier = narration.remarks.len().saturating_sub(hints);
            narration.remarks.drain(..earlier);
        }
        NarrationPane::new(self.skin, narration).lines(room, u16::MAX)
    }

    fn words(&self, room: u16, rows: u16) -> Vec<Line<'static>> {
        let with_hints = |count: usize| [self.narrated(room, count), self.edit()].concat();
        let in_full = with_hints(usize::MAX);
        if in_full.len() <= rows.into() {
            in_full
        } else {
            with_hints(1)
        }
    }

    /// The lines that an edit takes away and adds, without the indentation that they share.
    fn edit(&self) -> Vec<Line<'static>> {
        let theme = &self.skin.theme;
        let differences = self.mode.shown_edit().map(|edit| edit.differences());
        let is_roomy = self.skin.screen.width > ROOMY_WIDTH;
        let margin = " ".repeat(if is_roomy { EDIT_MARGIN } else { 0 });
        let mut lines = Vec::new();
        for difference in differences.unwrap_or_default() {
            let style = match difference.removed {
                Some(_) => theme.ink(theme.danger),
                None => theme.bold(theme.success),
            };
            lines.push(Span::styled(format!("{margin}{difference}"), style).into());
        }
        lines
    }

    /// How the program was read, and its verdict wherever the words do not have that.
    fn render_reading(&self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { skin, mode } = *self;
        let theme = &skin.theme;
        let (verdict, colour) = match mode.film.verdict() {
            _ if mode.is_at_verdict() => (None, theme.text),
            Verdict::Right(_) => (Some(msg!(debugged.right)), theme.success),
            Verdict::Unsure(_) => (Some(msg!(debugged.unsure)), theme.text),
            Verdict::Wrong(_) => (
                Some(msg!(debugged.wrong_at, step = mode.film.opening())),
                theme.danger,
            ),
        };
        let verdict = Line::from_iter(verdict.map(|it| skin.span(&it, theme.bold(colour))));
        let columns = Layout::horizontal([Fill(1), Length(width(&verdict))]).spacing(1);
        let [left, right] = columns.areas(area);
        let reading = wording::reading(&mode.film.examination);
        let in_full = mode
            .film
            .search()
            .map(|_| msg!(report.read, reading = reading.clone()));
        let readings = in_full.into_iter().chain([reading]);
        let readings = readings.map(|reading| skin.span(&reading, theme.dim()));
        fitted(first_fitting(left.width, readings)).render(left, buf);
        fitted(verdict).render(right, buf);
        hotspots.add(right, Action::Verdict);
    }

    fn render_unrun(&self, unrun: &Unrun, area: Rect, buf: &mut Buffer) {
        let skin = self.skin;
        let theme = &skin.theme;
        let area = Notice::saying(skin, Some(msg!(debugged.try_again))).render_below(area, buf);
        let title = printable(&self.mode.film.examination.source().name());
        PaneFrame::titled(skin, title).leading(true).open(area, buf);
        let inside = PaneFrame::padded(area);
        let reason = skin.prose(&unrun.reason, inside.width, theme.bold(theme.danger));
        let below = past(inside, 0, height(&reason) + 1);
        fitted(reason).render(inside, buf);
        let mut details = Text::default();
        for line in unrun.details.iter().map(|line| printable(line)) {
            // Wrapping drops the blanks by which a compiler points at a column.
            if line.width() > inside.width.into() {
                details.extend(prose(&line, inside.width, Style::new()));
            } else {
                details.push_line(line);
            }
        }
        fitted(details).render(below, buf);
    }
}
