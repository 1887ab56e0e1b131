//! Checking each index in C and C++, where one out of range would pass in silence.

use tree_sitter::Node;

use super::declarations::Layer;
use super::grammar::{Parsed, descendants, is_assignment, is_block, parts, subscript};
use super::patches::Patches;
use crate::debug::Dialect;

/// The layers of the variable with a name, if it is in scope.
type Layers<'a> = &'a dyn Fn(&str) -> Option<Vec<Layer>>;

pub fn check(parsed: &Parsed<'_>, layers: Layers<'_>, patches: &mut Patches, node: Node<'_>) {
    let Some((base, index)) = subscript(node) else {
        let is_unchecked = |it: &Node<'_>| {
            is_block(*it) || matches!(it.kind(), "sizeof_expression" | "else_clause")
        };
        for part in parts(node).into_iter().filter(|it| !is_unchecked(it)) {
            check(parsed, layers, patches, part);
        }
        return;
    };
    check(parsed, layers, patches, base);
    let wrapping = wrapping(parsed, layers, node, base);
    if let Some((opening, _)) = &wrapping {
        patches.before(index, opening.as_str());
    }
    check(parsed, layers, patches, index);
    if let Some((_, closing)) = wrapping {
        patches.after(index, closing);
    }
}

/// What goes before and after the index.
fn wrapping(
    parsed: &Parsed<'_>,
    layers: Layers<'_>,
    node: Node<'_>,
    base: Node<'_>,
) -> Option<(String, String)> {
    let text = parsed.text(base);
    let has_effect = |it: Node<'_>| {
        is_assignment(it) || matches!(it.kind(), "update_expression" | "call_expression")
    };
    let whole = std::iter::successors(Some(node), |it| {
        it.parent()
            .filter(|outer| subscript(*outer).is_some_and(|(base, _)| base == *it))
    })
    .last()?;
    let user = whole.parent()?;
    // The base is evaluated once more, and the address just past an array may be taken.
    if text.contains(['\n', '"', '\\'])
        || descendants(base).into_iter().any(has_effect)
        || parsed.operator(user) == "&" && user.kind() == "pointer_expression"
    {
        return None;
    }
    let is_target = is_assignment(user) && parts(user).first() == Some(&whole);
    let is_written = u8::from(is_target || user.kind() == "update_expression");

    let bases: Vec<Node<'_>> =
        std::iter::successors(Some(base), |it| Some(subscript(*it)?.0)).collect();
    let layer =
        layers(parsed.text(*bases.last()?)).and_then(|all| all.get(bases.len() - 1).copied());
    let length = match layer {
        Some(Layer::Array) => format!("sizeof {text} / sizeof {text}[0]"),
        Some(Layer::Pointer) => format!("qn_length({text}, sizeof {text}[0])"),
        None if parsed.dialect == Dialect::Cpp => {
            let length = format!("qn::length({text}, qn::Best())");
            let closing = format!("), {length}, \"{text}\", {is_written}, qn::Best())");
            return Some(("qn::index((".to_owned(), closing));
        }
        None => return None,
    };
    Some((
        "qn_index((".to_owned(),
        format!("), {length}, \"{text}\", {is_written})"),
    ))
}
