//! Why a loop does not come to a free square.

use super::inquiry::Inquiry;
use super::verdict::{Mistake, Skip};
use crate::debug::reading::{Node, Position};
use crate::debug::recording::{Owner, Scope, StepId, StepKind};

impl Skip {
    pub(super) fn mistake(&self) -> Mistake {
        match self {
            Skip::LeftEarly => Mistake::LeftEarly,
            Skip::Overwritten(_) => Mistake::SharedLoopVariable,
            Skip::NotReached => Mistake::LoopBounds,
        }
    }
}

/// The step at which a loop has gone past a square, or else ends.
pub fn passing(node: &Node, position: Position) -> StepId {
    let attempts = &node.attempts;
    let is_rising = attempts.len() > 1 && attempts.is_sorted_by_key(|it| it.position);
    match attempts.iter().find(|it| it.position > position) {
        Some(later) if is_rising => later.head,
        _ => node.last,
    }
}

impl Inquiry<'_> {
    /// How the node's loop has missed a square by this step, and on which line.
    pub fn skip(self, node: &Node, step: StepId) -> (Skip, usize) {
        let is_head = |&it: &StepId| self.trace.steps[it].kind == StepKind::Round;
        let Some(last_head) = self.own_steps(node).rfind(is_head) else {
            let line = self.line_of_last_test(node.first, node.last);
            return (Skip::LeftEarly, line);
        };
        let head = node.attempts.last().map_or(last_head, |it| it.head);
        if let Some(name) = self.overwritten_variable(node, head) {
            return (Skip::Overwritten(name), self.trace.line(head));
        }
        match self.exit_line(node) {
            Some(line) if step == node.last => (Skip::LeftEarly, line),
            _ => (Skip::NotReached, self.trace.line(head)),
        }
    }

    /// Whether the loop is handed the squares that are thought free, and so refuses none itself.
    pub fn loops_over_free_squares(self, node: &Node) -> bool {
        let mut attempts = self.search.nodes.iter().flat_map(|it| &it.attempts);
        node.depth > 0 && attempts.all(|it| it.child.is_some())
    }

    fn own_steps(self, node: &Node) -> impl DoubleEndedIterator<Item = StepId> {
        let call = node.call;
        let is_own = move |&step: &StepId| Some(self.trace.call_at(step)) == call;
        node.steps().filter(is_own)
    }

    /// The `return` or `break` with which the last round leaves the loop.
    fn exit_line(self, node: &Node) -> Option<usize> {
        let round = node.attempts.last()?;
        let is_later_head = |step: StepId| {
            let is_same_line = self.trace.line(step) == self.trace.line(round.head);
            step > round.head && is_same_line && self.trace.steps[step].kind == StepKind::Round
        };
        if self.own_steps(node).any(is_later_head) {
            return None;
        }
        let last = self.own_steps(node).rfind(|&step| step <= round.last)?;
        let line = self.trace.line(last);
        self.outline.is_exit(line).then_some(line)
    }

    /// The loop's variable, if it is shared and a call in the loop changes it.
    fn overwritten_variable(self, node: &Node, head: StepId) -> Option<String> {
        let mut loops = self.outline.loops.iter();
        let own = loops.find(|it| it.head() == self.trace.line(head))?;
        let name = own.variable.as_ref()?;
        let scope = Scope::after(self.trace, head);
        let is_shared = scope.binding(name)?.owner == Owner::Shared;
        let changes_it = |child: usize| {
            let child = &self.search.nodes[child];
            scope.at(child.first).get(name) != scope.at(child.last).get(name)
        };
        let mut children = node.attempts.iter().filter_map(|it| it.child);
        (is_shared && children.any(changes_it)).then(|| name.clone())
    }
}
