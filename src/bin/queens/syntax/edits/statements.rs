//! Edits that add, remove or move a statement.

use tree_sitter::Node;

use super::proposal::{EditKind, Proposals};
use crate::debug::Dialect;
use crate::syntax::grammar::{
    ancestors, arguments, descendants, field, fields, first_line, head, is_assignment, is_block,
    is_loop, is_statement, last_line, parts,
};

/// Values that say the opposite of each other.
const OPPOSITES: [(&str, &str); 6] = [
    ("True", "False"),
    ("true", "false"),
    ("1", "0"),
    ("'Q'", "'.'"),
    ("\"Q\"", "\".\""),
    ("'Q'", "'-'"),
];

impl Proposals<'_> {
    pub(super) fn change_statement(&mut self, node: Node<'_>, search: &str) {
        if !is_statement(node) {
            return;
        }
        let text = self.parsed.text(node);
        match node.kind() {
            "return_statement" | "break_statement" | "continue_statement" => {
                self.remove(EditKind::Exit, node);
                self.move_out(EditKind::Exit, node);
                if ancestors(node).any(is_loop) {
                    self.replace(EditKind::Exit, node, self.either("continue", "continue;"));
                }
            }
            "expression_statement" => {
                self.remove(EditKind::Statement, node);
                self.move_out(EditKind::Statement, node);
                self.move_in(node);
                self.store_copy(node);
            }
            "if_statement" => self.end_with_return(node),
            "for_statement" if !self.is_python() => {
                let starts = [fields(node, "initializer"), fields(node, "init")].concat();
                if let Some(&start) = starts.first().filter(|it| is_assignment(**it)) {
                    self.replace(
                        EditKind::LocalVariable,
                        start,
                        &format!("int {}", self.parsed.text(start)),
                    );
                }
            }
            _ => {}
        }
        let calls_itself = head(node)
            .into_iter()
            .any(|it| self.parsed.callee(it) == Some(search));
        if calls_itself && ancestors(node).any(is_loop) {
            self.balance(node);
            if let Some(rest) = text.strip_prefix("return ") {
                let call = rest.trim_end_matches(';');
                self.replace(EditKind::Exit, node, rest);
                let tested = match self.is_python() {
                    true => format!("if {call}: return True"),
                    false => format!("if ({call}) return {};", self.truth()),
                };
                self.replace(EditKind::Exit, node, &tested);
            }
        }
    }

    fn truth(&self) -> &'static str {
        if self.parsed.dialect == Dialect::C {
            "1"
        } else {
            "true"
        }
    }

    fn remove(&mut self, kind: EditKind, node: Node<'_>) {
        if node
            .parent()
            .is_some_and(|it| is_block(it) && parts(it).len() > 1)
        {
            self.replace(kind, node, "");
        }
    }

    /// The last statement of a block goes after the block.
    fn move_out(&mut self, kind: EditKind, node: Node<'_>) {
        let is_last = |block: &Node<'_>| {
            is_block(*block) && parts(*block).last() == Some(&node) && parts(*block).len() > 1
        };
        let Some(owner) = node
            .parent()
            .filter(is_last)
            .and_then(|it| it.parent())
            .filter(|it| is_statement(*it))
        else {
            return;
        };
        let start = node
            .start_byte()
            .saturating_sub(self.indentation(node).len());
        if !self
            .parsed
            .text
            .get(start..node.start_byte())
            .is_some_and(|it| it.trim().is_empty())
        {
            return;
        }
        let outer = self.indentation(owner);
        let text = self.parsed.text(node);
        if self.is_python() {
            self.splice(kind, start..node.end_byte(), &format!("{outer}{text}"));
        } else if last_line(owner) == last_line(node) + 1 {
            self.splice(
                kind,
                start..owner.end_byte(),
                &format!("{outer}}}\n{outer}{text}"),
            );
        }
    }

    /// In Python, a statement goes into the block before it.
    fn move_in(&mut self, node: Node<'_>) {
        let before = node.prev_named_sibling().filter(|_| self.is_python());
        let inner = before.and_then(|it| parts(it).into_iter().rfind(|it| is_block(*it)));
        if let Some(more) =
            inner.and_then(|it| self.indentation(it).strip_prefix(self.indentation(node)))
        {
            self.replace(
                EditKind::Statement,
                node,
                &format!("{more}{}", self.parsed.text(node)),
            );
        }
    }

    fn end_with_return(&mut self, node: Node<'_>) {
        let last = field(node, "consequence")
            .filter(|it| is_block(*it))
            .and_then(|it| parts(it).pop());
        if let Some(last) =
            last.filter(|it| it.kind() != "return_statement" && !ancestors(node).any(is_loop))
        {
            self.add_after(
                EditKind::Exit,
                last,
                &[self.either("return", "return;").to_owned()],
            );
        }
    }

    fn store_copy(&mut self, statement: Node<'_>) {
        let is_storing = |it: &Node<'_>| {
            self.parsed
                .callee(*it)
                .is_some_and(|it| ["append", "add"].contains(&it))
        };
        let call = parts(statement).pop().filter(is_storing);
        let Some(stored) = call.and_then(|it| arguments(it).pop()) else {
            return;
        };
        let Some(name) = self.parsed.variable(stored) else {
            return;
        };
        let copies = match self.is_python() {
            true => [
                format!("{name}[:]"),
                format!("[line[:] for line in {name}]"),
            ],
            false => [
                format!("new ArrayList<>({name})"),
                format!("{name}.clone()"),
            ],
        };
        for copy in copies {
            self.replace(EditKind::Copy, stored, &copy);
        }
    }

    /// What is done before the call is undone after it, and what is undone has been done.
    fn balance(&mut self, call: Node<'_>) {
        let around = std::iter::once(call).chain(ancestors(call));
        let in_blocks = around
            .take_while(|it| !is_loop(*it))
            .filter(|it| it.parent().is_some_and(is_block));
        for statement in in_blocks {
            let siblings = statement.parent().map(parts).unwrap_or_default();
            let (before, after): (Vec<_>, Vec<_>) = siblings
                .iter()
                .filter(|it| **it != statement)
                .partition(|it| it.start_byte() < statement.start_byte());
            let missing = |from: &[Node<'_>], among: &[Node<'_>]| {
                let inverses = from.iter().flat_map(|it| self.inverses(*it));
                inverses
                    .filter(|text| among.iter().all(|it| self.parsed.text(*it) != text))
                    .collect::<Vec<String>>()
            };
            let (undoing, doing) = (missing(&before, &after), missing(&after, &before));
            let last = after.iter().rfind(|it| it.kind() == "expression_statement");
            for one in &undoing {
                self.add_after(
                    EditKind::Undo,
                    *last.unwrap_or(&statement),
                    std::slice::from_ref(one),
                );
            }
            self.add_after(EditKind::Undo, statement, &undoing);
            for one in doing {
                match before.last() {
                    Some(&previous) if first_line(previous) == last_line(previous) => {
                        self.add_after(EditKind::Undo, previous, &[one])
                    }
                    _ => {
                        let start = statement.start_byte();
                        self.splice(
                            EditKind::Undo,
                            start..start,
                            &format!("{one}\n{}", self.indentation(statement)),
                        );
                    }
                }
            }
        }
    }

    /// The statements that could take this one back.
    fn inverses(&self, statement: Node<'_>) -> Vec<String> {
        let parsed = self.parsed;
        let Some(action) = parts(statement)
            .pop()
            .filter(|_| statement.kind() == "expression_statement")
        else {
            return Vec::new();
        };
        let whole = parsed.text(statement);
        let with = |node: Node<'_>, text: &str| {
            let [start, end] =
                [node.start_byte(), node.end_byte()].map(|it| it - statement.start_byte());
            format!("{}{text}{}", &whole[..start], &whole[end..])
        };
        if let Some(name) = parsed.callee(action) {
            return self
                .inverse_calls(action, name)
                .iter()
                .map(|it| with(action, it))
                .collect();
        }
        let swapped = |one: &str, other: &str| vec![whole.replacen(one, other, 1)];
        let value = descendants(action).pop().map(|it| match it.parent() {
            Some(literal) if it.kind().contains("string") || it.kind() == "character" => literal,
            _ => it,
        });
        match parsed.operator(action) {
            "+=" => swapped("+=", "-="),
            "-=" => swapped("-=", "+="),
            "^=" | "|=" => swapped(parsed.operator(action), "^="),
            _ if action.kind() == "update_expression" && whole.contains("++") => {
                swapped("++", "--")
            }
            _ if action.kind() == "update_expression" => swapped("--", "++"),
            _ if field(action, "left").is_some_and(|it| it.kind() == "pattern_list") => {
                vec![whole.to_owned()]
            }
            _ => value
                .and_then(|value| Some(with(value, self.opposite(parsed.text(value))?)))
                .into_iter()
                .collect(),
        }
    }

    fn opposite(&self, value: &str) -> Option<&'static str> {
        let both_ways = OPPOSITES
            .into_iter()
            .flat_map(|(one, other)| [(one, other), (other, one)]);
        let mut known = both_ways
            .filter(|&(own, _)| own == value)
            .map(|(_, other)| other);
        known
            .clone()
            .find(|other| self.parsed.text.contains(other))
            .or(known.next())
    }

    fn inverse_calls(&self, call: Node<'_>, name: &str) -> Vec<String> {
        let text = self.parsed.text(call);
        let owner = self
            .parsed
            .receiver(call)
            .map_or("", |it| self.parsed.text(it));
        let renamed = |other: &str| text.replacen(&format!("{name}("), &format!("{other}("), 1);
        match name {
            "append" => vec![format!("{owner}.pop()")],
            "push_back" | "emplace_back" => vec![format!("{owner}.pop_back()")],
            "push" => vec![format!("{owner}.pop()")],
            "add" if !self.is_python() => vec![
                renamed("remove"),
                format!("{owner}.remove({owner}.size() - 1)"),
            ],
            "add" => vec![renamed("remove")],
            "remove" | "discard" => vec![renamed("add")],
            "insert" => vec![renamed("erase")],
            "erase" => vec![renamed("insert")],
            "swap" => vec![text.to_owned()],
            // A helper of the program's own that is told whether to set or to clear.
            _ => {
                let last = arguments(call).pop().map_or("", |it| self.parsed.text(it));
                let inverse = self.opposite(last).and_then(|other| {
                    Some(format!(
                        "{}{other})",
                        text.strip_suffix(')')?.strip_suffix(last)?
                    ))
                });
                inverse.into_iter().collect()
            }
        }
    }
}
