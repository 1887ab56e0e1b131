//! The variables that a declaration in C, C++ or Java brings, as far as its text tells their types.

use tree_sitter::Node;

use super::grammar::{
    Parsed, declarators, descendants, field, fields, is_block, is_class, is_name, parts,
};
use crate::debug::Dialect;

const INTEGER_WORDS: [&str; 14] = [
    "int", "long", "short", "unsigned", "signed", "size_t", "int8_t", "int16_t", "int32_t",
    "int64_t", "uint8_t", "uint16_t", "uint32_t", "uint64_t",
];
/// A `typedef` may refer to this many others.
const MOST_ALIASES: usize = 4;

#[derive(Clone, Debug)]
pub struct Declared {
    pub name: String,
    pub element: Element,
    /// What stands between the name and an element, the outermost first.
    pub layers: Vec<Layer>,
    pub has_value: bool,
    /// Where the declarator ends.
    pub end: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Element {
    Integer,
    Character,
    Truth,
    /// Anything else, by the name of its type.
    Named(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Array,
    Pointer,
}

impl Element {
    /// What the C recorder calls it.
    pub fn kind(&self) -> Option<&'static str> {
        match self {
            Element::Integer => Some("QN_INTEGER"),
            Element::Character => Some("QN_CHARACTER"),
            Element::Truth => Some("QN_TRUTH"),
            Element::Named(_) => None,
        }
    }
}

impl Declared {
    pub fn is_number(&self) -> bool {
        self.layers.is_empty() && self.element.kind().is_some()
    }
}

impl Parsed<'_> {
    /// For a declaration, a parameter, a field or the head of a `for` over a container.
    pub(super) fn declared(&self, node: Node<'_>) -> Vec<Declared> {
        self.declared_within(node, MOST_ALIASES)
    }

    fn declared_within(&self, node: Node<'_>, aliases: usize) -> Vec<Declared> {
        let Some(type_node) = field(node, "type") else {
            return Vec::new();
        };
        if parts(node).into_iter().any(|it| self.text(it) == "extern") {
            return Vec::new();
        }
        let (element, inner) = self.type_of(type_node, aliases);
        // `vector<int> board(n)` looks like a function, but inside one it hardly is.
        let is_local = node.kind() == "declaration" && node.parent().is_some_and(is_block);
        let is_object = is_local && self.dialect == Dialect::Cpp && element.kind().is_none();
        let mut all = Vec::new();
        for declarator in fields(node, "declarator")
            .into_iter()
            .chain(field(node, "name"))
        {
            let is_function = declarators(declarator).any(|it| it.kind() == "function_declarator");
            if let Some(name) = name_in(declarator).filter(|_| is_object || !is_function) {
                all.push(Declared {
                    name: self.text(name).to_owned(),
                    element: element.clone(),
                    layers: [layers_in(declarator), inner.clone()].concat(),
                    has_value: field(declarator, "value").is_some(),
                    end: declarator.end_byte(),
                });
            }
        }
        all
    }

    pub(super) fn type_of(&self, node: Node<'_>, aliases: usize) -> (Element, Vec<Layer>) {
        let text = self.text(node);
        let words: Vec<&str> = text.split_whitespace().collect();
        let element = match words[..] {
            [.., "char"] => Element::Character,
            ["bool" | "_Bool" | "boolean"] => Element::Truth,
            _ if words.iter().all(|word| INTEGER_WORDS.contains(word)) => Element::Integer,
            _ if node.kind() == "enum_specifier" && self.dialect == Dialect::C => Element::Integer,
            _ if node.kind() == "struct_specifier" => Element::Named(self.name_of_class(node)),
            _ => match self.alias(text, aliases) {
                Some(alias) => return (alias.element, alias.layers),
                None => Element::Named(text.to_owned()),
            },
        };
        (element, Vec::new())
    }

    fn alias(&self, name: &str, aliases: usize) -> Option<Declared> {
        let aliases = aliases.checked_sub(1)?;
        let top = parts(self.root()).into_iter();
        let definitions = top.filter(|it| it.kind() == "type_definition");
        let mut known = definitions.flat_map(|it| self.declared_within(it, aliases));
        known.find(|alias| alias.name == name)
    }

    /// One without a name is known by where it stands.
    fn name_of_class(&self, class: Node<'_>) -> String {
        match field(class, "name") {
            Some(name) => self.text(name).to_owned(),
            None => class.start_byte().to_string(),
        }
    }

    /// The fields of the program's own struct or class with this name.
    pub(super) fn members(&self, name: &str) -> Vec<Declared> {
        let mut nodes = descendants(self.root()).into_iter();
        let class = nodes.find(|it| is_class(*it) && self.name_of_class(*it) == name);
        let body = class.and_then(|class| field(class, "body"));
        let is_own = |it: &Node<'_>| {
            it.kind() == "field_declaration" && !self.text(*it).starts_with("static")
        };
        let declarations = body.into_iter().flat_map(parts).filter(is_own);
        declarations.flat_map(|it| self.declared(it)).collect()
    }
}

fn name_in(declarator: Node<'_>) -> Option<Node<'_>> {
    let innermost = declarators(declarator).last()?;
    let name = field(innermost, "name").unwrap_or(innermost);
    (is_name(name) || name.kind() == "type_identifier").then_some(name)
}

fn layers_in(declarator: Node<'_>) -> Vec<Layer> {
    let layer = |link: Node<'_>| match link.kind() {
        "pointer_declarator" => Some(Layer::Pointer),
        "array_declarator" => Some(Layer::Array),
        // Java's `int board[]`.
        _ => field(link, "dimensions").map(|_| Layer::Array),
    };
    let mut layers: Vec<Layer> = declarators(declarator).filter_map(layer).collect();
    layers.reverse();
    layers
}
