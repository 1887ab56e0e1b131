//! Which row a call fills.

use super::moves::{Hearing, Level, Witness};
use super::recursion::Visit;
use super::size::Evidence;
use crate::geometry::Base;

#[derive(Clone, Copy)]
pub enum Rows {
    ByDepth,
    /// From this one, the last, backwards.
    Backwards(i64),
    /// As its parameter says, less this base. Only a wrong program needs it.
    ByLevel(i64),
}

impl Rows {
    pub fn of(
        level: Option<&Level>,
        board: &Witness,
        evidence: &Evidence<'_>,
        n: usize,
        base: Base,
    ) -> Self {
        let (Some(level), Some(start)) = (level, evidence.first_level) else {
            return Rows::ByDepth;
        };
        let first = base.number(0) as i64;
        let is_indexed = matches!(board, Witness::CellAtLevel(..) | Witness::Grid(..));
        let starts_a_row_late = start == first + 1 && evidence.most_queens < n;
        let fills_the_board = evidence.stops_there && evidence.most_queens == n;
        match level.stride {
            -1 if start > 1 && is_indexed => Rows::Backwards(n as i64 - 1),
            -1 if start > 1 => Rows::ByDepth,
            1 if !starts_a_row_late => Rows::ByDepth,
            0 if fills_the_board => Rows::ByDepth,
            _ => Rows::ByLevel(first),
        }
    }

    pub fn filled_by(self, hearing: Hearing<'_>, visit: &Visit<'_>) -> i64 {
        let depth = visit.depth as i64;
        let level = || hearing.level?.of(hearing.trace, visit);
        match self {
            Rows::ByDepth => depth,
            Rows::Backwards(last) => last - depth,
            Rows::ByLevel(first) => level().map_or(depth, |level| level.saturating_sub(first)),
        }
    }
}
