//! Where hooks go, and what is in scope there.

use tree_sitter::Node;

use super::{c_family, java};
use crate::debug::Dialect;
use crate::syntax::declarations::{Declared, Layer};
use crate::syntax::grammar::{
    Function, Parsed, condition, field, fields, first_line, head, is_assignment, is_block,
    is_declaration, is_for_each, is_statement, parts,
};
use crate::syntax::patches::Patches;
use crate::syntax::subscripts;

/// Calls that change nothing.
const PURE: [&str; 8] = [
    "abs", "size", "length", "contains", "count", "get", "min", "max",
];

#[derive(Clone)]
pub struct Visible {
    pub declared: Declared,
    pub is_shared: bool,
    /// One without a first value is shown once a statement has named it.
    pub is_shown: bool,
}

/// The letters of the two events that a hook can log.
#[derive(Clone, Copy)]
pub enum Event {
    Line = b'L' as isize,
    Round = b'W' as isize,
}

pub struct Walk<'a, 'p> {
    pub parsed: &'a Parsed<'a>,
    pub patches: &'p mut Patches,
    pub function: Option<Function<'a>>,
    /// An inner one comes after one that it hides.
    pub visible: Vec<Visible>,
}

pub fn hook(parsed: &Parsed<'_>, patches: &mut Patches) {
    let mut walk = Walk {
        parsed,
        patches,
        function: None,
        visible: Vec::new(),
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
            self.declare(self.parsed.declared(node), true);
        }
        for part in parts(node) {
            self.outside_functions(part);
        }
    }

    fn declare(&mut self, all: Vec<Declared>, is_shared: bool) {
        self.visible.extend(all.into_iter().map(|declared| Visible {
            declared,
            is_shared,
            is_shown: true,
        }));
    }

    /// Those that no other hides.
    pub fn in_sight(&self) -> impl Iterator<Item = &Visible> {
        let is_innermost = |it: &&Visible| {
            self.find(&it.declared.name)
                .is_some_and(|own| std::ptr::eq(own, *it))
        };
        self.visible
            .iter()
            .filter(is_innermost)
            .filter(|it| it.is_shown)
    }

    pub fn find(&self, name: &str) -> Option<&Visible> {
        self.visible.iter().rfind(|it| it.declared.name == name)
    }

    fn function(&mut self, function: Function<'a>) {
        let signature = &self.parsed.text[function.node.start_byte()..function.body.start_byte()];
        if !is_block(function.body) || signature.contains("constexpr") {
            return;
        }
        let outer = self.visible.clone();
        if function.node.kind() == "lambda_expression" {
            let sees_all = signature.starts_with("[&]");
            let is_global = |it: &Visible| {
                it.is_shared && self.function.as_ref().is_some_and(|it| it.class.is_none())
            };
            self.visible = outer
                .iter()
                .filter(|it| sees_all || is_global(it))
                .cloned()
                .collect();
            self.visible.iter_mut().for_each(|it| it.is_shared = true);
        } else if let Some(class) = &function.class
            && !self.is_java()
            && !c_family::has_no_object(self.parsed, &function)
        {
            self.declare(self.parsed.members(class), true);
        }
        for &parameter in &function.parameters {
            let mut declared = self.parsed.declared(parameter);
            for first in declared.iter_mut().filter_map(|it| it.layers.first_mut()) {
                *first = Layer::Pointer;
            }
            self.declare(declared, false);
        }
        let enclosing = self.function.replace(function.clone());
        if self.is_java() {
            java::function(self, &function);
        } else {
            c_family::function(self, &function);
        }
        self.function = enclosing;
        self.visible = outer;
    }

    /// An expression, which in Java is `true`.
    fn hook(&self, event: Event, statement: Node<'a>) -> String {
        let event = char::from(event as u8);
        let line = first_line(statement);
        let may_mutate = self.may_mutate(statement);
        if self.is_java() {
            format!(
                "{}.line('{event}', {line}, {may_mutate})",
                java::sights(self)
            )
        } else {
            format!(
                "({}qn_line('{event}', {line}, {}))",
                c_family::sights(self),
                u8::from(may_mutate)
            )
        }
    }

    /// Containers are looked at only after a statement that could have changed one.
    fn may_mutate(&self, statement: Node<'a>) -> bool {
        let parsed = self.parsed;
        let is_plain_number = |target: Node<'_>| {
            self.find(parsed.text(target))
                .is_some_and(|it| it.declared.is_number())
        };
        let mutates = |node: Node<'a>| match node.kind() {
            _ if is_assignment(node) || node.kind() == "update_expression" => !parts(node)
                .first()
                .is_some_and(|&target| is_plain_number(target)),
            _ if is_declaration(node) || is_for_each(node) => {
                !parsed.declared(node).iter().all(Declared::is_number)
            }
            "binary_expression" => matches!(parsed.operator(node), "<<" | ">>"),
            _ => parsed
                .callee(node)
                .is_some_and(|name| !PURE.contains(&name)),
        };
        head(statement).into_iter().any(mutates)
    }

    /// What they declare stays in scope.
    pub fn statements(&mut self, statements: &[Node<'a>]) {
        for &statement in statements {
            self.statement(statement);
        }
    }

    fn statement(&mut self, node: Node<'a>) {
        let outer = self.visible.len();
        match node.kind() {
            "for_statement" => self.for_loop(node),
            "while_statement" if self.has_real_condition(node) => self.while_loop(node),
            "while_statement" | "do_statement" => self.loop_hooked_in_body(node),
            _ if is_for_each(node) => self.loop_hooked_in_body(node),
            "if_statement" => {
                self.begin(node, Event::Line);
                let otherwise = field(node, "alternative").and_then(|it| match it.kind() {
                    "else_clause" => parts(it).pop(),
                    _ => Some(it),
                });
                field(node, "consequence")
                    .into_iter()
                    .chain(otherwise)
                    .for_each(|it| self.body(it, ""));
            }
            _ if is_declaration(node) => {
                self.begin(node, Event::Line);
                return self.declaration(node);
            }
            "labeled_statement" if self.is_java() => return self.labelled_loop(node),
            "case_statement" | "labeled_statement" | "switch_block_statement_group" => {
                self.inside(node)
            }
            _ if is_statement(node) && self.parsed.text(node) != ";" => {
                self.begin(node, Event::Line);
                self.inside(node);
            }
            _ => self.inside(node),
        }
        self.visible.truncate(outer);
    }

    /// The blocks and statements in a `switch`, a `try` and the like.
    fn inside(&mut self, node: Node<'a>) {
        let holders = [
            "catch_clause",
            "finally_clause",
            "switch_block",
            "switch_block_statement_group",
            "switch_expression",
        ];
        for part in parts(node) {
            if is_statement(part) || is_block(part) || holders.contains(&part.kind()) {
                self.statement(part);
            }
        }
    }

    /// Nothing may come between a label and its loop, so the loop is hooked in its body.
    fn labelled_loop(&mut self, node: Node<'a>) {
        let outer = self.visible.len();
        if let Some(inner) = parts(node).pop().filter(|it| field(*it, "body").is_some()) {
            fields(inner, "init")
                .into_iter()
                .for_each(|it| self.declaration(it));
            self.loop_hooked_in_body(inner);
        }
        self.visible.truncate(outer);
    }

    fn begin(&mut self, statement: Node<'a>, event: Event) {
        self.patches
            .before(statement, format!("{}; ", self.hook(event, statement)));
        self.expressions(statement);
    }

    fn expressions(&mut self, statement: Node<'a>) {
        let own = head(statement);
        for node in &own {
            let name = self.parsed.text(*node);
            if let Some(named) = self.visible.iter_mut().rfind(|it| it.declared.name == name) {
                named.is_shown = true;
            }
        }
        let returned = parts(statement)
            .pop()
            .filter(|_| statement.kind() == "return_statement");
        let giving = self
            .function
            .as_ref()
            .and_then(|function| match self.is_java() {
                true => java::giving(self.parsed, function),
                false => c_family::giving(self.parsed, function),
            });
        let giving = returned
            .filter(|it| it.kind() != "initializer_list")
            .zip(giving);
        if let Some((value, (opening, _))) = &giving {
            self.patches.before(*value, format!(" {opening}"));
        }
        if !self.is_java() {
            let is_part = |it: &Node<'_>| !is_block(*it) && !is_statement(*it);
            for part in parts(statement).into_iter().filter(is_part) {
                subscripts::check(
                    self.parsed,
                    &|name| {
                        Some(
                            self.visible
                                .iter()
                                .rfind(|it| it.declared.name == name)?
                                .declared
                                .layers
                                .clone(),
                        )
                    },
                    self.patches,
                    part,
                );
            }
            c_family::redirect_calls(self, &own);
        }
        if let Some((value, (_, closing))) = giving {
            self.patches.after(value, closing);
        }
        for lambda in own.into_iter().filter_map(|it| self.parsed.function(it)) {
            self.function(lambda);
        }
    }

    fn declaration(&mut self, node: Node<'a>) {
        for declared in self.parsed.declared(node) {
            let is_shown = declared.has_value || !(declared.is_number() || self.is_java());
            if !is_shown && self.is_java() && !java::give_first_value(self, node, &declared) {
                continue;
            }
            self.visible.push(Visible {
                declared,
                is_shared: false,
                is_shown,
            });
        }
    }

    /// It gets braces, so that hooks can go in. `opening` is run first.
    fn body(&mut self, body: Node<'a>, opening: &str) {
        self.patches.before(body, format!("{{ {opening}"));
        let outer = self.visible.len();
        self.statement(body);
        self.visible.truncate(outer);
        self.patches.after(body, " }");
    }

    fn for_loop(&mut self, node: Node<'a>) {
        self.patches
            .before(node, format!("{}; ", self.hook(Event::Round, node)));
        let starts = [fields(node, "initializer"), fields(node, "init")].concat();
        starts.into_iter().for_each(|it| self.declaration(it));
        for name in head(node).into_iter().map(|it| self.parsed.text(it)) {
            self.visible
                .iter_mut()
                .filter(|it| it.declared.name == name)
                .for_each(|it| it.is_shown = true);
        }
        let hook = self.hook(Event::Round, node);
        let mut cursor = node.walk();
        let closing = node
            .children(&mut cursor)
            .filter(|it| it.kind() == ")")
            .last();
        match (field(node, "update"), closing) {
            (Some(update), _) => self.patches.before(update, format!("{hook}, ")),
            (None, Some(closing)) => self.patches.before(closing, hook),
            (None, None) => {}
        }
        self.expressions(node);
        field(node, "body")
            .into_iter()
            .for_each(|body| self.body(body, ""));
    }

    /// Java knows that `while (true)` does not end, and would not know it with a hook.
    fn has_real_condition(&self, node: Node<'a>) -> bool {
        condition(node).is_some_and(|it| it.kind() != "true" && !is_declaration(it))
    }

    fn while_loop(&mut self, node: Node<'a>) {
        let Some(condition) = condition(node) else {
            return;
        };
        self.patches
            .before(condition, format!("{} && (", self.hook(Event::Round, node)));
        self.expressions(node);
        self.patches.after(condition, ")");
        field(node, "body")
            .into_iter()
            .for_each(|body| self.body(body, ""));
    }

    /// The loop's variable is not shown to the hook, so that its new value belongs to the new round.
    fn loop_hooked_in_body(&mut self, node: Node<'a>) {
        let opening = format!("{}; ", self.hook(Event::Round, node));
        self.declare(self.parsed.declared(node), false);
        field(node, "body")
            .into_iter()
            .for_each(|body| self.body(body, &opening));
    }
}
