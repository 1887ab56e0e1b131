//! The first step at which a search breaks the rules, or leaves something out.

use super::inquiry::Inquiry;
use super::skip::passing;
use super::verdict::{Fault, Flaw, Mistake, Skip};
use crate::debug::reading::{Attempt, Fate, NodeId, Position};
use crate::debug::recording::StepId;

/// A wrong step that has been found, but not looked into.
#[derive(Clone, Copy)]
struct Lead<'a> {
    step: StepId,
    node: NodeId,
    what: Misstep<'a>,
}

#[derive(Clone, Copy)]
enum Misstep<'a> {
    Placed(&'a Attempt),
    Passed,
    Refused(&'a Attempt),
    Skipped(Position),
    Repeated(Position),
    WrongRow,
    TakenEarly,
}

impl<'a> Misstep<'a> {
    fn at(self, step: StepId, node: NodeId) -> Lead<'a> {
        let what = self;
        Lead { step, node, what }
    }
}

impl<'a> Inquiry<'a> {
    pub fn first_fault(self) -> Option<Fault> {
        let mut leads = self.leads();
        leads.sort_by_key(|lead| lead.step);
        // After the solution at which it stops, a program may refuse whatever it likes.
        let stop = self.search.stop().map(|node| self.search.nodes[node].first);
        let is_excused = |fault: &Fault| {
            stop.is_some_and(|stop| fault.step > stop) && fault.flaw.could_be_deliberate()
        };
        let mut faults = leads.into_iter().filter_map(|lead| self.fault(lead));
        faults.find(|fault| !is_excused(fault))
    }

    /// Whether every free square that it leaves out has a mirror image that it does not.
    pub fn leaves_out_only_mirror_images(self) -> bool {
        self.leads().into_iter().all(|lead| match lead.what {
            Misstep::Refused(attempt) => self.reaches_mirror_image(lead.node, attempt.position),
            Misstep::Skipped(position) => self.reaches_mirror_image(lead.node, position),
            _ => false,
        })
    }

    /// Whether the first row's second half is all that it leaves out.
    pub fn halves_first_row(self) -> bool {
        let leads = self.leads();
        let is_half = leads.len() == self.search.n / 2 && leads.iter().all(|it| it.node == 0);
        is_half && self.leaves_out_only_mirror_images()
    }

    fn reaches_mirror_image(self, node: NodeId, next: Position) -> bool {
        let search = self.search;
        let descend = |node: NodeId, queen: Position| {
            let choice = search.n as i64 - 1 - queen.choice;
            search.attempt_on(node, Position { choice, ..queen })?.child
        };
        let mut queens = search.positions(node).into_iter().chain([next]);
        queens.try_fold(0, descend).is_some()
    }

