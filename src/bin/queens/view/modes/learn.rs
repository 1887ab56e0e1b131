//! Learn: the list of lessons, or a stop with its live position.

use queens::Event;
use ratatui::layout::Rect;

use crate::app::Action;
use crate::app::learn::{Learn, Reading};
use crate::model::scene::Scene;
use crate::text::lesson::Question;
use crate::text::narration::{Narration, Tone};
use crate::text::wrap::wrap;
use crate::text::{Pane, msg};
use crate::view::canvas::{Canvas, span};
use crate::view::layout::{
    centred, from_column, from_row, part, row, take_bottom, take_top, window,
};
use crate::view::panes::narration;
use crate::view::stage::Stage;

/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 110;

pub fn draw(canvas: &mut Canvas, learn: &Learn, mut area: Rect) {
    match &learn.reading {
        Some(reading) => draw_stop(canvas, learn, reading, area),
        None => {
            narration::draw_notice(canvas, &mut area, None);
            draw_list(canvas, learn, area);
        }
    }
}

fn draw_list(canvas: &mut Canvas, learn: &Learn, area: Rect) {
    let (theme, count) = (canvas.theme, learn.lessons.len());
    let pitch = if usize::from(area.height) >= 2 * count + 4 {
        2
    } else {
        1
    };
    let area = canvas.title(
        centred(area, 68, count as u16 * pitch + 3),
        "pane.lessons",
        &[],
        false,
    );
    let is_all_done = learn.progress.iter().all(|&(_, is_finished)| is_finished);
    let welcome = canvas.word(if is_all_done {
        "learn.all_done"
    } else {
        "learn.welcome"
    });
    let area = from_row(canvas.paragraph(area, &welcome, theme.dim()), 1);
    for (slot, index) in (0..).zip(window(
        count,
        area.height.div_ceil(pitch).into(),
        learn.selected,
    )) {
        let (lesson, (stop, is_finished), place) = (
            &learn.lessons[index],
            learn.progress[index],
            row(area, slot * pitch),
        );
        let (sign, style) = if index == learn.selected {
            ('▸', theme.chip(theme.accent))
        } else {
            (' ', theme.ink(theme.text))
        };
        let progress = match stop {
            _ if is_finished => msg!("learn.finished"),
            0 => msg!("learn.stops", stops = lesson.stops.len()),
            _ => msg!("learn.at_stop", stop = stop + 1, stops = lesson.stops.len()),
        };
        canvas.fill(place, ' ', style);
        canvas.text(
            place,
            &format!(
                " {sign} {}. {}",
                index + 1,
                lesson.title.get(canvas.preferences.lang)
            ),
            style,
        );
        let aside = if index == learn.selected {
            style
        } else if is_finished {
            theme.ink(theme.success)
        } else {
            theme.dim()
        };
        canvas.write_right(
            place,
            &[span(format!(" {} ", canvas.say(&progress)), aside)],
        );
        canvas.on_click(place, Action::Pick(index));
    }
}

fn draw_stop(canvas: &mut Canvas, learn: &Learn, reading: &Reading, mut area: Rect) {
    let (theme, lang, stop, player) = (
        canvas.theme,
        canvas.preferences.lang,
        learn.stop(),
        &reading.bench.player,
    );
    let width = area.width.min(WIDEST_TEXT).saturating_sub(2);
    let lines = |text: &str| wrap(text, width.into()).len() as u16;
    // The question and its answer get the same room, so that the board keeps its size.
    let question_rows = stop.question.as_ref().map_or(0, |question| {
        let answer = 1 + question.why.as_ref().map_or(0, |why| lines(why.get(lang)));
        lines(question.ask.get(lang)) + answer.max(question.choices.len() as u16)
    });
    let rows = (1 + (lines(stop.text.get(lang)) + question_rows).max(3))
        .min(area.height.saturating_sub(5));
    let mut panel = take_bottom(&mut area, rows);

    let top = take_top(&mut panel, 1);
    let place = canvas.say(&msg!(
        "learn.at_stop",
        stop = learn.stop_index() + 1,
        stops = learn.lesson().stops.len()
    ));
    canvas.fill(top, '─', theme.ink(theme.accent));
    canvas.text(
        from_column(top, 1),
        &format!(" {} ", learn.lesson().title.get(lang)),
        theme.bold(theme.accent),
    );
    canvas.write_right(
        top,
        &[
            span(format!(" {place} "), theme.bold(theme.accent)),
            span("─", theme.ink(theme.accent)),
        ],
    );
    let mut panel = part(panel, 1, 0, width, panel.height);
    let question_area = take_bottom(&mut panel, question_rows);
    canvas.paragraph(panel, stop.text.get(lang), theme.ink(theme.text));
    stop.question
        .iter()
        .for_each(|question| draw_question(canvas, question_area, question, reading));

    // While a question is open, the narration of its moment could give the answer away.
    let conceals = learn.is_asking() && !reading.has_strayed();
    let rows = if area.height >= 24 { 3 } else { 1 };
    let mut words = super::take_footer(canvas, &mut area, rows);
    if canvas.notice.is_some() || player.jump().is_some() {
        narration::draw_notice(canvas, &mut words, Some(player));
    } else if reading.has_strayed() && words.height > 1 {
        canvas.text(
            from_column(take_bottom(&mut words, 1), 1),
            &canvas.word("learn.strayed"),
            theme.ink(theme.accent),
        );
    }
    if !conceals && player.moment().running().is_some() {
        narration::draw(canvas, words, &Narration::of(player.moment()));
    }
    let moment = player.moment();
    let is_solution = moment
        .running()
        .is_some_and(|frame| frame.event == Event::Solution)
        && moment.search().bug().is_none();
    let scene = match () {
        // Shown alone, a solution is the subject, and the way to it would only distract.
        () if is_solution && reading.bench.zoomed => {
            Scene::of_solution(moment.search(), &moment.queens())
        }
        () if conceals => Scene::without_threats(moment),
        () => Scene::of(moment),
    };
    let conceals = conceals && !matches!(reading.bench.focus, Pane::Data | Pane::Tree);
    Stage {
        conceals,
        ..Stage::new(&reading.bench, &scene)
    }
    .draw(canvas, area);
}

fn draw_question(canvas: &mut Canvas, area: Rect, question: &Question, reading: &Reading) {
    let (theme, lang) = (canvas.theme, canvas.preferences.lang);
    let area = canvas.paragraph(area, question.ask.get(lang), theme.bold(theme.text));
    let Some(answered) = reading.answered else {
        let choices: Vec<String> = question
            .choices
            .iter()
            .map(|choice| choice.get(lang).to_owned())
            .collect();
        return super::draw_choices(canvas, area, &choices, reading.cursor);
    };
    let (tone, badge) = match answered {
        None => (Tone::Neutral, "badge.answer"),
        Some(choice) if choice == question.answer => (Tone::Success, "badge.right"),
        Some(_) => (Tone::Reject, "badge.wrong"),
    };
    let truth = question.choices[question.answer].get(lang);
    let truth = if tone == Tone::Reject {
        canvas.say(&msg!("ask.truth", truth))
    } else {
        truth.to_owned()
    };
    canvas.write(
        area,
        &[
            span(
                format!(" {} ", canvas.word(badge)),
                theme.chip(theme.tone(tone)),
            ),
            span(format!(" {truth}"), theme.bold(theme.text)),
        ],
    );
    question.why.iter().for_each(|why| {
        _ = canvas.paragraph(from_row(area, 1), why.get(lang), theme.ink(theme.text))
    });
}
