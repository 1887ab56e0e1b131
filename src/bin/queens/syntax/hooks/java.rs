//! The calls of `assets/recorders/Recorder.java`.

use tree_sitter::Node;

use super::variables::Variables;
use crate::syntax::declarations::Declared;
use crate::syntax::grammar::{Function, Parsed, first_line};

const RECORDER: &str = "queensrecorder.Recorder.R";

/// What goes first in a function.
pub fn entering(function: &Function<'_>, variables: &Variables) -> String {
    let (name, line) = (&function.name, first_line(function.node));
    let parameters = locals(variables);
    format!(" {RECORDER}.enter(\"{name}\", {line}){parameters}.begin(); try {{ ")
}

/// What goes last.
pub fn leaving(sights: &str) -> String {
    format!(
        " }} catch (Throwable qnThrown) {{ {RECORDER}.thrown(qnThrown); throw qnThrown; }} \
         finally {{ {sights}.leave(); }} "
    )
}

fn locals(variables: &Variables) -> String {
    let names = variables.in_sight().map(|it| &it.declared.name);
    let calls = names.map(|name| format!(".see(\"{name}\", {name})"));
    calls.collect()
}

fn fields(parsed: &Parsed<'_>, function: &Function<'_>) -> Option<String> {
    let class = function.class.as_ref()?;
    let is_static = parsed.has_modifier(function.node, "static");
    let object = if is_static { "null" } else { "this" };
    Some(format!(".fields({class}.class, {object})"))
}

/// The recorder, once it has been shown what is in scope.
pub fn sights(
    parsed: &Parsed<'_>,
    function: Option<&Function<'_>>,
    variables: &Variables,
) -> String {
    let fields = function.and_then(|it| fields(parsed, it));
    format!(
        "{RECORDER}{}{}",
        locals(variables),
        fields.unwrap_or_default()
    )
}

/// What goes before and after a returned number.
pub fn giving(parsed: &Parsed<'_>, function: &Function<'_>) -> Option<(String, String)> {
    let result = parsed.field_text(function.node, "type");
    let is_number = matches!(result, "int" | "long" | "boolean");
    is_number.then(|| (format!("{RECORDER}.give("), ")".to_owned()))
}

/// Java lets nothing look at a variable that may have no value, so it gets one if it can.
pub fn first_value(
    parsed: &Parsed<'_>,
    declaration: Node<'_>,
    declared: &Declared,
) -> Option<&'static str> {
    if parsed.has_modifier(declaration, "final") {
        return None;
    }
    Some(match parsed.field_text(declaration, "type") {
        _ if !declared.layers.is_empty() => "null",
        "boolean" => "false",
        "byte" | "short" | "int" | "long" | "char" | "float" | "double" => "0",
        _ => "null",
    })
}
