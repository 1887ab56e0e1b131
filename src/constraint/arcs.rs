//! Arc consistency, by Mackworth's AC-3.

use super::domains::{Domains, attacked};
use crate::board::MAX_N;
use crate::count::choices;

/// Two open rows. A square of the first is *supported* if it leaves the second a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arc {
    /// The row that may lose squares.
    pub row: usize,
    /// The row that they are held against.
    pub against: usize,
}

/// The arcs that are still to be looked at, first in, first out. None waits twice.
#[derive(Default)]
pub(super) struct Agenda {
    arcs: Vec<Arc>,
    /// For each row, the rows that wait to be held against it.
    waiting: [u32; MAX_N],
}

impl Agenda {
    /// Strikes unsupported squares until none is left, or stops with `false` at an empty domain. It
    /// adds to `checks`, and tells of each arc that struck any.
    pub fn revise(
        &mut self,
        domains: &mut Domains,
        checks: &mut u64,
        mut tell: impl FnMut(Arc, &Domains, u64),
    ) -> bool {
        self.fill(domains);
        let mut next = 0;
        while let Some(&arc) = self.arcs.get(next) {
            next += 1;
            self.waiting[arc.against] &= !(1 << arc.row);
            let struck = unsupported(domains, arc, checks);
            if struck == 0 {
                continue;
            }
            domains.masks[arc.row] &= !struck;
            tell(arc, domains, *checks);
            if domains.masks[arc.row] == 0 {
                return false;
            }
            // What was struck may have been the only support of a square in a third row.
            self.add_against(arc.row, domains.open & !(1 << arc.against));
        }
        true
    }

    /// Every pair of open rows, both ways round, in ascending order.
    fn fill(&mut self, domains: &Domains) {
        self.arcs.clear();
        for row in domains.open_rows() {
            let others = domains.open & !(1 << row);
            self.waiting[row] = others;
            for against in choices(others) {
                self.arcs.push(Arc { row, against });
            }
        }
    }

    fn add_against(&mut self, against: usize, rows: u32) {
        let new = rows & !(1 << against) & !self.waiting[against];
        self.waiting[against] |= new;
        for row in choices(new) {
            self.arcs.push(Arc { row, against });
        }
    }
}

/// Each square is held against those of the other row in turn, up to the first that it does not
/// attack. Here they all go together: `suspects` are those that have found none so far.
fn unsupported(domains: &Domains, arc: Arc, checks: &mut u64) -> u32 {
    let distance = arc.row.abs_diff(arc.against);
    let mut suspects = domains.masks[arc.row];
    for partner in choices(domains.masks[arc.against]) {
        *checks += u64::from(suspects.count_ones());
        suspects &= attacked(partner, distance);
        if suspects == 0 {
            break;
        }
    }
    suspects
}
