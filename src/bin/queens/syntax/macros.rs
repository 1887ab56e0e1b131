//! Macros that stand for statements, such as `rep(i, 0, n)`, written out where they are used.
//!
//! The grammar would stumble over them, and a loop in one would get no hooks.

use std::ops::Range;

use tree_sitter::Node;

use super::grammar::{Parsed, descendants, field, parts};
use super::patches::Patches;
use crate::debug::{Dialect, Source};

struct Macro<'a> {
    name: &'a str,
    /// `None` if it is used without brackets.
    parameters: Option<Vec<&'a str>>,
    body: &'a str,
}

/// Each line keeps its number.
pub fn with_macros_written_out(source: &Source) -> Source {
    let is_c = matches!(source.dialect, Dialect::C | Dialect::Cpp);
    let parsed = is_c.then(|| Parsed::of(source)).flatten();
    let Some(parsed) = parsed else {
        return source.clone();
    };
    let nodes = descendants(parsed.root()).into_iter();
    let macros: Vec<Macro<'_>> = nodes.filter_map(|it| parsed.statement_macro(it)).collect();
    let mut text = String::new();
    for line in source.text.split_inclusive('\n') {
        let mut line = line.to_owned();
        if !line.trim_start().starts_with('#') {
            for own in &macros {
                line = own.written_out_in(&line);
            }
        }
        text += &line;
    }
    Source {
        text,
        ..source.clone()
    }
}

impl<'a> Parsed<'a> {
    fn statement_macro(&self, node: Node<'_>) -> Option<Macro<'a>> {
        if !matches!(node.kind(), "preproc_def" | "preproc_function_def") {
            return None;
        }
        let name = self.field_text(node, "name");
        let body = self.field_text(node, "value").split("//").next()?.trim();
        // One under an `#if` may not be the one that counts.
        let is_plain = node.parent() == Some(self.root()) && !body.contains(['#', '"', '\n']);
        let names = |list: Node<'_>| parts(list).into_iter().map(|it| self.text(it)).collect();
        let parameters = field(node, "parameters").map(names);
        (is_plain && body.contains(';')).then_some(Macro {
            name,
            parameters,
            body,
        })
    }
}

impl Macro<'_> {
    fn written_out_in(&self, line: &str) -> String {
        let mut patches = Patches::default();
        let mut done = 0;
        for word in words(line) {
            if word.start >= done
                && line[word.clone()] == *self.name
                && let Some((text, length)) = self.meaning(&line[word.end..])
            {
                done = word.end + length;
                patches.splice(word.start..done, text);
            }
        }
        patches.apply(line)
    }

    /// What it stands for where `rest` follows its name, and how much of that are its arguments.
    fn meaning(&self, rest: &str) -> Option<(String, usize)> {
        let Some(parameters) = &self.parameters else {
            return Some((self.body.to_owned(), 0));
        };
        let (arguments, length) = arguments_in(rest)?;
        if arguments.len() != parameters.len() {
            return None;
        }
        let mut patches = Patches::default();
        for word in words(self.body) {
            let name = &self.body[word.clone()];
            if let Some(index) = parameters.iter().position(|it| *it == name) {
                patches.splice(word, arguments[index]);
            }
        }
        Some((patches.apply(self.body), length))
    }
}

/// The names and numbers in a line, outside its strings.
fn words(line: &str) -> Vec<Range<usize>> {
    let mut all: Vec<Range<usize>> = Vec::new();
    let mut is_quoted = false;
    for (at, sign) in line.char_indices() {
        is_quoted ^= sign == '"';
        if is_quoted || !(sign.is_ascii_alphanumeric() || sign == '_') {
            continue;
        }
        match all.last_mut() {
            Some(word) if word.end == at => word.end += 1,
            _ => all.push(at..at + 1),
        }
    }
    all
}

/// Those in the brackets with which the text begins, and where the brackets end.
fn arguments_in(text: &str) -> Option<(Vec<&str>, usize)> {
    let inner = text.trim_start().strip_prefix('(')?;
    let mut arguments = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, sign) in inner.char_indices() {
        match (sign, depth) {
            (',' | ')', 0) => {
                arguments.push(&inner[start..at]);
                start = at + 1;
                if sign == ')' {
                    return Some((arguments, text.len() - inner.len() + start));
                }
            }
            ('(', _) => depth += 1,
            (')', _) => depth -= 1,
            _ => {}
        }
    }
    None
}
