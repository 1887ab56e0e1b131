//! Where hooks go.

use tree_sitter::Node;

use super::variables::{Variables, Visible};
use super::{c_family, java};
use crate::debug::Dialect;
use crate::syntax::declarations::{Declared, Layer};
use crate::syntax::grammar::{
    Function, Parsed, ancestors, field, first_line, head, is_assignment, is_block, is_declaration,
    is_for_each, is_loop, is_statement, parts,
};
use crate::syntax::patches::Patches;
use crate::syntax::subscripts;

/// Calls that change nothing.
const PURE: [&str; 8] = [
    "abs", "size", "length", "contains", "count", "get", "min", "max",
];
/// What holds statements, and is none.
const HOLDERS: [&str; 5] = [
    "catch_clause",
    "finally_clause",
    "switch_block",
    "switch_block_statement_group",
    "switch_expression",
];

/// The letters of the two events that a hook can log.
#[derive(Clone, Copy)]
pub enum Event {
    Line = b'L' as isize,
    Round = b'W' as isize,
}

pub struct Walk<'a, 'p> {
    pub parsed: &'a Parsed<'a>,
    pub patches: &'p mut Patches,
    function: Option<Function<'a>>,
    pub variables: Variables,
}

pub fn hook(parsed: &Parsed<'_>, patches: &mut Patches) {
    let mut walk = Walk {
        parsed,
        patches,
        function: None,
        variables: Variables::default(),
    };
    walk.outside_functions(parsed.root());
}

