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
    let body = function.body;
    let mut statements = parts(body);
    let mut start = body.start_byte() + 1;
    // Nothing may come before `super(…)`.
    let is_delegation = |it: &Node<'_>| it.kind() == "explicit_constructor_invocation";
    if statements.first().is_some_and(is_delegation) {
        start = statements.remove(0).end_byte();
    }
    let (name, line) = (&function.name, first_line(function.node));
    let entering = format!("{RECORDER}.enter(\"{name}\", {line}){}", locals(walk));
    let closing = format!(
        " }} catch (Throwable qnThrown) {{ {RECORDER}.thrown(qnThrown); throw qnThrown; }} \
         finally {{ {}.leave(); }} ",
        sights(walk)
    );
    let opening = format!(" {entering}.begin(); try {{ ");
    walk.patches.insert(start, opening);
    walk.statements(&statements);
    walk.patches.insert(body.end_byte() - 1, closing);
}

fn locals(walk: &Walk<'_, '_>) -> String {
    let names = walk.variables.in_sight().map(|it| &it.declared.name);
    let calls = names.map(|name| format!(".see(\"{name}\", {name})"));
    calls.collect()
}

fn fields(walk: &Walk<'_, '_>) -> Option<String> {
    let function = walk.function.as_ref()?;
    let class = function.class.as_ref()?;
    let is_static = walk.parsed.has_modifier(function.node, "static");
    let object = if is_static { "null" } else { "this" };
    Some(format!(".fields({class}.class, {object})"))
}

/// The recorder, once it has been shown what is in scope.
pub fn sights(walk: &Walk<'_, '_>) -> String {
    let fields = fields(walk).unwrap_or_default();
    format!("{RECORDER}{}{fields}", locals(walk))
}

/// What goes before and after a returned number.
pub fn giving(parsed: &Parsed<'_>, function: &Function<'_>) -> Option<(String, String)> {
    let result = parsed.field_text(function.node, "type");
    let is_number = matches!(result, "int" | "long" | "boolean");
    is_number.then(|| (format!("{RECORDER}.give("), ")".to_owned()))
}

/// Java lets nothing look at a variable that may have no value. `false` if it cannot be given one.
pub fn give_first_value(
    walk: &mut Walk<'_, '_>,
    declaration: Node<'_>,
    declared: &Declared,
) -> bool {
    if walk.parsed.has_modifier(declaration, "final") {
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
