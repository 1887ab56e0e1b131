//! Counting a branch by plain recursion, without its steps.

use std::ops::ControlFlow;

use super::packed::{self, Levels};
use super::size::Size;
use crate::constraint::arcs::Agenda;
use crate::constraint::domains::Domains;
use crate::constraint::frame::Counters;
use crate::constraint::rules::{Inference, Search};

/// A queen, and the domains of the call that places her.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    pub domains: Domains,
    pub row: usize,
    pub choice: usize,
}

/// The order of a row's squares changes no total, so this takes them as they come.
pub(super) struct Tally<'a> {
    search: &'a Search,
    most_checks: u64,
    /// Whether the last rows can be counted in their packed form.
    can_pack: bool,
    agenda: Agenda,
    levels: Levels,
    pub size: Size,
}

impl<'a> Tally<'a> {
    /// It gives up after about this many checks.
    pub fn new(search: &'a Search, most_checks: u64) -> Self {
        let method = search.method();
        let filters_in_order = method.inference == Inference::Forward && !method.mrv;
        Self {
            search,
            most_checks,
            can_pack: filters_in_order && search.puzzle().n() <= packed::COLUMNS,
            agenda: Agenda::default(),
            levels: Levels::default(),
            size: Size::default(),
        }
    }

    pub fn count(&mut self, branch: &Branch) -> Option<Counters> {
        let others = branch.domains.without(branch.row);
        let flow = self.place(&others, branch.row, branch.choice);
        flow.is_continue().then(|| self.size.counters())
    }

    fn place(&mut self, others: &Domains, row: usize, choice: usize) -> ControlFlow<()> {
        let size = &mut self.size;
        size.placed += 1;
        let mut left = *others;
        let mut goes_on = left.filter(row, choice, &mut size.checks);
        if goes_on && self.search.method().inference == Inference::Arc {
            let tell = |_, _: &Domains, _| size.revisions += 1;
            goes_on = self.agenda.revise(&mut left, &mut size.checks, tell);
        }
        if goes_on {
            self.solve(&left)?;
        }
        ControlFlow::Continue(())
    }

    fn solve(&mut self, domains: &Domains) -> ControlFlow<()> {
        self.size.calls += 1;
        let Some(row) = self.search.pick(domains) else {
            self.size.solutions += 1;
            return ControlFlow::Continue(());
        };
        if self.size.checks > self.most_checks {
            return ControlFlow::Break(());
        }
        if self.can_pack && domains.open.count_ones() as usize <= packed::ROWS {
            self.levels.count(domains, &mut self.size);
            return ControlFlow::Continue(());
        }
        let others = domains.without(row);
        for choice in domains.of(row) {
            self.place(&others, row, choice)?;
        }
        ControlFlow::Continue(())
    }
}
