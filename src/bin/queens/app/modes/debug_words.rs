//! What Debug says: the verdict at its step, with as many hints as have been asked for.

use super::debug::{Debug, FIRST_N, Help};
use crate::debug::{Edit, Fault, Verdict, wording};
use crate::narration::{Narration, Tone};
use crate::text::{Message, msg};

impl Debug {
    pub fn narration(&self) -> Narration {
        let film = &self.film;
        if !self.is_at_verdict() {
            return film.narration(self.step());
        }
        let examination = &film.examination;
        let finding = wording::finding(examination);
        match film.verdict() {
            Verdict::Right(_) => Narration::new(Tone::Success, msg!(debugged.right), finding)
                .with(wording::unused_n(examination))
                .with(wording::cost(examination)),
            Verdict::Unsure(_) => Narration::new(Tone::Neutral, msg!(debugged.unsure), finding)
                .with(wording::unused_n(examination)),
            Verdict::Wrong(fault) => {
                Narration::new(Tone::Reject, msg!(debugged.wrong), finding).with(self.hints(fault))
            }
        }
    }

    /// The edit, once it has been asked for.
    pub fn shown_edit(&self) -> Option<&Edit> {
        let is_shown = self.help == Help::Edit && self.is_at_verdict();
        self.edit.as_ref().filter(|_| is_shown)
    }

    /// The latest comes last.
    fn hints(&self, fault: &Fault) -> Vec<Message> {
        let axis = self.film.search().map(|it| it.axis).unwrap_or_default();
        let line = if self.is_mending() {
            msg!(sure.pending, line = fault.line)
        } else {
            wording::line(fault, self.edit.as_ref())
        };
        let kind = wording::mistake(fault, self.edit.as_ref(), axis);
        match (self.help, &self.edit) {
            (Help::Step, _) => vec![wording::certainty(fault)],
            (Help::Line, _) => vec![line],
            (Help::Kind, _) => vec![line, kind],
            (Help::Edit, Some(edit)) => vec![kind, wording::edit(edit)],
            (Help::Edit, None) if self.is_mending() => vec![kind, msg!(debugged.mending)],
            (Help::Edit, None) => vec![msg!(sure.no_edit, kind, line = fault.line)],
        }
    }

    /// What to do next, or what is going on.
    pub fn invitation(&self) -> Option<Message> {
        let name = self.film.examination.source().name();
        if self.is_running() {
            return Some(msg!(debugged.running, name));
        } else if self.has_changed {
            return Some(msg!(debugged.changed));
        } else if !self.is_at_verdict() || self.stage.walks_tree() {
            return None;
        }
        let is_right = matches!(self.film.verdict(), Verdict::Right(_));
        let has_asked = self.film.trace().input_ended.is_some();
        Some(match self.help {
            _ if has_asked && !is_right && self.request().typed().is_empty() => {
                msg!(debugged.give_n, n = FIRST_N)
            }
            _ if is_right && self.step() > 0 => msg!(debugged.first_solution),
            _ if self.fault().is_none() => msg!(debugged.step_through),
            Help::Step => msg!(debugged.next_line),
            Help::Line => msg!(debugged.next_kind),
            Help::Kind => msg!(debugged.next_edit),
            Help::Edit if self.is_mending() => return None,
            Help::Edit => msg!(debugged.no_more_hints),
        })
    }
}
