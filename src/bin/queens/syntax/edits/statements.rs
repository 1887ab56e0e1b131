//! Edits that remove, move or reword a statement.

use tree_sitter::Node;

use super::proposal::{EditKind, Proposals};
use crate::debug::Mistake;
use crate::syntax::grammar::{
    ancestors, arguments, field, head, is_assignment, is_block, is_loop, is_statement, last_line,
    loop_starts, parts,
};

impl Proposals<'_> {
    pub(super) fn change_statement(&mut self, node: Node<'_>, search: &str) {
        let is_in_loop = ancestors(node).any(is_loop);
        match node.kind() {
            "return_statement" | "break_statement" | "continue_statement" => {
                let function = self.parsed.function_around(node);
                let is_in_test = is_in_loop && function.is_some_and(|it| it.name != search);
                let mistake = is_in_test.then_some(Mistake::TestEndsEarly);
                self.mending(mistake, |all| all.change_exit(node, is_in_loop));
            }
            "expression_statement" => {
                self.remove(EditKind::Statement, node);
                self.move_out(EditKind::Nesting, node);
                self.move_in(node);
                self.store_copy(node);
            }
            "if_statement" if !is_in_loop => self.end_with_return(node, search),
            "for_statement" => self.declare_variable(node),
            _ => {}
        }
        self.drop_stray_semicolon(node);
        let mut own = head(node).into_iter();
        if is_in_loop && own.any(|it| self.parsed.callee(it) == Some(search)) {
            self.balance(node);
            self.go_on_after(node);
        }
    }

    fn change_exit(&mut self, exit: Node<'_>, is_in_loop: bool) {
        self.remove(EditKind::Exit, exit);
        let ends_first_round = ancestors(exit).nth(1).is_some_and(is_loop);
        let kind = if ends_first_round {
            EditKind::Slip
        } else {
            EditKind::Exit
        };
        self.move_out(kind, exit);
        if is_in_loop {
            self.replace(EditKind::Exit, exit, &self.statement("continue"));
        }
    }

    /// `return solve(row + 1)` gives up after the first square, and a bare call ignores success.
    fn go_on_after(&mut self, statement: Node<'_>) {
        if let Some(rest) = self.parsed.text(statement).strip_prefix("return ") {
            self.replace(EditKind::Exit, statement, rest);
            let tested = self.returning_if(rest.trim_end_matches(';'));
            self.replace(EditKind::Exit, statement, &tested);
        } else if statement.kind() == "expression_statement" {
            let tested = self.returning_if(self.parsed.text(statement).trim_end_matches(';'));
            self.replace(EditKind::Telling, statement, &tested);
        }
    }

    /// `if (safe(row, col));` guards nothing.
    fn drop_stray_semicolon(&mut self, statement: Node<'_>) {
        let body = field(statement, "consequence").or(field(statement, "body"));
        if let Some(empty) = body.filter(|it| self.parsed.text(*it) == ";") {
            self.replace(EditKind::Slip, empty, "");
        }
    }

    fn declare_variable(&mut self, for_loop: Node<'_>) {
        if let Some(&start) = loop_starts(for_loop).first()
            && is_assignment(start)
        {
            let declaration = format!("int {}", self.parsed.text(start));
            self.replace(EditKind::LocalVariable, start, &declaration);
        }
    }

    fn remove(&mut self, kind: EditKind, node: Node<'_>) {
        if block_with_others(node).is_some() {
            self.replace(kind, node, "");
        }
    }

    /// The last statement of a block goes after the block.
    fn move_out(&mut self, kind: EditKind, node: Node<'_>) {
        let block = block_with_others(node).filter(|it| parts(*it).last() == Some(&node));
        let Some(owner) = block.and_then(|it| it.parent()) else {
            return;
        };
        let indentation = self.indentation(node).len();
        let begins_its_line = node.start_position().column == indentation;
        if !is_statement(owner) || !begins_its_line {
            return;
        }
        let start = node.start_byte() - indentation;
        let outer = self.indentation(owner);
        let moved = format!("{outer}{}", self.parsed.text(node));
        if self.is_python() {
            self.splice(kind, start..node.end_byte(), &moved);
        } else if last_line(owner) == last_line(node) + 1 {
            let after_brace = format!("{outer}}}\n{moved}");
            self.splice(kind, start..owner.end_byte(), &after_brace);
        }
    }

    /// In Python, a statement goes into the block before it.
    fn move_in(&mut self, node: Node<'_>) {
        if self.is_python()
            && let Some(before) = node.prev_named_sibling()
            && let Some(block) = parts(before).into_iter().rfind(|it| is_block(*it))
            && let Some(more) = self.indentation(block).strip_prefix(self.indentation(node))
        {
            let indented = format!("{more}{}", self.parsed.text(node));
            self.replace(EditKind::Nesting, node, &indented);
        }
    }

    fn end_with_return(&mut self, base_case: Node<'_>, search: &str) {
        let function = self.parsed.function_around(base_case);
        let is_in_search = function.is_some_and(|it| it.name == search);
        let falls_through = is_in_search && field(base_case, "alternative").is_none();
        let kind = if falls_through {
            EditKind::Slip
        } else {
            EditKind::Exit
        };
        if let Some(block) = field(base_case, "consequence").filter(|it| is_block(*it))
            && let Some(last) = parts(block).pop()
            && last.kind() != "return_statement"
        {
            self.add_after(kind, last, &[self.statement("return")]);
        }
    }

    fn store_copy(&mut self, statement: Node<'_>) {
        if let Some(call) = parts(statement).pop()
            && matches!(self.parsed.callee(call), Some("append" | "add"))
            && let Some(stored) = arguments(call).pop()
            && let Some(name) = self.parsed.variable(stored)
        {
            let python = ["@[:]", "[line[:] for line in @]"];
            let java = ["new ArrayList<>(@)", "@.clone()"];
            for copy in if self.is_python() { python } else { java } {
                self.replace(EditKind::Copy, stored, &copy.replace('@', &name));
            }
        }
    }
}

/// The statement's block, if that would not be empty without it.
fn block_with_others(statement: Node<'_>) -> Option<Node<'_>> {
    let block = statement.parent()?;
    (is_block(block) && parts(block).len() > 1).then_some(block)
}
