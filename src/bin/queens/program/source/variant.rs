//! Which variant of a program is meant, and its whole text.

use queens::constraint::{Inference, Method};

use super::text::{SourceLine, Sources};
use super::{counting, first, pseudo, turning};
use crate::geometry::{Axis, Base};
use crate::program::bug::Bug;
use crate::program::language::Language;

#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub language: Language,
    pub axis: Axis,
    pub base: Base,
    pub is_puzzle: bool,
    pub stops_at_first: bool,
    pub bug: Option<Bug>,
    pub method: Option<Method>,
}

impl Variant {
    /// The marked lines that it has.
    fn marks(self) -> Vec<&'static str> {
        let mut marks = vec![("", self.is_puzzle)];
        if let Some(method) = self.method {
            let is_arc = method.inference == Inference::Arc;
            marks.extend([("arc", is_arc), ("mrv", method.mrv), ("lcv", method.lcv)]);
        }
        marks.retain(|&(_, is_wanted)| is_wanted);
        marks.into_iter().map(|(mark, _)| mark).collect()
    }
}

pub fn program(sources: &Sources, variant: Variant) -> Vec<SourceLine> {
    let language = variant.language;
    let mut lines = sources.read(language, &variant.marks());
    if variant.stops_at_first {
        lines = first::stop_at_first(lines, language);
    }
    for line in &mut lines {
        if variant.base == Base::One {
            counting::from_one(line, language);
        }
        if variant.axis == Axis::Column {
            turning::by_column(line);
        }
        if language == Language::Pseudo {
            pseudo::from_python(line);
        }
    }
    lines
}
