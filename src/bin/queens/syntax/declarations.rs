//! The variables that a declaration in C, C++ or Java brings, as far as its text tells their types.

use tree_sitter::Node;

use super::grammar::{
    Parsed, descendants, field, fields, inner_declarator, is_class, is_name, parts,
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
        let is_external = parts(node).into_iter().any(|it| self.text(it) == "extern");
        let (element, inner) = self.type_of(type_node, aliases);
        let mut declarators = fields(node, "declarator");
        declarators.extend(field(node, "name"));
        let declare = |declarator: Node<'_>| {
            let chain: Vec<_> =
                std::iter::successors(Some(declarator), |&it| inner_declarator(it)).collect();
            let last = *chain.last()?;
            let name = field(last, "name").unwrap_or(last);
            // `vector<int> board(n)` looks like a function, but inside one it hardly is.
            let is_object = self.dialect == Dialect::Cpp && element.kind().is_none();
            let is_local =
                node.kind() == "declaration" && node.parent()?.kind() == "compound_statement";
            let mut layers = Vec::new();
            for link in chain.iter().rev() {
                match link.kind() {
                    "array_declarator" => layers.push(Layer::Array),
                    "pointer_declarator" => layers.push(Layer::Pointer),
                    "function_declarator" if !(is_object && is_local) => return None,
                    _ => {}
                }
            }
            layers.extend(field(last, "dimensions").map(|_| Layer::Array));
            layers.extend(&inner);
            (is_name(name) || name.kind() == "type_identifier").then(|| Declared {
                name: self.text(name).to_owned(),
                element: element.clone(),
                layers,
                has_value: field(declarator, "value").is_some(),
                end: declarator.end_byte(),
            })
        };
        declarators
            .into_iter()
            .filter_map(declare)
            .filter(|_| !is_external)
            .collect()
    }

    pub(super) fn type_of(&self, node: Node<'_>, aliases: usize) -> (Element, Vec<Layer>) {
        let text = self.text(node);
        let words: Vec<&str> = text.split_whitespace().collect();
        let element = match words[..] {
            [.., "char"] => Element::Character,
            ["bool" | "_Bool" | "boolean"] => Element::Truth,
            _ if words.iter().all(|word| INTEGER_WORDS.contains(word)) => Element::Integer,
            _ if node.kind() == "enum_specifier" && self.dialect == Dialect::C => Element::Integer,
            _ if node.kind() == "struct_specifier" => {
                let name = field(node, "name").map(|name| self.text(name).to_owned());
                Element::Named(name.unwrap_or_else(|| node.start_byte().to_string()))
            }
            _ => {
                let definitions = parts(self.root()).into_iter();
                let definitions =
                    definitions.filter(|it| it.kind() == "type_definition" && aliases > 0);
                let mut known = definitions.flat_map(|it| self.declared_within(it, aliases - 1));
                return match known.find(|alias| alias.name == text) {
                    Some(alias) => (alias.element, alias.layers),
                    None => (Element::Named(text.to_owned()), Vec::new()),
                };
            }
        };
        (element, Vec::new())
    }

    /// The fields of the program's own struct or class with this name.
    pub(super) fn members(&self, class: &str) -> Vec<Declared> {
        let is_it = |it: &Node<'_>| {
            self.field_text(*it, "name") == class || it.start_byte().to_string() == class
        };
        let mut classes = descendants(self.root())
            .into_iter()
            .filter(|it| is_class(*it));
        let body = classes.find(is_it).and_then(|class| field(class, "body"));
        let is_own = |it: &Node<'_>| {
            it.kind() == "field_declaration" && !self.text(*it).starts_with("static")
        };
        let declarations = body.into_iter().flat_map(parts).filter(is_own);
        declarations.flat_map(|it| self.declared(it)).collect()
    }
}
