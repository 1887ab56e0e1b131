//! `--first`: the same program, with a `solve` that returns whether it found a solution.

use super::role::Role;
use super::text::{INDENT, SourceLine};
use crate::program::language::Language;

/// What differs between the languages. Each pair is a text and its replacement.
struct Syntax {
    heading: &'static [(&'static str, &'static str)],
    /// Before and after a call, to make it a condition.
    condition: [&'static str; 2],
    /// Closes the body of that `if`.
    brace: Option<&'static str>,
    return_true: &'static str,
    return_false: &'static str,
}

const PYTHON: Syntax = Syntax {
    heading: &[],
    condition: ["if ", ":"],
    brace: None,
    return_true: "return True",
    return_false: "return False",
};

const CPP: Syntax = Syntax {
    heading: &[("void", "bool")],
    condition: ["if (", ")"],
    brace: None,
    return_true: "return true;",
    return_false: "return false;",
};

const JAVA: Syntax = Syntax {
    heading: &[("void", "boolean")],
    ..CPP
};

const RUST: Syntax = Syntax {
    heading: &[(") {", ") -> bool {")],
    condition: ["if ", " {"],
    brace: Some("}"),
    ..CPP
};

pub fn stop_at_first(lines: Vec<SourceLine>, language: Language) -> Vec<SourceLine> {
    let syntax = match language {
        Language::Python | Language::Pseudo => &PYTHON,
        Language::Cpp => &CPP,
        Language::Java => &JAVA,
        Language::Rust => &RUST,
    };
    let mut solve = Rewriting { lines, syntax };
    solve.declare_result();
    solve.return_true_on_solution();
    solve.pass_up_true();
    solve.return_false_after_loop();
    solve.lines
}

struct Rewriting {
    lines: Vec<SourceLine>,
    syntax: &'static Syntax,
}

impl Rewriting {
    fn first(&self, role: Role) -> Option<usize> {
        self.lines.iter().position(|line| line.role == Some(role))
    }

    fn last(&self, role: Role) -> Option<usize> {
        self.lines.iter().rposition(|line| line.role == Some(role))
    }

    fn declare_result(&mut self) -> Option<()> {
        let heading = self.first(Role::Call)?;
        self.lines[heading].rewrite(self.syntax.heading);
        Some(())
    }

    fn return_true_on_solution(&mut self) -> Option<()> {
        let plain_return = self.first(Role::ReturnFull)?;
        if self.first(Role::Invalid).is_some() {
            // A full board that is no solution still comes to this line.
            self.lines[plain_return].code = self.syntax.return_false.to_owned();
        } else {
            self.lines.remove(plain_return);
        }
        let solution = self.first(Role::Solution)?;
        let indent = self.lines[solution].indent;
        let line = SourceLine::new(indent, self.syntax.return_true, Some(Role::ReturnSolved));
        self.lines.insert(solution + 1, line);
        Some(())
    }

    fn pass_up_true(&mut self) -> Option<()> {
        let start = self.first(Role::Recurse)?;
        let end = self.last(Role::Recurse)?;
        let [before, after] = self.syntax.condition;
        self.lines[start].code.insert_str(0, before);
        self.lines[end].code = self.lines[end].code.trim_end_matches(';').to_owned() + after;
        for continuation in &mut self.lines[start + 1..=end] {
            continuation.indent += INDENT;
        }
        let indent = self.lines[start].indent;
        if let Some(brace) = self.syntax.brace {
            self.lines
                .insert(end + 1, SourceLine::new(indent, brace, None));
        }
        let line = SourceLine::new(indent + INDENT, self.syntax.return_true, Some(Role::PassUp));
        self.lines.insert(end + 1, line);
        Some(())
    }

    fn return_false_after_loop(&mut self) -> Option<()> {
        let start = self.first(Role::Loop)?;
        let indent = self.lines[start].indent;
        let is_past_the_loop = |line: &SourceLine| line.indent < indent;
        let end = start + self.lines[start..].iter().position(is_past_the_loop)?;
        // Until now a closing brace, if there is one, stood for the return.
        self.lines[end].role = None;
        let line = SourceLine::new(indent, self.syntax.return_false, Some(Role::Return));
        self.lines.insert(end, line);
        Some(())
    }
}
