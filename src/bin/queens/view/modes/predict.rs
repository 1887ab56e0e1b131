//! Predict: the stage without its hints, a question, and the score.

use ratatui::layout::Rect;

use crate::app::Action;
use crate::app::predict::{Phase, Predict, Score};
use crate::app::question::{Guess, Kind, Question};
use crate::text::{Named, msg, searches};
use crate::view::canvas::{Canvas, span, width};
use crate::view::layout::{from_column, from_row, row, take_bottom, take_left, take_top, window};
use crate::view::panes::narration;
use crate::view::stage::Stage;

pub fn draw(canvas: &mut Canvas, predict: &Predict, mut area: Rect) {
    let mut footer = super::take_footer(canvas, &mut area, 5);
    let (theme, asked) = (
        canvas.theme,
        predict
            .question
            .as_ref()
            .filter(|_| predict.phase == Phase::Asking),
    );
    let total = predict
        .scores
        .iter()
        .fold(Score::default(), |total, score| Score {
            right: total.right + score.right,
            asked: total.asked + score.asked,
        });
    let step = predict.bench.player.moment().counters().steps;
    let status = canvas.say(&msg!(
        "score.status",
        step,
        right = total.right,
        asked = total.asked
    ));
    let has_status = footer.height > 4;
    let mut last_row = take_bottom(&mut footer, has_status.into());
    if canvas.notice.is_some() {
        narration::draw_notice(canvas, &mut last_row, None);
    } else {
        canvas.text(last_row, &status, theme.dim());
    }
    match asked {
        Some(question) if question.kind == Kind::Square => draw_squares(
            canvas,
            take_bottom(&mut footer, 1),
            question,
            predict.cursor,
        ),
        Some(question) => {
            let claims: Vec<String> = question
                .guesses
                .iter()
                .map(|&guess| canvas.say(&question.describe(guess)))
                .collect();
            let rows = footer.height.saturating_sub(1).min(3);
            super::draw_choices(
                canvas,
                take_bottom(&mut footer, rows),
                &claims,
                predict.cursor,
            );
        }
        None => {}
    }
    narration::draw(canvas, footer, &predict.narration());

    let cursor = asked.and_then(|question| match question.guesses[predict.cursor] {
        Guess::Choice(choice) => Some(question.moment.search().square(question.depth(), choice)),
        _ => None,
    });
    let scores = |canvas: &mut Canvas, area: Rect| draw_scores(canvas, area, &predict.scores);
    Stage {
        cursor,
        conceals: asked.is_some(),
        note: Some(&scores),
        ..Stage::new(&predict.bench, &predict.scene())
    }
    .draw(canvas, area);
}

/// The row's squares as numbers side by side, and "nowhere" after them.
fn draw_squares(canvas: &mut Canvas, area: Rect, question: &Question, cursor: usize) {
    let (theme, search) = (canvas.theme, question.moment.search());
    let mut rest = canvas.text(
        from_column(area, 1),
        &canvas.say(&searches::oriented(msg!("guess.heading"), search)),
        theme.dim(),
    );
    let nowhere = canvas.word("guess.nowhere_short");
    let room = rest
        .width
        .saturating_sub(width(&[span(nowhere.clone(), theme.dim())]) + 3)
        / if search.n() > 10 { 4 } else { 3 };
    let choices = window(search.n(), room.into(), cursor.min(search.n() - 1))
        .map(|choice| (choice, choice.to_string()));
    for (index, label) in choices.chain([(search.n(), nowhere)]) {
        let chip = [if index == cursor {
            span(format!("[{label}]"), theme.chip(theme.accent))
        } else {
            span(format!(" {label} "), theme.ink(theme.text))
        }];
        let place = take_left(&mut rest, width(&chip));
        canvas.write(place, &chip);
        canvas.on_click(place, Action::Pick(index));
    }
}

fn draw_scores(canvas: &mut Canvas, mut area: Rect, scores: &[Score; 3]) -> Rect {
    let theme = canvas.theme;
    let table = canvas.title(take_top(&mut area, 4), "pane.score", &[], false);
    for (y, kind) in (0..).zip(Kind::all()) {
        let Score { right, asked } = scores[kind as usize];
        canvas.text(
            row(table, y),
            &canvas.word(&format!("score.{}", kind.name())),
            theme.dim(),
        );
        canvas.write_right(
            row(table, y),
            &[span(format!("{right} / {asked}"), theme.bold(theme.text))],
        );
    }
    from_row(area, 1)
}
