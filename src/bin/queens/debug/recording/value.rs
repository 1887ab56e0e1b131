//! What a variable holds.

use std::sync::Arc;

use crate::debug::source::Dialect;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Nothing,
    Truth(bool),
    Integer(i64),
    Text(Arc<str>),
    /// A map's items are pairs.
    Items(Shape, Arc<[Value]>),
    /// Something that is shown but not understood, such as a fraction.
    Other(Arc<str>),
    /// A container that several variables may share. It has a history of its own.
    Reference(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    List,
    /// The first items of a list of this length.
    Start(u32),
    Set,
    Map,
}

/// The indices that lead to a cell: one for an array, two for a grid.
pub type Key = Vec<i64>;

impl Value {
    pub fn integer(&self) -> Option<i64> {
        match *self {
            Value::Integer(number) => Some(number),
            _ => None,
        }
    }

    /// An integer, or a digit as a board such as `"2413"` has them.
    pub fn numeral(&self) -> Option<i64> {
        match self {
            Value::Text(digit) if digit.len() == 1 => digit.parse().ok(),
            _ => self.integer(),
        }
    }

    pub fn is_container(&self) -> bool {
        matches!(self, Value::Items(..) | Value::Reference(_))
    }

    /// Whether an `if` would take it for true.
    pub fn is_true(&self) -> bool {
        match self {
            Value::Nothing | Value::Truth(false) | Value::Integer(0) => false,
            Value::Items(_, items) => !items.is_empty(),
            _ => true,
        }
    }

    /// The items of a list, or the letters of a text.
    pub fn cells(&self) -> Option<Arc<[Value]>> {
        let letter = |letter: char| Value::Text(letter.to_string().into());
        match self {
            Value::Items(Shape::List | Shape::Start(_), items) => Some(items.clone()),
            Value::Text(text) => Some(text.chars().map(letter).collect()),
            _ => None,
        }
    }

    pub fn length(&self) -> Option<usize> {
        match self {
            Value::Items(Shape::Start(length), _) => Some(*length as usize),
            Value::Items(_, items) => Some(items.len()),
            _ => None,
        }
    }

    /// A set gives whether it has the index. A negative index counts from the end, as in Python.
    pub fn get(&self, index: i64) -> Option<Value> {
        let key = Value::Integer(index);
        match self {
            Value::Items(Shape::Set, members) => Some(Value::Truth(members.contains(&key))),
            Value::Items(Shape::Map, pairs) => {
                let has_key = |pair: &&Value| pair.get(0).as_ref() == Some(&key);
                pairs.iter().find(has_key)?.get(1)
            }
            _ => {
                let cells = self.cells()?;
                let wrap = if index < 0 { cells.len() as i64 } else { 0 };
                cells.get(usize::try_from(index + wrap).ok()?).cloned()
            }
        }
    }

    pub fn at(&self, key: &[i64]) -> Option<Value> {
        let descend = |value: Value, &index: &i64| value.get(index);
        key.iter().try_fold(self.clone(), descend)
    }

    /// As the learner's language would write it.
    pub fn written(&self, dialect: Dialect) -> String {
        let is_python = dialect == Dialect::Python;
        match self {
            Value::Nothing if is_python => "None".to_owned(),
            Value::Nothing => "null".to_owned(),
            Value::Truth(true) if is_python => "True".to_owned(),
            Value::Truth(false) if is_python => "False".to_owned(),
            Value::Truth(truth) => truth.to_string(),
            Value::Integer(number) => number.to_string(),
            Value::Text(text) if is_python || text.chars().count() == 1 => format!("'{text}'"),
            Value::Text(text) => format!("\"{text}\""),
            Value::Other(text) => text.to_string(),
            Value::Reference(_) => "…".to_owned(),
            Value::Items(shape, items) => written_items(*shape, items, dialect),
        }
    }
}

fn written_items(shape: Shape, items: &[Value], dialect: Dialect) -> String {
    let written = |item: &Value| match (shape, item.cells().as_deref()) {
        (Shape::Map, Some([key, value])) => {
            format!("{}: {}", key.written(dialect), value.written(dialect))
        }
        _ => item.written(dialect),
    };
    let inner = items.iter().map(written).collect::<Vec<_>>().join(", ");
    match shape {
        Shape::List => format!("[{inner}]"),
        Shape::Start(_) => format!("[{inner}, …]"),
        Shape::Set | Shape::Map => format!("{{{inner}}}"),
    }
}
