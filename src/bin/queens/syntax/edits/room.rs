//! Edits that give each of the 2N − 1 diagonals a cell of its own, and each row a list.

use tree_sitter::Node;

use super::proposal::{EditKind, Proposals};
use crate::debug::Dialect;
use crate::syntax::grammar::{
    arguments, descendants, field, first_line, is_binary, is_name, parts, subscript,
};

const NAMES_OF_N: [&str; 4] = ["n", "N", "size", "self.n"];

impl Proposals<'_> {
    pub(super) fn make_room(&mut self) {
        let nodes = descendants(self.parsed.root());
        let sizes: Vec<Node<'_>> = nodes.iter().filter_map(|it| self.size_in(*it)).collect();
        for &size in &sizes {
            if is_name(size) {
                self.replace(EditKind::Room, size, &self.one_more(size));
            }
            self.replace(EditKind::Room, size, &self.doubled(size));
        }
        // The arrays of the two directions are declared together, and are both too small.
        for (&first, &second) in sizes.iter().zip(sizes.iter().skip(1)) {
            let between = self.parsed.text.get(first.end_byte()..second.start_byte());
            if let Some(between) = between.filter(|_| first_line(second) <= first_line(first) + 1) {
                let both = self.doubled(first) + between + &self.doubled(second);
                self.splice(EditKind::Room, first.start_byte()..second.end_byte(), &both);
            }
        }
        for &node in &nodes {
            self.separate_rows(node);
            self.shift_named_index(node);
        }
        for (array, index) in nodes.into_iter().filter_map(subscript) {
            self.shift_index(array, index);
        }
    }

    /// `[[0] * n] * n` is one row, n times.
    fn separate_rows(&mut self, product: Node<'_>) {
        if let ([list, count], "*") = (&parts(product)[..], self.parsed.operator(product))
            && let ([row], "list") = (&parts(*list)[..], list.kind())
            && self.parsed.text(*row).starts_with('[')
        {
            let (row, count) = (self.parsed.text(*row), self.parsed.text(*count));
            self.replace(
                EditKind::Slip,
                product,
                &format!("[{row} for _ in range({count})]"),
            );
        }
    }

    /// The same as [`Self::shift_index`], for `d = abs(row - col)`.
    fn shift_named_index(&mut self, assignment: Node<'_>) {
        let parsed = self.parsed;
        let value = field(assignment, "right").or(field(assignment, "value"));
        if let Some(value) = value.filter(|_| !is_binary(assignment))
            && let Some(difference) = self.difference_in(value)
        {
            for n in self.names_of_n() {
                let shifted = format!("{} + {n} - 1", parsed.text(difference));
                self.replace(EditKind::Room, value, &shifted);
            }
        }
    }

    fn difference_in<'t>(&self, index: Node<'t>) -> Option<Node<'t>> {
        let inner = match self.parsed.callee(index) {
            Some("abs") => arguments(index).pop(),
            _ => Some(index),
        };
        inner.filter(|it| is_binary(*it) && self.parsed.operator(*it) == "-")
    }

    fn names_of_n(&self) -> Vec<&'static str> {
        let names = self.parsed.names(self.parsed.root());
        let is_known = |n: &&str| names.contains(&n.trim_start_matches("self."));
        NAMES_OF_N.into_iter().filter(is_known).collect()
    }

    /// The `n` in `int a[n]`, `new int[n]`, `[0] * n` or `vector<int> a(n)`.
    fn size_in<'t>(&self, node: Node<'t>) -> Option<Node<'t>> {
        let parsed = self.parsed;
        match node.kind() {
            "array_declarator" => field(node, "size"),
            "dimensions_expr" => parts(node).pop(),
            "binary_operator" if parsed.text(node).starts_with('[') => field(node, "right"),
            "argument_list" if parsed.dialect == Dialect::Cpp => {
                let owner = node.parent()?;
                let is_resized = matches!(parsed.callee(owner), Some("assign" | "resize"));
                let is_sized = is_resized || owner.kind() == "init_declarator";
                parts(node).first().copied().filter(|_| is_sized)
            }
            _ => None,
        }
    }

    /// For a program that counts from 1.
    fn one_more(&self, size: Node<'_>) -> String {
        let sum = format!("{} + 1", self.parsed.text(size));
        if self.is_python() {
            format!("({sum})")
        } else {
            sum
        }
    }

    fn doubled(&self, size: Node<'_>) -> String {
        let text = self.parsed.text(size);
        match (is_binary(size), self.is_python()) {
            (true, _) => format!("2 * ({text})"),
            (false, true) => format!("(2 * {text})"),
            (false, false) => format!("2 * {text}"),
        }
    }

    /// `d[abs(row - col)]` and `d[row - col]` become `d[row - col + n - 1]`, wherever they stand.
    fn shift_index(&mut self, array: Node<'_>, index: Node<'_>) {
        let parsed = self.parsed;
        let Some(difference) = self.difference_in(index) else {
            return;
        };
        let array = parsed.text(array);
        let old = format!("{array}[{}]", parsed.text(index));
        let (Some(first), Some(last)) = (parsed.text.find(&old), parsed.text.rfind(&old)) else {
            return;
        };
        let bytes = first..last + old.len();
        for n in self.names_of_n() {
            let new = format!("{array}[{} + {n} - 1]", parsed.text(difference));
            let shifted = parsed.text[bytes.clone()].replace(&old, &new);
            self.splice(EditKind::Room, bytes.clone(), &shifted);
        }
    }
}
