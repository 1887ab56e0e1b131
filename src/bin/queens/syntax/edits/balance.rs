//! What is done before the recursive call is to be undone after it, and the other way round.

use tree_sitter::Node;

use super::inverses::Change;
use super::proposal::{EditKind, Proposals};
use crate::syntax::grammar::{ancestors, is_block, is_loop, parts};

impl Proposals<'_> {
    /// In each block between the call and its loop.
    pub(super) fn balance(&mut self, call: Node<'_>) {
        let around = std::iter::once(call).chain(ancestors(call));
        for middle in around.take_while(|it| !is_loop(*it)) {
            let Some(block) = middle.parent().filter(|it| is_block(*it)) else {
                continue;
            };
            let all = parts(block);
            let index = all.iter().position(|it| *it == middle).unwrap_or(0);
            let (before, after) = (&all[..index], &all[index + 1..]);
            self.add_undoing(before, middle, after);
            for doing in self.unanswered(after, before) {
                self.add_before(EditKind::Set, middle, &doing);
            }
        }
    }

    fn add_undoing(&mut self, before: &[Node<'_>], call: Node<'_>, after: &[Node<'_>]) {
        let missing = self.unanswered(before, after);
        let last = after.iter().rfind(|it| it.kind() == "expression_statement");
        for one in missing.chunks(1) {
            self.add_after(EditKind::Undo, *last.unwrap_or(&call), one);
        }
        self.add_after(EditKind::Undo, call, &missing);
    }

    /// The inverses of those changes on one side whose variable the other side does not touch.
    fn unanswered(&self, side: &[Node<'_>], other_side: &[Node<'_>]) -> Vec<String> {
        let changes = |statements: &[Node<'_>]| -> Vec<Change<'_>> {
            statements.iter().flat_map(|it| self.changes(*it)).collect()
        };
        let answers = changes(other_side);
        let mut open = changes(side);
        open.retain(|change| answers.iter().all(|answer| answer.name != change.name));
        open.into_iter()
            .flat_map(|change| change.inverses)
            .collect()
    }
}
