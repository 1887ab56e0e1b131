//! The four grammars, and the questions that are asked of all of them alike.

use tree_sitter::{Node, Parser, Tree};

use crate::debug::{Dialect, Source};

/// The passes over a tree are recursive. No learner's program is nested nearly so deep.
const DEEPEST: usize = 200;

pub struct Parsed<'a> {
    pub text: &'a str,
    pub dialect: Dialect,
    tree: Tree,
}

impl<'a> Parsed<'a> {
    /// `None` if it is nested too deeply.
    pub fn of(source: &'a Source) -> Option<Self> {
        let grammar = match source.dialect {
            Dialect::Python => tree_sitter_python::LANGUAGE,
            Dialect::C => tree_sitter_c::LANGUAGE,
            Dialect::Cpp => tree_sitter_cpp::LANGUAGE,
            Dialect::Java => tree_sitter_java::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let tree = parser.parse(&source.text, None)?;
        let mut level = vec![tree.root_node()];
        for _ in 0..DEEPEST {
            level = level.into_iter().flat_map(parts).collect();
        }
        if !level.is_empty() {
            return None;
        }
        Some(Self {
            text: &source.text,
            dialect: source.dialect,
            tree,
        })
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn text(&self, node: Node<'_>) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// The text of a field, or nothing.
    pub fn field_text(&self, node: Node<'_>, name: &str) -> &'a str {
        field(node, name).map_or("", |child| self.text(child))
    }

    /// Those that have a name and a body, an outer one first.
    pub fn functions(&self) -> Vec<Function<'_>> {
        let nodes = descendants(self.root()).into_iter();
        nodes.filter_map(|node| self.function(node)).collect()
    }

    /// The innermost one.
    pub fn function_around<'t>(&self, node: Node<'t>) -> Option<Function<'t>> {
        ancestors(node).find_map(|it| self.function(it))
    }

    pub fn function<'t>(&self, node: Node<'t>) -> Option<Function<'t>> {
        let (name, parameters) = self.signature(node)?;
        let full_name = self.text(name);
        let (scope, name) = match full_name.rsplit_once("::") {
            Some((scope, name)) => (Some(scope), name),
            None => (None, full_name),
        };
        let class = ancestors(node).find(|it| is_class(*it));
        let class = class.map(|it| self.field_text(it, "name")).or(scope);
        let mut parameters = parameters.map(parts).unwrap_or_default();
        parameters.retain(|it| self.text(*it) != "void");
        Some(Function {
            node,
            name: name.split_whitespace().collect(),
            class: class.map(str::to_owned),
            parameters,
            body: field(node, "body")?,
        })
    }

    /// A function's name and its list of parameters. A lambda has the name of its variable.
    fn signature<'t>(&self, node: Node<'t>) -> Option<(Node<'t>, Option<Node<'t>>)> {
        match (node.kind(), self.dialect) {
            ("function_definition", Dialect::C | Dialect::Cpp) => {
                let own = declarators(node).find(|it| it.kind() == "function_declarator")?;
                Some((field(own, "declarator")?, field(own, "parameters")))
            }
            ("function_definition" | "method_declaration" | "constructor_declaration", _) => {
                Some((field(node, "name")?, field(node, "parameters")))
            }
            ("lambda_expression", Dialect::Cpp) => {
                let holder = node.parent()?;
                let name = field(holder, "declarator").or(field(holder, "left"))?;
                let declarator = field(node, "declarator");
                Some((name, declarator.and_then(|it| field(it, "parameters"))))
            }
            _ => None,
        }
    }

    /// In Java.
    pub fn has_modifier(&self, node: Node<'_>, word: &str) -> bool {
        let modifiers = parts(node).into_iter().find(|it| it.kind() == "modifiers");
        let mut words = modifiers.map_or("", |it| self.text(it)).split_whitespace();
        words.any(|own| own == word)
    }

    /// Without Python's `self`.
    pub fn parameter_names(&self, function: &Function<'_>) -> Vec<&'a str> {
        let name = |parameter: &Node<'_>| self.names(*parameter).first().copied();
        let names = function.parameters.iter().filter_map(name);
        names.filter(|name| *name != "self").collect()
    }

    /// The plain name of the function that the node calls, if it is a call.
    pub fn callee(&self, node: Node<'_>) -> Option<&'a str> {
        let called = match node.kind() {
            "call" | "call_expression" => field(node, "function")?,
            "method_invocation" => field(node, "name")?,
            _ => return None,
        };
        self.text(called).rsplit(['.', ':', '>']).next()
    }

    /// What a method is called on.
    pub fn receiver<'t>(&self, call: Node<'t>) -> Option<Node<'t>> {
        let called = field(call, "function").unwrap_or(call);
        field(called, "object").or(field(called, "argument"))
    }

    /// The sign or word between two operands, or before one.
    pub fn operator(&self, node: Node<'_>) -> &'a str {
        let sign = field(node, "operator").or(field(node, "operators"));
        sign.map_or("", |sign| self.text(sign))
    }

    /// Every name in the node, once, in order.
    pub fn names(&self, node: Node<'_>) -> Vec<&'a str> {
        let mut names = Vec::new();
        for name in descendants(node).into_iter().filter(|it| is_name(*it)) {
            if !names.contains(&self.text(name)) {
                names.push(self.text(name));
            }
        }
        names
    }
}

#[derive(Clone)]
pub struct Function<'t> {
    pub node: Node<'t>,
    pub name: String,
    pub class: Option<String>,
    pub parameters: Vec<Node<'t>>,
    pub body: Node<'t>,
}

