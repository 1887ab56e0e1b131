//! The fields of a lesson file, as TOML gives them.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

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
    // From format 2 on.
    pub mode: Option<Spanned<String>>,
    pub versus: Option<Spanned<String>>,
    pub same_place: Option<Spanned<bool>>,
    pub first: Option<Spanned<bool>>,
    pub base: Option<Spanned<Whole<usize>>>,
    pub pre: Option<Spanned<Value>>,
    pub hide: Option<Spanned<Vec<Spanned<String>>>>,
    pub replies: Option<Spanned<Vec<Value>>>,
}

impl RawStop {
    /// The name and the place of a field that format 1 does not have.
    pub fn field_of_format_2(&self) -> Option<(&'static str, Range<usize>)> {
        let fields = [
            ("mode", self.mode.as_ref().map(Spanned::span)),
            ("versus", self.versus.as_ref().map(Spanned::span)),
            ("same_place", self.same_place.as_ref().map(Spanned::span)),
            ("first", self.first.as_ref().map(Spanned::span)),
            ("base", self.base.as_ref().map(Spanned::span)),
            ("pre", self.pre.as_ref().map(Spanned::span)),
            ("hide", self.hide.as_ref().map(Spanned::span)),
            ("replies", self.replies.as_ref().map(Spanned::span)),
        ];
        let mut fields = fields.into_iter();
        fields.find_map(|(name, span)| Some((name, span?)))
    }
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
