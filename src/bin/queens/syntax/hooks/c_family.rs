//! The calls of `assets/recorders/record.h` and `record.hpp`.

use tree_sitter::Node;

use super::variables::{Variables, Visible};
use crate::debug::Dialect;
use crate::syntax::declarations::{Declared, Element, Layer};
use crate::syntax::grammar::{Function, Parsed, arguments, descendants, field, first_line};
use crate::syntax::patches::Patches;

/// The recorder must know of these, or has no console for them.
const REDIRECTED: [&str; 5] = ["malloc", "calloc", "realloc", "free", "system"];

/// What goes first in a function.
pub fn entering(parsed: &Parsed<'_>, function: &Function<'_>, variables: &Variables) -> String {
    let parameters = sights_of(parsed, variables.in_sight().filter(|it| !it.is_shared));
    let line = first_line(function.node);
    let name = function.name.escape_default();
    format!(" QN_ENTER(\"{name}\", {line}); (void)({parameters}qn_begin()); ")
}

/// What goes last.
pub fn leaving(parsed: &Parsed<'_>, variables: &Variables) -> String {
    format!(" (void)({}0); ", sights(parsed, variables))
}

/// A static or friend function has no fields to show.
pub fn has_no_object(parsed: &Parsed<'_>, function: &Function<'_>) -> bool {
    let mentions = |node: Node<'_>| {
        let text = parsed.text(node);
        let signature = text.split('(').next().unwrap_or(text);
        let is_special = signature.contains("static") || signature.contains("friend");
        is_special && signature.trim_end().ends_with(&function.name)
    };
    let kinds = [
        "field_declaration",
        "function_definition",
        "friend_declaration",
    ];
    let nodes = descendants(parsed.root()).into_iter();
    nodes.filter(|it| kinds.contains(&it.kind())).any(mentions)
}

/// What goes before and after a returned number.
pub fn giving(parsed: &Parsed<'_>, function: &Function<'_>) -> Option<(String, String)> {
    let is_plain = field(function.node, "declarator")?.kind() == "function_declarator";
    let (element, layers) = parsed.type_of(field(function.node, "type")?, 1);
    let kind = element.kind().filter(|_| is_plain && layers.is_empty())?;
    let truth = if element == Element::Truth { "!!" } else { "" };
    Some((format!("qn_give({truth}("), format!("), {kind})")))
}

pub fn redirect_calls(parsed: &Parsed<'_>, patches: &mut Patches, nodes: &[Node<'_>]) {
    for &call in nodes {
        let Some(called) = field(call, "function") else {
            continue;
        };
        let name = parsed.text(called).trim_start_matches("std::");
        if REDIRECTED.contains(&name) && !parsed.functions().iter().any(|it| it.name == name) {
            patches.replace(called, format!("qn_{name}"));
        } else if parsed.callee(call) == Some("sync_with_stdio") {
            // Output must reach the file as it is printed.
            for argument in arguments(call) {
                patches.replace(argument, "true");
            }
        }
    }
}

/// Calls that show the recorder what is in scope, each with a comma after it.
pub fn sights(parsed: &Parsed<'_>, variables: &Variables) -> String {
    sights_of(parsed, variables.in_sight())
}

fn sights_of<'v>(parsed: &Parsed<'_>, wanted: impl Iterator<Item = &'v Visible>) -> String {
    let calls = wanted.flat_map(|visible| calls_for(parsed, visible));
    calls.map(|call| format!("{call}, ")).collect()
}

/// A struct is shown field by field.
fn calls_for(parsed: &Parsed<'_>, visible: &Visible) -> Vec<String> {
    let Visible {
        declared,
        is_shared,
        ..
    } = visible;
    let owner = if *is_shared { "QN_SHARED" } else { "QN_LOCAL" };
    let name = &declared.name;
    let members = match &declared.element {
        Element::Named(class) => parsed.members(class),
        _ => Vec::new(),
    };
    let of_member = |link: &str, member: &Declared| {
        let value = format!("{name}{link}{}", member.name);
        sight(parsed.dialect, owner, &value, member)
    };
    match declared.layers[..] {
        [] if !members.is_empty() => {
            let block = format!("qn_block({owner}, &{name}, sizeof {name})");
            let seen = members.iter().filter_map(|it| of_member(".", it));
            std::iter::once(block).chain(seen).collect()
        }
        [Layer::Pointer] if !members.is_empty() => {
            let seen = members.iter().filter_map(|it| of_member("->", it));
            let guarded = seen.map(|call| format!("qn_knows({name}) && {call}"));
            guarded.collect()
        }
        _ => Vec::from_iter(sight(parsed.dialect, owner, name, declared)),
    }
}

fn sight(dialect: Dialect, owner: &str, value: &str, declared: &Declared) -> Option<String> {
    let named = format!("{owner}, \"{}\"", value.replace("->", "."));
    let size = |layer: Layer, of: &str| match layer {
        Layer::Array => format!("sizeof {of}"),
        Layer::Pointer => "QN_POINTER".to_owned(),
    };
    let first = format!("{value}[0]");
    Some(match (declared.element.kind(), &declared.layers[..]) {
        (Some(kind), []) => format!("qn_number({named}, {value}, {kind})"),
        (Some(kind), &[outer]) => {
            let bytes = size(outer, value);
            format!("qn_cells({named}, {value}, {bytes}, QN_FLAT, sizeof {first}, {kind})")
        }
        (Some(kind), &[outer, inner]) => {
            let (bytes, row) = (size(outer, value), size(inner, &first));
            format!("qn_cells({named}, {value}, {bytes}, {row}, sizeof {first}[0], {kind})")
        }
        (None, []) if dialect == Dialect::Cpp => {
            format!("qn_cpp::see({named}, {value}, qn_cpp::Best())")
        }
        (None, [Layer::Array]) if dialect == Dialect::Cpp => {
            format!("qn_cpp::see_array({named}, &{first}, sizeof {value} / sizeof {first})")
        }
        _ => return None,
    })
}