    fn leads(self) -> Vec<Lead<'a>> {
        let nodes = 0..self.search.nodes.len();
        let tests_at_the_end = self.tests_at_the_end();
        let mut leads = Vec::new();
        for node in nodes.clone() {
            leads.extend(self.bad_arrival(node, tests_at_the_end));
        }
        if self.search.goes_by_line {
            leads.extend(nodes.flat_map(|node| self.omissions(node)));
        }
        leads
    }

    /// Whether it dismisses bad boards, and only full ones.
    fn tests_at_the_end(self) -> bool {
        let nodes = self.search.nodes.iter();
        let mut dismissed = nodes.filter(|it| it.fate == Fate::Dismissed && !it.is_legal);
        dismissed.clone().next().is_some() && dismissed.all(|it| it.depth == self.search.n)
    }

    /// A program that dismisses bad boards has the right to make them, but not to take one.
    fn bad_arrival(self, id: NodeId, tests_at_the_end: bool) -> Option<Lead<'a>> {
        let search = self.search;
        let node = &search.nodes[id];
        let parent = node.parent?;
        // The run was cut where the call might yet have dismissed its board.
        if self.trace.ending.is_cut() && !node.has_returned && !node.has_looped {
            return None;
        }
        if node.is_legal {
            let is_next = node.fills.abs_diff(search.nodes[parent].fills) == 1;
            (search.goes_by_line && !is_next).then(|| Misstep::WrongRow.at(node.first, id))
        } else if tests_at_the_end {
            (node.fate == Fate::Taken).then(|| Misstep::Passed.at(node.last, id))
        } else if node.fate != Fate::Dismissed && search.nodes[parent].is_legal {
            let attempt = search.attempt_of(id)?;
            Some(Misstep::Placed(attempt).at(attempt.decided, parent))
        } else {
            None
        }
    }

    fn omissions(self, id: NodeId) -> Vec<Lead<'a>> {
        let node = &self.search.nodes[id];
        if !node.is_legal || node.depth >= self.search.n {
            return Vec::new();
        }
        if node.fate == Fate::Taken {
            return vec![Misstep::TakenEarly.at(node.last, id)];
        }
        let free = self.search.free_positions(id).into_iter();
        free.filter_map(|it| self.mistreatment(id, it)).collect()
    }

    /// A free square is to get a queen, and once.
    fn mistreatment(self, id: NodeId, position: Position) -> Option<Lead<'a>> {
        let node = &self.search.nodes[id];
        let Some(attempt) = self.search.attempt_on(id, position) else {
            let skipped = Misstep::Skipped(position).at(passing(node, position), id);
            return node.has_returned.then_some(skipped);
        };
        if attempt.child.is_none() {
            // The end of a recording may come before a round has decided anything.
            let is_decided = attempt.last < self.trace.last_step();
            return is_decided.then(|| Misstep::Refused(attempt).at(attempt.decided, id));
        }
        let is_again = |it: &&Attempt| it.position == position && it.child > attempt.child;
        let again = node.attempts.iter().find(is_again)?;
        Some(Misstep::Repeated(position).at(again.head.max(again.decided), id))
    }

    fn fault(self, Lead { step, node, what }: Lead<'_>) -> Option<Fault> {
        let own = &self.search.nodes[node];
        let fault = |flaw: Flaw, mistake: Mistake| Fault::new(self.trace, step, flaw, mistake);
        let fault = match what {
            Misstep::Placed(attempt) if attempt.position.is_within(self.search.n) => {
                let position = attempt.position;
                let mut queens = self.search.positions(node).into_iter();
                let attacker = queens.rfind(|queen| queen.attacks(position))?;
                let (mistake, line) = self.missed_attack(attempt, attacker);
                fault(Flaw::Attacked { position, attacker }, mistake).on_line(line)
            }
            Misstep::Placed(attempt) => {
                let (mistake, line) = self.overstepped_bound(node, attempt);
                fault(Flaw::OffBoard(attempt.position), mistake).on_line(line)
            }
            Misstep::Passed => {
                let flaw = first_clash(&self.search.positions(node))?;
                let line = self.line_of_last_test(own.first, step);
                fault(flaw, Mistake::AttackMissed).on_line(line)
            }
            Misstep::Refused(attempt) => self.refusal(node, attempt),
            Misstep::Skipped(position) => {
                let (how, line) = self.skip(own, step);
                let mistake = match how {
                    Skip::NotReached if self.loops_over_free_squares(own) => Mistake::TooStrict,
                    _ => how.mistake(),
                };
                fault(Flaw::Skipped { position, how }, mistake).on_line(line)
            }
            Misstep::Repeated(position) => fault(Flaw::Repeated(position), Mistake::RepeatedCall),
            Misstep::WrongRow => {
                let line = self.trace.line(self.trace.calls[own.call?].made_at);
                let flaw = Flaw::WrongRow {
                    filled: self.search.nodes[own.parent?].fills,
                    next: own.fills,
                };
                fault(flaw, Mistake::WrongRow).on_line(line)
            }
            Misstep::TakenEarly => {
                fault(Flaw::TakenEarly(own.depth), Mistake::BaseCase).on_line(self.base_case(node))
            }
        };
        Some(fault)
    }

    /// A queen beside the board is the loop's doing, and one below it the base case's.
    fn overstepped_bound(self, node: NodeId, attempt: &Attempt) -> (Mistake, usize) {
        if (0..self.search.n as i64).contains(&attempt.position.index) {
            return (Mistake::LoopBounds, self.trace.line(attempt.head));
        }
        let line = self.line_of_last_test(self.search.nodes[node].first, attempt.head);
        (Mistake::BaseCase, line)
    }

    fn refusal(self, node: NodeId, attempt: &Attempt) -> Fault {
        let cause = self.cause_of_refusal(node, attempt);
        let here = self.trace.line(attempt.decided);
        let shared_rows = cause
            .as_ref()
            .and_then(|it| self.line_of_shared_rows(it, attempt));
        let (mistake, line) = match (&cause, shared_rows) {
            (_, Some(line)) => (Mistake::SharedRows, line),
            (Some(cause), _) if cause.has_left => (Mistake::NotUndone, cause.set_on),
            (Some(_), _) => (Mistake::SharedFlag, here),
            (None, _) => (Mistake::TooStrict, here),
        };
        let position = attempt.position;
        let flaw = Flaw::Refused { position, cause };
        Fault::new(self.trace, attempt.decided, flaw, mistake).on_line(line)
    }
}

fn first_clash(queens: &[Position]) -> Option<Flaw> {
    for (count, &position) in queens.iter().enumerate() {
        if let Some(&attacker) = queens[..count].iter().find(|it| it.attacks(position)) {
            return Some(Flaw::PassedBadBoard { position, attacker });
        }
    }
    None
}
