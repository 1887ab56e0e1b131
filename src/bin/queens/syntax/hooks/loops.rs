//! A loop gets a hook for each round, as near to its head as the language allows.

use tree_sitter::Node;

use super::walk::{Event, Walk};
use crate::syntax::grammar::{condition, field, is_declaration, loop_starts, parts};

impl<'a> Walk<'a, '_> {
    pub(super) fn any_loop(&mut self, node: Node<'a>) {
        // Java knows that `while (true)` does not end, and would not know it with a hook.
        let test = condition(node).filter(|it| it.kind() != "true" && !is_declaration(*it));
        match (node.kind(), test) {
            ("for_statement", _) => self.for_loop(node),
            ("while_statement", Some(test)) => self.while_loop(node, test),
            _ => self.loop_hooked_in_body(node),
        }
    }

    /// Nothing may come between a label and its loop.
    pub(super) fn labelled_loop(&mut self, node: Node<'a>) {
        if let Some(inner) = parts(node).pop().filter(|it| field(*it, "body").is_some()) {
            for start in loop_starts(inner) {
                self.declaration(start);
            }
            self.loop_hooked_in_body(inner);
        }
    }

    /// The first round's hook comes before the loop, and each other's before the update.
    fn for_loop(&mut self, node: Node<'a>) {
        let first_hook = self.hook(Event::Round, node);
        self.patches.before(node, format!("{first_hook}; "));
        for start in loop_starts(node) {
            self.declaration(start);
        }
        self.show_named(node);
        let hook = self.hook(Event::Round, node);
        let mut cursor = node.walk();
        let brackets = node.children(&mut cursor).filter(|it| it.kind() == ")");
        match (field(node, "update"), brackets.last()) {
            (Some(update), _) => self.patches.before(update, format!("{hook}, ")),
            (None, Some(bracket)) => self.patches.before(bracket, hook),
            (None, None) => {}
        }
        self.expressions(node);
        self.body(field(node, "body"), "");
    }

    fn while_loop(&mut self, node: Node<'a>, test: Node<'a>) {
        let hook = self.hook(Event::Round, node);
        self.patches.before(test, format!("{hook} && ("));
        self.expressions(node);
        self.patches.after(test, ")");
        self.body(field(node, "body"), "");
    }

    /// The hook does not see the loop's variable, so that its new value belongs to the new round.
    fn loop_hooked_in_body(&mut self, node: Node<'a>) {
        let opening = format!("{}; ", self.hook(Event::Round, node));
        self.variables.add_local(self.parsed.declared(node));
        self.body(field(node, "body"), &opening);
    }
}