pub fn field<'t>(node: Node<'t>, name: &str) -> Option<Node<'t>> {
    node.child_by_field_name(name)
}

pub fn fields<'t>(node: Node<'t>, name: &str) -> Vec<Node<'t>> {
    node.children_by_field_name(name, &mut node.walk())
        .collect()
}

/// Its children, without signs, keywords and comments.
pub fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    let mut cursor = node.walk();
    let named = node.named_children(&mut cursor);
    named.filter(|it| !it.kind().ends_with("comment")).collect()
}

/// The node and all its parts, in the order of the text.
pub fn descendants(node: Node<'_>) -> Vec<Node<'_>> {
    let mut all = Vec::new();
    let mut pending = vec![node];
    while let Some(next) = pending.pop() {
        all.push(next);
        pending.extend(parts(next).into_iter().rev());
    }
    all
}

pub fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}

/// From `*a[3] = 0` down to `a`.
pub fn declarators(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let wrappers = ["reference_declarator", "parenthesized_declarator"];
    std::iter::successors(Some(node), move |&outer| {
        let wrapped = || {
            parts(outer)
                .pop()
                .filter(|_| wrappers.contains(&outer.kind()))
        };
        field(outer, "declarator").or_else(wrapped)
    })
}

/// What comes before the first `;` in the head of a `for`.
pub fn loop_starts(node: Node<'_>) -> Vec<Node<'_>> {
    [fields(node, "initializer"), fields(node, "init")].concat()
}

pub fn first_line(node: Node<'_>) -> usize {
    node.start_position().row + 1
}

pub fn last_line(node: Node<'_>) -> usize {
    node.end_position().row + 1
}

pub fn is_name(node: Node<'_>) -> bool {
    matches!(node.kind(), "identifier" | "field_identifier")
}

pub fn is_number(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "integer" | "number_literal" | "decimal_integer_literal"
    )
}

pub fn is_class(node: Node<'_>) -> bool {
    let kinds = [
        "class_definition",
        "class_declaration",
        "class_specifier",
        "struct_specifier",
    ];
    kinds.contains(&node.kind()) && field(node, "body").is_some()
}

pub fn is_block(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "block" | "compound_statement" | "constructor_body"
    )
}

pub fn is_loop(node: Node<'_>) -> bool {
    let kinds = ["for_statement", "while_statement", "do_statement"];
    kinds.contains(&node.kind()) || is_for_each(node)
}

pub fn is_for_each(node: Node<'_>) -> bool {
    matches!(node.kind(), "for_range_loop" | "enhanced_for_statement")
}

pub fn is_declaration(node: Node<'_>) -> bool {
    matches!(node.kind(), "declaration" | "local_variable_declaration")
}

/// A line of a block, or what an `if` or a loop has in place of a block.
pub fn is_statement(node: Node<'_>) -> bool {
    let has_it_in_head = |outer: Node<'_>| is_loop(outer) && field(outer, "body") != Some(node);
    let kind = node.kind();
    let is_any = kind.ends_with("_statement") || kind == "elif_clause" || is_for_each(node);
    (is_any || is_declaration(node))
        && !is_block(node)
        && !node.parent().is_some_and(has_it_in_head)
}

/// The parts of a statement that run with its first line: not its body.
pub fn head(statement: Node<'_>) -> Vec<Node<'_>> {
    let mut all = Vec::new();
    let mut pending = vec![statement];
    while let Some(next) = pending.pop() {
        all.push(next);
        let is_own = |it: &Node<'_>| !is_block(*it) && !is_statement(*it);
        pending.extend(parts(next).into_iter().rev().filter(is_own));
    }
    all
}

pub fn is_assignment(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "assignment" | "augmented_assignment" | "assignment_expression"
    )
}

pub fn is_binary(node: Node<'_>) -> bool {
    let kinds = [
        "binary_expression",
        "binary_operator",
        "boolean_operator",
        "comparison_operator",
    ];
    kinds.contains(&node.kind())
}

/// `a` and `i` in `a[i]`.
pub fn subscript(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let kinds = ["subscript", "subscript_expression", "array_access"];
    if !kinds.contains(&node.kind()) {
        return None;
    }
    let [base, index] = parts(node)[..] else {
        return None;
    };
    match index.kind() {
        "subscript_argument_list" => Some((base, *parts(index).first()?)),
        _ => Some((base, index)),
    }
}

pub fn arguments(call: Node<'_>) -> Vec<Node<'_>> {
    field(call, "arguments").map(parts).unwrap_or_default()
}

/// The condition of an `if` or a loop, without the brackets that the statement requires.
pub fn condition(statement: Node<'_>) -> Option<Node<'_>> {
    let whole = field(statement, "condition")?;
    match whole.kind() {
        "condition_clause" | "parenthesized_expression" => parts(whole).pop(),
        _ => Some(whole),
    }
}
