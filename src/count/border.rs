//! The queens on the four edges of the plain board, by which its count is split.

use rayon::prelude::*;

use super::symmetry::Symmetry;
use crate::board::Square;

/// Where on each edge its queen stands: a row for the sides, a column for the top and bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Border {
    left: usize,
    right: usize,
    top: usize,
    bottom: usize,
}

impl Border {
    /// All N⁴ borders, whether their queens attack each other or not.
    pub fn all(n: usize) -> impl ParallelIterator<Item = Border> {
        (0..n * n).into_par_iter().flat_map_iter(move |sides| {
            (0..n * n).map(move |ends| Border {
                left: sides / n,
                right: sides % n,
                top: ends / n,
                bottom: ends % n,
            })
        })
    }

    /// A queen in a corner stands on two edges, and so is named twice.
    pub fn queens(self, n: usize) -> [Square; 4] {
        [
            Square::new(self.left, 0),
            Square::new(self.right, n - 1),
            Square::new(0, self.top),
            Square::new(n - 1, self.bottom),
        ]
    }

    pub fn has_clash(self, n: usize) -> bool {
        let queens = self.queens(n);
        let is_attacked = |&queen: &Square| queens.iter().any(|one| one.line_to(queen).is_some());
        queens.iter().any(is_attacked)
    }

    /// How many borders this one stands for: itself and its images under rotation and reflection.
    /// `None` if another of them stands for it. Its queens must not clash.
    pub fn weight(self, n: usize) -> Option<u128> {
        let images = Symmetry::ALL.map(|symmetry| self.image(symmetry, n));
        // The top queen that is nearest the middle attacks most, and leaves the smallest search.
        let rank = |image: Border| (image.top.abs_diff(n / 2), image);
        if images.iter().any(|&image| rank(image) < rank(self)) {
            return None;
        }
        let unchanged = images.iter().filter(|&&image| image == self).count();
        Some((images.len() / unchanged) as u128)
    }

    fn image(self, symmetry: Symmetry, n: usize) -> Border {
        let mut image = Border::default();
        for queen in self.queens(n) {
            let Square { row, col } = symmetry.apply(queen, n);
            if col == 0 {
                image.left = row;
            }
            if col == n - 1 {
                image.right = row;
            }
            if row == 0 {
                image.top = col;
            }
            if row == n - 1 {
                image.bottom = col;
            }
        }
        image
    }
}
