//! The heart of a program, as the code pane shows it: `solve`, and then its helper.

use std::ops::Range;

use super::role::Role;
use super::text::{INDENT, SourceLine};
use super::variant::Variant;
use crate::program::bug::Bug;
use crate::program::listing::{CodeLine, Listing, Statement};

pub fn listing(program: &[SourceLine], variant: Variant) -> Listing {
    let mut lines = function(program, Role::Call, variant);
    let helper = function(program, Role::Helper, variant);
    if !helper.is_empty() {
        lines.push(CodeLine::default());
        lines.extend(helper);
    }
    Listing::new(variant.language, lines, "solve")
}

/// The function whose first line has this role, moved to the left margin.
fn function(program: &[SourceLine], heading: Role, variant: Variant) -> Vec<CodeLine> {
    let Some(first) = program.iter().position(|line| line.role == Some(heading)) else {
        return Vec::new();
    };
    let has_return = program.iter().any(|line| line.role == Some(Role::Return));
    let margin = program[first].indent;
    let mut function = Vec::new();
    let mut previous = None;
    for line in &program[first..] {
        if line.code.is_empty() || line.indent < margin {
            break;
        }
        // With no line to return at, a call ends where its loop does.
        let role = match line.role {
            Some(Role::Loop) if !has_return => Some(Role::Return),
            role => role,
        };
        let starts_statement = line.role != previous;
        let commented = line.role.filter(|_| starts_statement);
        function.push(CodeLine {
            level: (line.indent - margin) / INDENT,
            code: line.code.clone(),
            comment: commented.and_then(|role| role.comment(variant.axis)),
            statement: role.map(Statement::from),
            struck: struck(line, variant.bug).unwrap_or_default(),
            tokens: Vec::new(),
        });
        previous = line.role;
    }
    function
}

fn struck(line: &SourceLine, bug: Option<Bug>) -> Option<Range<usize>> {
    match (bug?, line.role?) {
        (Bug::NoUndo, Role::ClearFlags) => Some(0..line.code.len()),
        (Bug::NoDiagonal, Role::Reject) => look_up(&line.code, "dia[d]"),
        (Bug::NoAntidiagonal, Role::Reject) => look_up(&line.code, "anti[a]"),
        _ => None,
    }
}

/// The bytes of a flag's look-up, with the "or" before it.
fn look_up(code: &str, flag: &str) -> Option<Range<usize>> {
    let (before, _) = code.split_once(flag)?;
    let start = before.rfind("or ").or(before.rfind("|| "))?;
    Some(start..before.len() + flag.len())
}
