//! The options that narrow the choice of a reading.

use super::reading::Reading;
use crate::check::shape::Shape;

/// What the user has settled.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub n: Option<usize>,
    pub shape: Option<Shape>,
    pub base: Option<i64>,
}

impl Options {
    pub(super) fn allow(self, reading: &Reading) -> bool {
        let n_fits = self.n.is_none_or(|n| n == reading.n);
        let shape_fits = self.shape.is_none_or(|shape| shape == reading.shape());
        let base_fits = match (self.base, reading.base()) {
            (Some(wanted), Some(base)) => wanted == base,
            _ => true,
        };
        n_fits && shape_fits && base_fits
    }
}
