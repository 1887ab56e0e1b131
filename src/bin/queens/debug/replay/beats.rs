//! What happens on the board, in order, each at its step of the recording.

use crate::debug::outline::Outline;
use crate::debug::reading::{Fate, NodeId, Search};
use crate::debug::recording::{StepId, Trace};
use crate::run::EventKind;

#[derive(Clone, Copy, Debug)]
pub struct Beat {
    pub step: StepId,
    pub kind: EventKind,
    /// The node whose doing it is, and which of its attempts.
    pub node: NodeId,
    pub attempt: Option<usize>,
    /// The node whose queens stand afterwards.
    pub board: NodeId,
    pub tally: Tally,
}

/// Up to a beat, and with it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub calls: u32,
    pub tests: u32,
    pub placed: u32,
    pub backtracks: u32,
    pub solutions: u32,
}

pub fn beats(trace: &Trace, outline: &Outline, search: &Search) -> Vec<Beat> {
    let kept = search.stop().map(|stop| search.lineage(stop).collect());
    let mut teller = Teller {
        trace,
        outline,
        search,
        kept: kept.unwrap_or_default(),
        beats: Vec::new(),
    };
    teller.node(0);
    teller.beats
}

struct Teller<'a> {
    trace: &'a Trace,
    outline: &'a Outline,
    search: &'a Search,
    /// The way to the solution at which it stops. Its queens stay unless a line lifts them.
    kept: Vec<NodeId>,
    beats: Vec<Beat>,
}

impl Teller<'_> {
    fn add(&mut self, step: StepId, kind: EventKind, node: NodeId, attempt: Option<usize>) {
        let latest = self.beats.last();
        let child = attempt.and_then(|index| self.search.nodes[node].attempts[index].child);
        let mut tally = latest.map(|beat| beat.tally).unwrap_or_default();
        let mut board = latest.map_or(0, |beat| beat.board);
        match kind {
            EventKind::Call => tally.calls += 1,
            EventKind::Reject => tally.tests += 1,
            EventKind::Solution => tally.solutions += 1,
            EventKind::Place => {
                board = child.unwrap_or(node);
                tally.tests += 1;
                tally.placed += 1;
            }
            EventKind::Remove => {
                board = node;
                tally.backtracks += 1;
            }
            _ => {}
        }
        self.beats.push(Beat {
            step: latest.map_or(step, |beat| step.max(beat.step)),
            kind,
            node,
            attempt,
            board,
            tally,
        });
    }

    fn node(&mut self, id: NodeId) {
        let node = &self.search.nodes[id];
        if node.call.is_some() {
            self.add(node.first, EventKind::Call, id, None);
        }
        if self.search.is_solution(id) {
            let is_test = |&step: &StepId| self.outline.is_test(self.trace.line(step));
            let test = node.steps().find(is_test);
            let step = test.filter(|_| node.call.is_some()).unwrap_or(node.first);
            self.add(step, EventKind::Solution, id, None);
        } else if node.fate == Fate::Taken || (node.fate == Fate::Dismissed && !node.is_legal) {
            self.add(node.last.saturating_sub(1), EventKind::Invalid, id, None);
        }
        for (index, attempt) in node.attempts.iter().enumerate() {
            let Some(child) = attempt.child else {
                // The recording may end before the round has decided anything.
                if attempt.last < self.trace.last_step() {
                    self.add(attempt.decided, EventKind::Reject, id, Some(index));
                }
                continue;
            };
            self.add(attempt.decided, EventKind::Place, id, Some(index));
            self.node(child);
            let stays = self.kept.contains(&child) && attempt.undone.is_none();
            let child = &self.search.nodes[child];
            if child.has_returned && !stays {
                let step = attempt.undone.unwrap_or(child.last);
                self.add(step, EventKind::Remove, id, Some(index));
            }
        }
        if node.call.is_some() && node.has_returned {
            self.add(node.last, EventKind::Return, id, None);
        }
    }
}