impl<'a> Walk<'a, '_> {
    fn is_java(&self) -> bool {
        self.parsed.dialect == Dialect::Java
    }

    fn outside_functions(&mut self, node: Node<'a>) {
        if let Some(function) = self.parsed.function(node) {
            return self.function(function);
        }
        if node.kind() == "declaration" && node.parent() == Some(self.parsed.root()) {
            self.variables.add_shared(self.parsed.declared(node));
        }
        for part in parts(node) {
            self.outside_functions(part);
        }
    }

    fn function(&mut self, function: Function<'a>) {
        let signature = &self.parsed.text[function.node.start_byte()..function.body.start_byte()];
        if !is_block(function.body) || signature.contains("constexpr") {
            return;
        }
        let outer = self.variables.clone();
        if function.node.kind() == "lambda_expression" {
            let sees_all = signature.starts_with("[&]");
            let has_fields = self.function.as_ref().is_none_or(|it| it.class.is_some());
            let is_seen = |it: &Visible| sees_all || (it.is_shared && !has_fields);
            self.variables.capture(is_seen);
        } else if let Some(class) = &function.class
            && !self.is_java()
            && !c_family::has_no_object(self.parsed, &function)
        {
            self.variables.add_shared(self.parsed.members(class));
        }
        for &parameter in &function.parameters {
            let mut declared = self.parsed.declared(parameter);
            // An array is passed as a pointer.
            for first in declared.iter_mut().filter_map(|it| it.layers.first_mut()) {
                *first = Layer::Pointer;
            }
            self.variables.add_local(declared);
        }
        let enclosing = self.function.replace(function.clone());
        if self.is_java() {
            self.java_body(&function);
        } else {
            self.c_body(&function);
        }
        self.function = enclosing;
        self.variables = outer;
    }

    fn c_body(&mut self, function: &Function<'a>) {
        let body = function.body;
        let entering = c_family::entering(self.parsed, function, &self.variables);
        self.patches.insert(body.start_byte() + 1, entering);
        self.statements(&parts(body));
        let leaving = c_family::leaving(self.parsed, &self.variables);
        self.patches.insert(body.end_byte() - 1, leaving);
    }

    fn java_body(&mut self, function: &Function<'a>) {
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
        let leaving = java::leaving(&java::sights(self.parsed, Some(function), &self.variables));
        self.patches
            .insert(start, java::entering(function, &self.variables));
        self.statements(&statements);
        self.patches.insert(body.end_byte() - 1, leaving);
    }

    /// An expression, which in Java is `true`.
    pub(super) fn hook(&self, event: Event, statement: Node<'a>) -> String {
        let event = char::from(event as u8);
        let line = first_line(statement);
        let may_mutate = head(statement).into_iter().any(|it| self.may_mutate(it));
        if self.is_java() {
            let recorder = java::sights(self.parsed, self.function.as_ref(), &self.variables);
            return format!("{recorder}.line('{event}', {line}, {may_mutate})");
        }
        let sights = c_family::sights(self.parsed, &self.variables);
        let may_mutate = u8::from(may_mutate);
        format!("({sights}qn_line('{event}', {line}, {may_mutate}))")
    }

    /// Containers are looked at only after a statement that could have changed one.
    fn may_mutate(&self, node: Node<'a>) -> bool {
        let parsed = self.parsed;
        if is_assignment(node) || node.kind() == "update_expression" {
            let target = parts(node).first().map_or("", |it| parsed.text(*it));
            let variable = self.variables.find(target);
            return variable.is_none_or(|it| !it.declared.is_number());
        }
        if is_declaration(node) || is_for_each(node) {
            return !parsed.declared(node).iter().all(Declared::is_number);
        }
        let is_stream = matches!(parsed.operator(node), "<<" | ">>");
        is_stream || parsed.callee(node).is_some_and(|it| !PURE.contains(&it))
    }

    /// What they declare stays in scope.
    fn statements(&mut self, statements: &[Node<'a>]) {
        for &statement in statements {
            self.statement(statement);
        }
    }

    fn statement(&mut self, node: Node<'a>) {
        if is_declaration(node) {
            self.begin(node);
            return self.declaration(node);
        }
        let outer = self.variables.count();
        match node.kind() {
            _ if is_loop(node) => self.any_loop(node),
            "if_statement" => self.choice(node),
            "labeled_statement" if self.is_java() => self.labelled_loop(node),
            "case_statement" | "labeled_statement" => self.inside(node),
            _ if is_statement(node) && self.parsed.text(node) != ";" => {
                self.begin(node);
                self.inside(node);
            }
            _ => self.inside(node),
        }
        self.variables.keep_first(outer);
    }

    fn choice(&mut self, node: Node<'a>) {
        self.begin(node);
        self.body(field(node, "consequence"), "");
        match field(node, "alternative") {
            Some(clause) if clause.kind() == "else_clause" => self.body(parts(clause).pop(), ""),
            otherwise => self.body(otherwise, ""),
        }
    }

    /// The blocks and statements in a `switch`, a `try` and the like.
    fn inside(&mut self, node: Node<'a>) {
        for part in parts(node) {
            if is_statement(part) || is_block(part) || HOLDERS.contains(&part.kind()) {
                self.statement(part);
            }
        }
    }

    fn begin(&mut self, statement: Node<'a>) {
        let hook = self.hook(Event::Line, statement);
        self.patches.before(statement, format!("{hook}; "));
        self.expressions(statement);
    }

    pub(super) fn show_named(&mut self, statement: Node<'a>) {
        for node in head(statement) {
            self.variables.show(self.parsed.text(node));
        }
    }

    pub(super) fn expressions(&mut self, statement: Node<'a>) {
        self.show_named(statement);
        let own = head(statement);
        let giving = self.giving(statement);
        if let Some((value, (opening, _))) = &giving {
            self.patches.before(*value, format!(" {opening}"));
        }
        if !self.is_java() {
            self.check_indices(statement);
            c_family::redirect_calls(self.parsed, self.patches, &own);
        }
        if let Some((value, (_, closing))) = giving {
            self.patches.after(value, closing);
        }
        for lambda in own.into_iter().filter_map(|it| self.parsed.function(it)) {
            self.function(lambda);
        }
    }

    /// The number that the statement returns, with what goes before and after it.
    fn giving(&self, statement: Node<'a>) -> Option<(Node<'a>, (String, String))> {
        let value = parts(statement).pop()?;
        if statement.kind() != "return_statement" || value.kind() == "initializer_list" {
            return None;
        }
        let function = self.function.as_ref()?;
        let wrapping = match self.parsed.dialect {
            Dialect::Java => java::giving(self.parsed, function),
            _ => c_family::giving(self.parsed, function),
        };
        Some((value, wrapping?))
    }

    fn check_indices(&mut self, statement: Node<'a>) {
        let layers = |name: &str| Some(self.variables.find(name)?.declared.layers.clone());
        for part in parts(statement) {
            if !is_block(part) && !is_statement(part) {
                subscripts::check(self.parsed, &layers, self.patches, part);
            }
        }
    }

    pub(super) fn declaration(&mut self, node: Node<'a>) {
        for declared in self.parsed.declared(node) {
            if declared.has_value || !(declared.is_number() || self.is_java()) {
                self.variables.add_local([declared]);
            } else if !self.is_java() {
                self.variables.add_without_value(declared);
            } else if let Some(value) = java::first_value(self.parsed, node, &declared) {
                self.patches.insert(declared.end, format!(" = {value}"));
                self.variables.add_without_value(declared);
            }
        }
    }

    /// It gets braces, so that hooks can go in. `opening` is run first.
    pub(super) fn body(&mut self, body: Option<Node<'a>>, opening: &str) {
        let Some(body) = body else {
            return;
        };
        self.patches.before(body, format!("{{ {opening}"));
        let outer = self.variables.count();
        self.statement(body);
        self.variables.keep_first(outer);
        self.patches.after(body, " }");
    }
}
