//! The calls of `assets/recorders/Recorder.java`.

use tree_sitter::Node;

use super::walk::Walk;
use crate::syntax::declarations::Declared;
use crate::syntax::grammar::{Function, Parsed, ancestors, first_line, parts};

const RECORDER: &str = "queensrecorder.Recorder.R";

pub fn function<'a>(walk: &mut Walk<'a, '_>, function: &Function<'a>) {
    // A class without a name cannot be named to the recorder.
    if ancestors(function.node).any(|it| it.kind() == "object_creation_expression") {
        return;
    }
    let Function {
        name, body, node, ..
    } = function;
    let mut statements = parts(*body);
    let mut start = body.start_byte() + 1;
    if statements
        .first()
        .is_some_and(|it| it.kind() == "explicit_constructor_invocation")
    {
        start = statements.remove(0).end_byte();
    }
    let entering = format!("{RECORDER}.enter(\"{name}\", {})", first_line(*node));
    let closing = format!(
        " }} catch (Throwable qnThrown) {{ {RECORDER}.thrown(qnThrown); throw qnThrown; }} \
         finally {{ {}.leave(); }} ",
        sights(walk)
    );
    walk.patches.insert(
        start,
        format!(" {entering}{}.begin(); try {{ ", locals(walk)),
    );
    walk.statements(&statements);
    walk.patches.insert(body.end_byte() - 1, closing);
}

fn locals(walk: &Walk<'_, '_>) -> String {
    let names = walk.in_sight().map(|it| &it.declared.name);
    names
        .map(|name| format!(".see(\"{name}\", {name})"))
        .collect()
}

/// The recorder, once it has been shown what is in scope.
pub fn sights(walk: &Walk<'_, '_>) -> String {
    let fields = walk.function.as_ref().and_then(|function| {
        let object = if has_modifier(walk.parsed, function.node, "static") {
            "null"
        } else {
            "this"
        };
        Some(format!(
            ".fields({}.class, {object})",
            function.class.as_ref()?
        ))
    });
    format!("{RECORDER}{}{}", locals(walk), fields.unwrap_or_default())
}

pub fn has_modifier(parsed: &Parsed<'_>, node: Node<'_>, word: &str) -> bool {
    let modifiers = parts(node).into_iter().find(|it| it.kind() == "modifiers");
    modifiers.is_some_and(|it| parsed.text(it).split_whitespace().any(|own| own == word))
}

/// What goes before and after a returned number.
pub fn giving(parsed: &Parsed<'_>, function: &Function<'_>) -> Option<(String, String)> {
    let is_number = matches!(
        parsed.field_text(function.node, "type"),
        "int" | "long" | "boolean"
    );
    is_number.then(|| (format!("{RECORDER}.give("), ")".to_owned()))
}

/// Java lets nothing look at a variable that may have no value. `false` if it cannot be given one.
pub fn give_first_value(
    walk: &mut Walk<'_, '_>,
    declaration: Node<'_>,
    declared: &Declared,
) -> bool {
    if has_modifier(walk.parsed, declaration, "final") {
        return false;
    }
    let value = match walk.parsed.field_text(declaration, "type") {
        _ if !declared.layers.is_empty() => "null",
        "boolean" => "false",
        "byte" | "short" | "int" | "long" | "char" | "float" | "double" => "0",
        _ => "null",
    };
    walk.patches.insert(declared.end, format!(" = {value}"));
    true
}
