//! The sentences for each moment of a learner's program.

use super::beats::Beat;
use super::data::assignments;
use super::film::{Film, Moment};
use super::frames::brief;
use super::scene::objections;
use crate::debug::reading::{Fate, Search};
use crate::debug::recording::{StepId, StepKind};
use crate::debug::wording;
use crate::geometry::clashes;
use crate::narration::{Narration, Tone, against, shared_line};
use crate::run::{EventKind, Heed};
use crate::text::board::judge_form;
use crate::text::{Message, msg};

const MOST_ASSIGNMENTS: usize = 3;

impl Film {
    pub fn narration(&self, number: usize) -> Narration {
        self.at(number).narration()
    }
}

impl Moment<'_> {
    pub fn narration(&self) -> Narration {
        let on_board = self.film.search().zip(self.beat.filter(|_| self.is_beat));
        match (self.kind(), self.step) {
            (EventKind::End, _) => Narration::new(
                Tone::Neutral,
                msg!(badge.end),
                wording::ending(&self.film.examination),
            ),
            (_, None) => Narration::new(Tone::Neutral, msg!(badge.start), msg!(told.start)),
            (_, Some(step)) => {
                let of_board = on_board.and_then(|(search, beat)| self.of_beat(search, beat));
                of_board.unwrap_or_else(|| self.of_step(step).with(self.purpose()))
            }
        }
    }

    /// What the line is about on the board.
    fn purpose(&self) -> Option<Message> {
        let search = self.film.search()?;
        if let Some(attempt) = self.undecided() {
            return Some(msg!(
                told.trying,
                square = wording::square(search, attempt.position)
            ));
        }
        let beat = self
            .beat
            .filter(|it| self.is_beat && it.kind == EventKind::Call)?;
        let index = usize::try_from(search.nodes[beat.node].fills).ok()?;
        let is_open = index < search.n && search.goes_by_line;
        is_open.then(|| {
            msg!(
                told.fills,
                axis = search.axis,
                index = search.base.number(index)
            )
        })
    }

    fn of_step(&self, step: StepId) -> Narration {
        let trace = self.film.trace();
        let dialect = self.film.examination.source().dialect;
        let id = trace.steps[step].call();
        let call = self.written_call(id);
        let is_file = trace.function_of(id) == "<module>";
        let returning =
            |headline: Message| Narration::new(Tone::Call, msg!(badge.returns), headline);
        match trace.steps[step].kind {
            StepKind::Call if is_file => {
                Narration::new(Tone::Call, msg!(badge.line), msg!(told.begins))
            }
            StepKind::Return if is_file => returning(msg!(told.file_ends)),
            StepKind::Call => Narration::new(
                Tone::Call,
                msg!(badge.call),
                match trace.calls[id].caller {
                    Some(_) => msg!(told.calls, line = trace.line(trace.calls[id].made_at), call),
                    None => msg!(told.called, call),
                },
            ),
            StepKind::Return => returning(match &trace.calls[id].result {
                Some(result) => msg!(told.returns_value, call, value = result.written(dialect)),
                None => msg!(told.returns, call),
            }),
            StepKind::Yield => returning(msg!(told.yields, call)),
            StepKind::Line | StepKind::Round | StepKind::Resume => {
                Narration::new(Tone::Call, msg!(badge.line), self.effect(step))
            }
        }
    }

    fn effect(&self, step: StepId) -> Message {
        let trace = self.film.trace();
        let line = trace.line(step);
        let printed = trace.output_tail(step..=step, 2);
        let mut changes = assignments(self);
        changes.truncate(MOST_ASSIGNMENTS);
        if !changes.is_empty() {
            msg!(told.sets, line, changes = changes.join(", "))
        } else if !printed.trim().is_empty() && !printed.trim().contains('\n') {
            msg!(told.prints, line, text = brief(printed.trim()))
        } else if !printed.is_empty() {
            msg!(told.prints_more, line)
        } else {
            let code = self.film.examination.source().line(line).trim();
            msg!(
                told.runs,
                line,
                code = code.chars().take(100).collect::<String>()
            )
        }
    }

    fn of_beat(&self, search: &Search, beat: &Beat) -> Option<Narration> {
        let line = self.line()?;
        let base = search.base;
        let square = self
            .decided()
            .map(|attempt| wording::square(search, attempt.position));
        let attacks = |heed: Heed| {
            let on_board = self
                .square()
                .map(|it| against(it, &objections(search, beat.node, it, heed), base));
            on_board.unwrap_or_default()
        };
        let changes = assignments(self)
            .into_iter()
            .take(MOST_ASSIGNMENTS)
            .collect::<Vec<_>>();
        let sets = (!changes.is_empty() && !self.is_after_return())
            .then(|| msg!(told.sets, line, changes = changes.join(", ")));
        let is_free = self
            .decided()
            .is_some_and(|it| search.is_free(beat.node, it.position));
        let queens = search.queens(beat.board);
        Some(match beat.kind {
            EventKind::Reject => {
                let headline = match (is_free, self.square()) {
                    (true, _) => msg!(told.refuses_free, line, square = square?),
                    (false, None) => msg!(told.refuses_outside, line, square = square?),
                    (false, Some(_)) => msg!(told.refuses, line, square = square?),
                };
                Narration::new(Tone::Reject, msg!(badge.reject), headline)
                    .with(attacks(Heed::InTurn(0)))
            }
            EventKind::Place => {
                let headline = match (is_free, self.square()) {
                    (true, _) => msg!(told.places, square = square?),
                    (false, None) => msg!(told.places_outside, square = square?),
                    (false, Some(_)) => msg!(told.places_attacked, square = square?),
                };
                Narration::new(Tone::Place, msg!(badge.place), headline)
                    .with(attacks(Heed::Never))
                    .with(sets)
            }
            EventKind::Remove => {
                let headline = msg!(told.takes_back, square = square?);
                Narration::new(Tone::Backtrack, msg!(badge.backtrack), headline).with(sets)
            }
            EventKind::Solution => {
                let headline = msg!(told.solution, number = beat.tally.solutions as usize);
                let form = msg!(
                    solution.judge,
                    form = judge_form(&search.axis.choices(&queens))
                );
                Narration::new(Tone::Success, msg!(badge.solution), headline).with([form])
            }
            EventKind::Invalid => {
                let is_taken = search.nodes[beat.node].fate == Fate::Taken;
                let headline = if is_taken {
                    msg!(told.takes_bad)
                } else {
                    msg!(told.dismisses)
                };
                let clash = clashes(&queens)
                    .next()
                    .map(|it| shared_line(it.earlier, it.line, it.later, base));
                Narration::new(Tone::Reject, msg!(badge.invalid), headline).with(clash)
            }
            _ => return None,
        })
    }
}
