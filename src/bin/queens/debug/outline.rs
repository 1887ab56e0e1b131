//! What the judge needs to know of a program's text, in the same terms for every language.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::expression::Lookup;
use super::recording::{StepId, Trace};

const PRINTERS: [&str; 6] = ["print", "printf", "println", "puts", "putchar", "cout"];

#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub functions: Vec<Function>,
    /// An outer loop comes before those inside it.
    pub loops: Vec<Loop>,
    /// By the line on which they begin. Statements that share a line are merged.
    pub statements: BTreeMap<usize, Statement>,
    /// Numbers that have a name but are no variable, as after `#define`.
    pub constants: Vec<(String, i64)>,
    /// For a class without a main program, the method that is called for it.
    pub entry: Option<Entry>,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub lines: RangeInclusive<usize>,
    /// Every name in its text.
    pub names: Vec<String>,
    pub numbers: Vec<i64>,
    /// The functions that it calls.
    pub calls: Vec<String>,
    /// Its local variables with the lines on which they exist. Python's have none.
    pub scopes: Vec<(String, RangeInclusive<usize>)>,
}

#[derive(Clone, Debug)]
pub struct Loop {
    pub lines: RangeInclusive<usize>,
    /// What a `for` runs through, or what a `while` tests and counts.
    pub variable: Option<String>,
    /// The functions that its body calls.
    pub calls: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Statement {
    /// Whether it decides something: an `if`, or a `return` of a condition.
    pub is_test: bool,
    /// A `return` or a `break`.
    pub is_exit: bool,
    pub last_line: usize,
    pub lookups: Vec<Lookup>,
    /// The names in it, without those of its body.
    pub names: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub method: String,
}

impl Loop {
    pub fn head(&self) -> usize {
        *self.lines.start()
    }
}

impl Entry {
    /// LeetCode's two problems ask for all solutions.
    fn promises_all(&self) -> bool {
        matches!(self.method.as_str(), "solveNQueens" | "totalNQueens")
    }
}

impl Outline {
    /// The innermost function around the line.
    pub fn function_at(&self, line: usize) -> Option<&Function> {
        let mut functions = self.functions.iter().rev();
        functions.find(|function| function.lines.contains(&line))
    }

    /// The loops in which a function of this name calls itself, an outer one first.
    pub fn recursive_loops(&self, name: &str) -> Vec<&Loop> {
        let is_recursive = |around: &&Loop| {
            let function = self.function_at(around.head());
            let is_own = function.is_some_and(|function| function.name == name);
            is_own && around.calls.iter().any(|called| called == name)
        };
        self.loops.iter().filter(is_recursive).collect()
    }

    /// Whether a test begins with the step.
    pub fn tests_at(&self, trace: &Trace, step: StepId) -> bool {
        trace.steps[step].is_statement() && self.is_test(trace.line(step))
    }

    pub fn promises_all(&self) -> bool {
        self.entry.as_ref().is_some_and(Entry::promises_all)
    }

    pub fn printing_lines(&self) -> impl Iterator<Item = usize> {
        let is_printer = |name: &String| PRINTERS.contains(&name.as_str());
        let lines = self.statements.keys().copied();
        lines.filter(move |&line| self.names(line).iter().any(is_printer))
    }

    pub fn names(&self, line: usize) -> &[String] {
        self.statements.get(&line).map_or(&[], |it| &it.names)
    }

    /// The lines of the statement that begins on this one, without its body.
    pub fn lines_of(&self, line: usize) -> RangeInclusive<usize> {
        line..=self.statements.get(&line).map_or(line, |it| it.last_line)
    }

    pub fn is_test(&self, line: usize) -> bool {
        self.statements.get(&line).is_some_and(|it| it.is_test)
    }

    /// Whether a call on this line is part of a test, or has one after it in its loop.
    pub fn tests_result_of(&self, line: usize) -> bool {
        let around = self.loops.iter().rfind(|it| it.lines.contains(&line));
        let last = around.map_or(line, |it| *it.lines.end());
        let mut from_here = self.statements.range(line..=last).take(2);
        from_here.any(|(_, statement)| statement.is_test)
    }

    pub fn is_exit(&self, line: usize) -> bool {
        self.statements.get(&line).is_some_and(|it| it.is_exit)
    }

    pub fn lookups(&self, line: usize) -> &[Lookup] {
        self.statements.get(&line).map_or(&[], |it| &it.lookups)
    }

    /// Whether a local variable that has had a value still exists at the line.
    pub fn is_in_scope(&self, name: &str, line: usize) -> bool {
        let Some(function) = self.function_at(line) else {
            return true;
        };
        let mut scopes = function.scopes.iter().filter(|(own, _)| own == name);
        scopes.clone().next().is_none() || scopes.any(|(_, lines)| lines.contains(&line))
    }
}
