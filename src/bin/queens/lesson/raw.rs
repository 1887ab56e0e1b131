//! The fields of a lesson file, as TOML gives them.

use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{Deserializer, Error, Unexpected, Visitor};
use toml::{Spanned, Value};

#[derive(Deserialize)]
pub struct Version {
    pub format: Option<Spanned<Whole<i64>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RawLesson {
    #[serde(rename = "format")]
    _format: Whole<i64>,
    pub title: Spanned<Value>,
    pub n: Option<Spanned<Whole<usize>>>,
    #[serde(default)]
    pub stop: Vec<Spanned<RawStop>>,
}

pub type Squares = Spanned<Vec<(Whole<usize>, Whole<usize>)>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RawStop {
    pub text: Value,
    pub n: Option<Spanned<Whole<usize>>>,
    pub algorithm: Option<Spanned<String>>,
    pub by: Option<Spanned<String>>,
    pub bug: Option<Spanned<String>>,
    pub queens: Option<Squares>,
    pub blocks: Option<Squares>,
    pub step: Option<Spanned<Value>>,
    pub solution: Option<Spanned<Value>>,
    pub pane: Option<Spanned<String>>,
    #[serde(default)]
    pub zoom: bool,
    pub labels: Option<Spanned<String>>,
    pub code: Option<Spanned<String>>,
    pub question: Option<Value>,
    pub choices: Option<Spanned<Vec<Value>>>,
    pub answer: Option<Spanned<Whole<usize>>>,
    pub why: Option<Value>,
}

/// A number whose absence is reported as that of "a whole number", and not of a type of Rust's.
#[derive(Clone, Copy)]
pub struct Whole<T>(pub T);

impl<'de, T: TryFrom<i64> + TryFrom<u64>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(WholeVisitor(PhantomData))
    }
}

struct WholeVisitor<T>(PhantomData<T>);

impl<T: TryFrom<i64> + TryFrom<u64>> Visitor<'_> for WholeVisitor<T> {
    type Value = Whole<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Whole<T>, E> {
        let unfit = |_| E::invalid_value(Unexpected::Signed(number), &self);
        T::try_from(number).map(Whole).map_err(unfit)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Whole<T>, E> {
        let unfit = |_| E::invalid_value(Unexpected::Unsigned(number), &self);
        T::try_from(number).map(Whole).map_err(unfit)
    }
}
