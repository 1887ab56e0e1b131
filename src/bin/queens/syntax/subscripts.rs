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
    let whole = with_all_indices(node);
    let user = whole.parent()?;
    // The address just past an array may be taken.
    let takes_address = user.kind() == "pointer_expression" && parsed.operator(user) == "&";
    if takes_address || !can_be_repeated(parsed, base) {
        return None;
    }
    let is_target = is_assignment(user) && parts(user).first() == Some(&whole);
    let is_written = u8::from(is_target || user.kind() == "update_expression");
    let about = format!("\"{text}\", {is_written}");
    let length = match layer_of(parsed, layers, base) {
        Some(Layer::Array) => format!("sizeof {text} / sizeof {text}[0]"),
        Some(Layer::Pointer) => format!("qn_length({text}, sizeof {text}[0])"),
        None if parsed.dialect == Dialect::Cpp => {
            let closing =
                format!("), qn_cpp::length({text}, qn_cpp::Best()), {about}, qn_cpp::Best())");
            return Some(("qn_cpp::index((".to_owned(), closing));
        }
        None => return None,
    };
    Some(("qn_index((".to_owned(), format!("), {length}, {about})")))
}

/// `a[i][j]` for its `a[i]`.
fn with_all_indices(mut node: Node<'_>) -> Node<'_> {
    while let Some(outer) = node.parent()
        && subscript(outer).is_some_and(|(base, _)| base == node)
    {
        node = outer;
    }
    node
}

/// The check evaluates it once more, and has its text in a string.
fn can_be_repeated(parsed: &Parsed<'_>, base: Node<'_>) -> bool {
    let has_effect = |it: Node<'_>| {
        is_assignment(it) || matches!(it.kind(), "update_expression" | "call_expression")
    };
    let is_quotable = !parsed.text(base).contains(['\n', '"', '\\']);
    is_quotable && !descendants(base).into_iter().any(has_effect)
}

/// What `a`, or `a[i]`, is.
fn layer_of(parsed: &Parsed<'_>, layers: Layers<'_>, mut base: Node<'_>) -> Option<Layer> {
    let mut depth = 0;
    while let Some((inner, _)) = subscript(base) {
        base = inner;
        depth += 1;
    }
    layers(parsed.text(base))?.get(depth).copied()
}
