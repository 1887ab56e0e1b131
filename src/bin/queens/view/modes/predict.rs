//! Predict: the stage without its hints, a question, and how the round is going.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::round::RoundScreen;
use super::rows;
use crate::app::modes::round::QUESTIONS;
use crate::app::modes::{Guess, Predict, Question, Topic, Wording};
use crate::app::{Action, Hotspots};
use crate::text::msg;
use crate::view::fit::fitted;
use crate::view::panes::{Card, NarrationPane, Notice};
use crate::view::skin::Skin;
use crate::view::stage::{Note, StageView};

/// The question and three choices.
const WORDS_HEIGHT: u16 = 4;
/// The same beside the board, where lines are short.
const NOTE_HEIGHT: u16 = 9;
/// The same on an upright screen, where the choices stand apart.
const UPRIGHT_WORDS_HEIGHT: u16 = 11;

#[derive(Clone, Copy)]
pub struct PredictScreen<'a> {
    pub skin: &'a Skin,
    pub mode: &'a Predict,
}

impl StatefulWidget for PredictScreen<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { skin, mode } = self;
        if mode.question.is_none() {
            let area = Notice::new(skin).render_below(area, buf);
            return RoundScreen { skin, mode }.render(area, buf, hotspots);
        }
        let (stage, [body, words, status]) = self.areas(area);
        self.render_status(status, buf);
        self.card(words.width, words.height)
            .render(words, buf, hotspots);
        stage.render(body, buf, hotspots);
    }
}

impl<'a> PredictScreen<'a> {
    /// The stage, and its part of `area`.
    pub fn staged(&self, area: Rect) -> (StageView<'a>, Rect) {
        let (stage, [body, ..]) = self.areas(area);
        (stage, body)
    }

    /// The stage's, the words' and the status row. The words go beside the board where they would
    /// shrink it from below.
    fn areas(&self, area: Rect) -> (StageView<'a>, [Rect; 3]) {
        let has_status = area.height > 2 * WORDS_HEIGHT;
        let [above, status] = Layout::vertical([Fill(1), Length(has_status.into())]).areas(area);
        let mut stage = self.stage();
        let spare = |body: Rect| stage.spare_rows(body);
        if self.skin.is_upright() {
            let rows = UPRIGHT_WORDS_HEIGHT;
            let [body, words] = rows::split(above, rows..=rows, spare);
            return (stage, [body, words, status]);
        }
        let [body, words] = rows::split(above, WORDS_HEIGHT..=WORDS_HEIGHT + 1, spare);
        let under = stage.scale(body);
        let screen = *self;
        stage.note = Some(Note {
            title: msg!(mode.predict),
            card: Box::new(move |width| screen.card(width, NOTE_HEIGHT)),
            rows: Box::new(|_| NOTE_HEIGHT),
        });
        let beside = stage.floorplan(above);
        let has_all = beside.note.is_some() && beside.stack.is_some() && beside.code.is_some();
        if has_all && stage.scale(above) != under {
            return (stage, [above, Rect::default(), status]);
        }
        stage.note = None;
        (stage, [body, words, status])
    }

    fn stage(&self) -> StageView<'a> {
        let Self { skin, mode } = *self;
        let mut stage = StageView::new(skin, &mode.stage, mode.snapshot(skin.base));
        if let Some(question) = mode.asked() {
            stage.conceal();
            if let Guess::Choice(choice) = question.guesses[mode.cursor] {
                stage.set_cursor(question.square(choice));
            }
        }
        stage
    }

    fn render_status(&self, area: Rect, buf: &mut Buffer) {
        let Self { skin, mode } = *self;
        let theme = &skin.theme;
        let notice = Notice::new(skin);
        if !notice.is_empty() {
            notice.render_below(area, buf);
            return;
        }
        let answered = mode.round.results().count();
        let number = (answered + usize::from(mode.is_new_question())).max(1);
        let place = if mode.is_revisiting() {
            msg!(score.revisiting)
        } else {
            msg!(score.question, number, most = QUESTIONS)
        };
        let step = msg!(counter.bare_step, step = mode.stage.run().steps());
        let mut line = skin.span(&place, theme.plain()) + Span::raw("  ");
        for result in mode.round.results() {
            line += match result {
                Some(true) => Span::styled(" ✓", theme.bold(theme.success)),
                Some(false) => Span::styled(" ✗", theme.bold(theme.danger)),
                None => Span::styled(" -", theme.dim()),
            };
        }
        line += Span::raw("   ");
        fitted(line + skin.span(&step, theme.dim())).render(area, buf);
    }

    /// The question with its choices, or else the verdict.
    fn card(&self, width: u16, height: u16) -> Card {
        let Self { skin, mode } = *self;
        let add_guesses = |card: &mut Card| match mode.asked() {
            Some(question) if question.topic == Topic::Square => self.add_squares(question, card),
            Some(question) => {
                let words = Wording::new(question, skin.base);
                let describe = |&guess: &Guess| skin.say(&words.describe(guess));
                let choices: Vec<String> = question.guesses.iter().map(describe).collect();
                card.add_choices(skin, &choices, mode.cursor);
            }
            None => {}
        };
        let mut guesses = Card::new(width);
        add_guesses(&mut guesses);
        let narration = NarrationPane::new(skin, mode.narration(skin.base));
        let mut card = Card::new(width);
        card.add_lines(narration.lines(width, height.saturating_sub(guesses.height())));
        add_guesses(&mut card);
        card
    }

    /// The row's squares as numbers side by side, and "nowhere" after them.
    fn add_squares(&self, question: &Question, card: &mut Card) {
        let Self { skin, mode } = *self;
        let theme = &skin.theme;
        let heading = msg!(guess.heading, choice = question.axis().across());
        card.add_lines([Line::from(" ") + skin.span(&heading, theme.dim())]);
        let button = |(index, guess): (usize, &Guess)| {
            let label = match *guess {
                Guess::Choice(choice) => skin.base.number(choice).to_string(),
                _ => skin.say(&msg!(guess.nowhere_short)),
            };
            let chip = if index == mode.cursor {
                Span::styled(format!("[{label}]"), theme.chip(theme.accent))
            } else {
                Span::styled(format!(" {label} "), theme.bold(theme.accent))
            };
            (chip, Action::Choose(index))
        };
        card.add_buttons(question.guesses.iter().enumerate().map(button));
    }
}
