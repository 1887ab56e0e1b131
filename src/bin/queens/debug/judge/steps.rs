//! The first step at which a search breaks the rules, or leaves something out.

use super::cause::Inquiry;
use super::verdict::{Fault, Flaw, Mistake, Skip};
use crate::debug::reading::{Attempt, Fate, Node, NodeId, Position};
use crate::debug::recording::{Owner, Scope, StepId, StepKind};

/// A wrong step that has been found, but not looked into.
#[derive(Clone, Copy)]
enum Lead<'a> {
    Placed(NodeId, &'a Attempt),
    Passed(NodeId),
    Refused(NodeId, &'a Attempt),
    Skipped(NodeId, Position),
    Repeated(NodeId, &'a Attempt),
    WrongRow(NodeId),
    TakenEarly(NodeId),
}

impl<'a> Inquiry<'a> {
    pub fn first_fault(self) -> Option<Fault> {
        let mut leads = self.bad_boards();
        if self.search.goes_by_line {
            for node in 0..self.search.nodes.len() {
                self.omissions(node, &mut leads);
            }
        }
        leads.sort_by_key(|&(step, _)| step);
        // After the solution at which it stops, a program may refuse whatever it likes.
        let stop = self.search.stop().map(|node| self.search.nodes[node].first);
        let counts = |fault: &Fault| {
            let is_unwinding = stop.is_some_and(|stop| fault.step > stop);
            !(is_unwinding && fault.flaw.could_be_deliberate())
        };
        let mut faults = leads
            .into_iter()
            .filter_map(|(step, lead)| self.fault(step, lead));
        faults.find(counts)
    }

    /// Whether every free square that it leaves out has a mirror image that it does not.
    pub fn leaves_out_only_mirror_images(self) -> bool {
        let search = self.search;
        let mirror = |it: &Position| Position {
            choice: search.n as i64 - 1 - it.choice,
            ..*it
        };
        let is_reached = |queens: &[Position]| {
            let mut path = queens.iter().map(mirror);
            path.try_fold(0, |node, queen| self.attempt_on(node, queen)?.child)
                .is_some()
        };
        let mut leads = self.bad_boards();
        (0..search.nodes.len()).for_each(|node| self.omissions(node, &mut leads));
        leads.into_iter().all(|(_, lead)| {
            let (node, position) = match lead {
                Lead::Refused(node, attempt) => (node, attempt.position),
                Lead::Skipped(node, position) => (node, position),
                _ => return false,
            };
            is_reached(&[search.positions(node), vec![position]].concat())
        })
    }

    /// The attempt that places a queen there, or else one that refuses her.
    fn attempt_on(self, node: NodeId, position: Position) -> Option<&'a Attempt> {
        let attempts = self.search.nodes[node].attempts.iter();
        let same = attempts.filter(|attempt| attempt.position == position);
        same.min_by_key(|attempt| attempt.child.is_none())
    }

    /// A program that dismisses bad boards has the right to make them, but not to take one.
    fn bad_boards(self) -> Vec<(StepId, Lead<'a>)> {
        let search = self.search;
        let dismissed = || {
            search
                .nodes
                .iter()
                .filter(|it| it.fate == Fate::Dismissed && !it.is_legal)
        };
        let tests_at_the_end =
            dismissed().next().is_some() && dismissed().all(|it| it.depth == search.n);
        let mut leads = Vec::new();
        for (id, node) in search.nodes.iter().enumerate() {
            let Some(parent) = node.parent else {
                continue;
            };
            if node.is_legal {
                let stride = |node: &Node| Some(node.fills - search.nodes[node.parent?].fills);
                if search.goes_by_line && stride(node).is_some_and(|it| it.abs() != 1) {
                    leads.push((node.first, Lead::WrongRow(id)));
                }
            } else if tests_at_the_end {
                leads.extend((node.fate == Fate::Taken).then_some((node.last, Lead::Passed(id))));
            } else if node.fate != Fate::Dismissed && search.nodes[parent].is_legal {
                let attempt = search.attempt_of(id);
                leads.extend(attempt.map(|it| (it.decided, Lead::Placed(parent, it))));
            }
        }
        leads
    }

    fn omissions(self, id: NodeId, leads: &mut Vec<(StepId, Lead<'a>)>) {
        let node = &self.search.nodes[id];
        if !node.is_legal || node.depth >= self.search.n {
            return;
        }
        if node.fate == Fate::Taken {
            leads.push((node.last, Lead::TakenEarly(id)));
            return;
        }
        for position in self.search.free_positions(id) {
            match self.attempt_on(id, position) {
                Some(attempt) if attempt.child.is_some() => {
                    let is_again =
                        |it: &&Attempt| it.position == position && it.child > attempt.child;
                    let again = node.attempts.iter().find(is_again);
                    leads.extend(again.map(|it| (it.head.max(it.decided), Lead::Repeated(id, it))));
                }
                // The end of a recording may come before a round has decided anything.
                Some(attempt) if attempt.last == self.trace.last_step() => {}
                Some(attempt) => leads.push((attempt.decided, Lead::Refused(id, attempt))),
                None if node.has_returned => {
                    leads.push((passing(node, position), Lead::Skipped(id, position)));
                }
                None => {}
            }
        }
    }

    fn fault(self, step: StepId, lead: Lead<'_>) -> Option<Fault> {
        let search = self.search;
        let here = self.trace.line(step);
        let (node, flaw, mistake, line) = match lead {
            Lead::Placed(node, attempt) if !attempt.position.is_within(search.n) => {
                let flaw = Flaw::OffBoard(attempt.position);
                if (0..search.n as i64).contains(&attempt.position.index) {
                    (
                        node,
                        flaw,
                        Mistake::LoopBounds,
                        self.trace.line(attempt.head),
                    )
                } else {
                    (
                        node,
                        flaw,
                        Mistake::BaseCase,
                        self.last_test_before(node, attempt.head),
                    )
                }
            }
            Lead::Placed(node, attempt) => {
                let position = attempt.position;
                let attacker = search
                    .positions(node)
                    .into_iter()
                    .rfind(|it| it.attacks(position))?;
                let (mistake, line) = self.missed_attack(attempt, attacker);
                (node, Flaw::Attacked { position, attacker }, mistake, line)
            }
            Lead::Passed(node) => {
                let queens = search.positions(node);
                let clash = |(count, &position): (usize, &Position)| {
                    let attacker = *queens[..count].iter().find(|it| it.attacks(position))?;
                    Some(Flaw::PassedBadBoard { position, attacker })
                };
                let flaw = queens.iter().enumerate().find_map(clash)?;
                (
                    node,
                    flaw,
                    Mistake::AttackMissed,
                    self.last_test(search.nodes[node].first, step),
                )
            }
            Lead::Refused(node, attempt) => {
                let cause = self.cause_of_refusal(node, attempt);
                let (mistake, line) = match &cause {
                    Some(cause) if cause.has_left => (Mistake::NotUndone, cause.set_on),
                    Some(_) => (Mistake::SharedFlag, here),
                    None => (Mistake::TooStrict, here),
                };
                let position = attempt.position;
                (node, Flaw::Refused { position, cause }, mistake, line)
            }
            Lead::Skipped(node, position) => {
                let (how, mistake, line) = self.skip(node, step);
                (node, Flaw::Skipped { position, how }, mistake, line)
            }
            Lead::Repeated(node, attempt) => (
                node,
                Flaw::Repeated(attempt.position),
                Mistake::RepeatedCall,
                here,
            ),
            Lead::WrongRow(node) => {
                let call = &self.trace.calls[search.nodes[node].call?];
                let flaw = Flaw::WrongRow(search.nodes[node].fills);
                (node, flaw, Mistake::WrongRow, self.trace.line(call.made_at))
            }
            Lead::TakenEarly(node) => {
                let flaw = Flaw::TakenEarly(search.nodes[node].depth);
                (node, flaw, Mistake::BaseCase, self.base_case(node))
            }
        };
        Some(Fault {
            flaw,
            mistake,
            step,
            line,
            node: Some(node),
        })
    }

    fn is_test(self, step: StepId) -> bool {
        self.trace.steps[step].is_statement() && self.outline.is_test(self.trace.line(step))
    }

    fn last_test(self, first: StepId, last: StepId) -> usize {
        let test = (first..=last).rfind(|&step| self.is_test(step));
        self.trace.line(test.unwrap_or(last))
    }

    fn last_test_before(self, node: NodeId, step: StepId) -> usize {
        self.last_test(self.search.nodes[node].first, step)
    }

    /// The line that decides whether the node's board is full.
    pub fn base_case(self, node: NodeId) -> usize {
        let Node {
            first, last, call, ..
        } = self.search.nodes[node];
        match call {
            Some(_) => self
                .trace
                .line((first..=last).find(|&it| self.is_test(it)).unwrap_or(first)),
            None => self.last_test(first.saturating_sub(1), first),
        }
    }

    /// Why the node's loop does not come to a square.
    fn skip(self, id: NodeId, step: StepId) -> (Skip, Mistake, usize) {
        let node = &self.search.nodes[id];
        let is_own = |&it: &StepId| Some(self.trace.steps[it].call()) == node.call;
        let own = || (node.first..=node.last).filter(is_own);
        let Some(head) = own().rfind(|&it| self.trace.steps[it].kind == StepKind::Round) else {
            return (
                Skip::LeftEarly,
                Mistake::LeftEarly,
                self.last_test_before(id, node.last),
            );
        };
        let head = node.attempts.last().map_or(head, |attempt| attempt.head);
        let head_line = self.trace.line(head);
        if let Some(name) = self.overwritten_variable(node, head) {
            return (
                Skip::Overwritten(name),
                Mistake::SharedLoopVariable,
                head_line,
            );
        }
        let is_head = |it: StepId| self.trace.line(it) == head_line;
        let has_gone_round = own()
            .any(|it| it > head && is_head(it) && self.trace.steps[it].kind == StepKind::Round);
        let last_round = node
            .attempts
            .last()
            .filter(|_| step == node.last && !has_gone_round);
        let exit = last_round.and_then(|round| own().rfind(|&it| it <= round.last));
        match exit
            .map(|it| self.trace.line(it))
            .filter(|&line| self.outline.is_exit(line))
        {
            Some(line) => (Skip::LeftEarly, Mistake::LeftEarly, line),
            None => (Skip::NotReached, Mistake::LoopBounds, head_line),
        }
    }

    /// The loop's variable, if it is shared and a call in the loop changes it.
    fn overwritten_variable(self, node: &Node, head: StepId) -> Option<String> {
        let mut loops = self.outline.loops.iter();
        let name = loops
            .find(|it| it.head() == self.trace.line(head))?
            .variable
            .as_ref()?;
        let scope = Scope::after(self.trace, head);
        scope.binding(name).filter(|it| it.owner == Owner::Shared)?;
        let mut children = node
            .attempts
            .iter()
            .filter_map(|it| Some(&self.search.nodes[it.child?]));
        let changes_it =
            |child: &Node| scope.at(child.first).get(name) != scope.at(child.last).get(name);
        children.any(changes_it).then(|| name.clone())
    }
}

/// The step at which a loop has gone past a square, or else ends.
fn passing(node: &Node, position: Position) -> StepId {
    let is_rising = node.attempts.len() > 1 && node.attempts.is_sorted_by_key(|it| it.position);
    let later = node
        .attempts
        .iter()
        .find(|it| is_rising && it.position > position);
    later.map_or(node.last, |attempt| attempt.head)
}
