//! The heart of a program, as the code pane shows it: `solve`, and then the helpers that it calls.

use std::ops::Range;

use super::role::Role;
use super::text::{INDENT, SourceLine};
use super::variant::Variant;
use crate::program::bug::Bug;
use crate::program::listing::{CodeLine, Listing, Statement};

pub fn listing(program: &[SourceLine], variant: Variant) -> Listing {
    let starts = |role: Role| (0..program.len()).filter(move |&at| program[at].role == Some(role));
    let functions = |role: Role| starts(role).map(|first| function(program, first, variant));
    let mut lines: Vec<CodeLine> = functions(Role::Call).flatten().collect();
    for helper in functions(Role::Helper) {
        let call = format!("{}(", name_in(&helper[0].code));
        if lines.iter().any(|line| line.code.contains(&call)) {
            lines.push(CodeLine::default());
            lines.extend(helper);
        }
    }
    Listing::new(variant.language, lines, "solve")
}

/// The word before a heading's bracket.
fn name_in(heading: &str) -> &str {
    let (before, _) = heading.split_once('(').unwrap_or_default();
    before.rsplit(' ').next().unwrap_or_default()
}

/// The function that starts at this line, moved to the left margin.
fn function(program: &[SourceLine], first: usize, variant: Variant) -> Vec<CodeLine> {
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
