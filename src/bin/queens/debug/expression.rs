//! The little arithmetic that says which cell a line looks at.

use std::fmt::{self, Display};

use super::recording::{Key, Scope};

/// `d2[x - y + n - 1]`, `board[i][j]`, `row + col in sums` or `sums.contains(row + col)`.
#[derive(Clone, Debug)]
pub struct Lookup {
    pub container: String,
    pub indices: Vec<Expression>,
}

#[derive(Clone, Debug)]
pub enum Expression {
    Number(i64),
    Name(String),
    Absolute(Box<Expression>),
    Sum(Box<Expression>, Box<Expression>),
    Difference(Box<Expression>, Box<Expression>),
    Product(Box<Expression>, Box<Expression>),
}

/// A cell of a container, or a member of a set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub container: String,
    pub key: Key,
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.container)?;
        self.key.iter().try_for_each(|index| write!(f, "[{index}]"))
    }
}

impl Lookup {
    /// `None` if a name in it has no whole number for a value.
    pub fn cell(&self, scope: Scope<'_>, constants: &[(String, i64)]) -> Option<Cell> {
        let value = |index: &Expression| index.value(scope, constants);
        Some(Cell {
            container: self.container.clone(),
            key: self.indices.iter().map(value).collect::<Option<_>>()?,
        })
    }
}

impl Expression {
    fn value(&self, scope: Scope<'_>, constants: &[(String, i64)]) -> Option<i64> {
        let of = |part: &Expression| part.value(scope, constants);
        match self {
            Expression::Number(number) => Some(*number),
            Expression::Name(name) => {
                let constant = constants.iter().find(|(own, _)| own == name);
                scope.integer(name).or(constant.map(|&(_, value)| value))
            }
            Expression::Absolute(inner) => of(inner)?.checked_abs(),
            Expression::Sum(left, right) => of(left)?.checked_add(of(right)?),
            Expression::Difference(left, right) => of(left)?.checked_sub(of(right)?),
            Expression::Product(left, right) => of(left)?.checked_mul(of(right)?),
        }
    }
}
