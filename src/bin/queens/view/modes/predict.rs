//! Predict: the stage without its hints, a question, and the score.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};
use strum::{EnumCount, VariantArray};
use unicode_width::UnicodeWidthStr;

use super::footer;
use crate::app::modes::{Guess, Predict, Question, Score, Topic};
use crate::app::{Action, Hotspots};
use crate::text::msg;
use crate::view::fit::fitted;
use crate::view::panes::{Buttons, Choices, NarrationPane, Notice, PaneFrame};
use crate::view::place::{past, window};
use crate::view::skin::Skin;
use crate::view::stage::StageView;

/// The question, three choices and the score so far.
const WORDS_HEIGHT: u16 = 5;

pub struct PredictScreen<'a> {
    pub skin: &'a Skin,
    pub mode: &'a Predict,
}

impl StatefulWidget for PredictScreen<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { skin, mode } = self;
        let [body, words] = footer::split(skin, area, WORDS_HEIGHT);
        let status_rows = u16::from(words.height == WORDS_HEIGHT);
        let [mut words, status] = Layout::vertical([Fill(1), Length(status_rows)]).areas(words);
        self.render_status(status, buf);
        if let Some(question) = mode.asked() {
            words = self.render_guesses(question, words, buf, hotspots);
        }
        let narration = mode.narration();
        NarrationPane { skin, narration }.render(words, buf);
        let stage = self.stage();
        self.render_scores(stage.floorplan(body).note, buf);
        stage.render(body, buf, hotspots);
    }
}

impl PredictScreen<'_> {
    pub fn call_sizes(&self, area: Rect) -> Vec<Vec<usize>> {
        let [body, _] = footer::split(self.skin, area, WORDS_HEIGHT);
        self.stage().call_sizes(body)
    }

    fn stage(&self) -> StageView<'_> {
        let mut stage = StageView::new(self.skin, &self.mode.stage, self.mode.snapshot());
        stage.note_height = 1 + Topic::COUNT as u16;
        if let Some(question) = self.mode.asked() {
            stage.conceals = true;
            if let Guess::Choice(choice) = question.guesses[self.mode.cursor] {
                stage.set_cursor(question.square(choice));
            }
        }
        stage
    }

    fn render_status(&self, area: Rect, buf: &mut Buffer) {
        let notice = Notice::new(self.skin);
        if notice.is_empty() {
            let step = self.mode.stage.run().steps();
            let Score { right, asked } = self.mode.scores.total();
            let status = msg!(score.status, step, right, asked);
            fitted(self.skin.span(&status, self.skin.theme.dim())).render(area, buf);
        } else {
            notice.render_below(area, buf);
        }
    }

    /// Draws them on the last rows of `area`, and returns those above.
    fn render_guesses(
        &self,
        question: &Question,
        area: Rect,
        buf: &mut Buffer,
        hotspots: &mut Hotspots,
    ) -> Rect {
        let split = |rows: u16| Layout::vertical([Fill(1), Length(rows)]).areas(area);
        if question.topic == Topic::Square {
            let [above, row] = split(1);
            self.render_squares(question, row, buf, hotspots);
            return above;
        }
        let describe = |&guess: &Guess| self.skin.say(&question.describe(guess));
        let choices = Choices {
            skin: self.skin,
            choices: question.guesses.iter().map(describe).collect(),
            cursor: self.mode.cursor,
        };
        let count = question.guesses.len() as u16;
        let [above, rows] = split(count.min(area.height.saturating_sub(1)));
        choices.render(rows, buf, hotspots);
        above
    }

    /// The row's squares as numbers side by side, and "nowhere" after them.
    fn render_squares(
        &self,
        question: &Question,
        row: Rect,
        buf: &mut Buffer,
        spots: &mut Hotspots,
    ) {
        let theme = &self.skin.theme;
        let cursor = self.mode.cursor;
        let n = question.moment.profile().n();
        let heading = msg!(guess.heading, choice = question.axis().across());
        let heading = self.skin.span(&heading, theme.dim());
        let rest = past(row, 1 + heading.width() as u16, 0);
        fitted(heading).render(past(row, 1, 0), buf);

        let mut buttons = Buttons::default();
        let mut add = |index: usize, label: String| {
            let chip = if index == cursor {
                Span::styled(format!("[{label}]"), theme.chip(theme.accent))
            } else {
                Span::styled(format!(" {label} "), theme.plain())
            };
            buttons.push(chip, Action::Pick(index));
        };
        let nowhere = self.skin.say(&msg!(guess.nowhere_short));
        let room = usize::from(rest.width).saturating_sub(nowhere.width() + 3);
        let chip_width = if n > 10 { 4 } else { 3 };
        for choice in window(n, room / chip_width, cursor.min(n - 1)) {
            add(choice, choice.to_string());
        }
        add(n, nowhere);
        buttons.render(rest, buf, spots);
    }

    fn render_scores(&self, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let area = PaneFrame::new(self.skin, msg!(pane.score)).open(area, buf);
        for (row, &topic) in area.rows().zip(Topic::VARIANTS) {
            let Score { right, asked } = self.mode.scores.of(topic);
            let score = Span::styled(format!("{right} / {asked}"), theme.strong());
            fitted(self.skin.span(&topic.title(), theme.dim())).render(row, buf);
            fitted(score.into_right_aligned_line()).render(row, buf);
        }
    }
}
