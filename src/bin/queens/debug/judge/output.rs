//! Whether what a program prints agrees with what its search has found.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;

use queens::Puzzle;

use super::cause::Inquiry;
use super::printed::{Printed, Solution};
use super::verdict::{Doubt, Fault, Flaw, Mistake};
use crate::debug::reading::{Fate, Node, has_effect};
use crate::debug::recording::{Owner, Scope, StepId, Value};

/// A larger board takes too long to count, and no whole search of one fits in a recording.
const LARGEST_COUNTED: usize = 13;
const MOST_BYTES_READ: usize = 1 << 20;

pub struct Answer<'a> {
    inquiry: Inquiry<'a>,
    printed: Printed,
    /// The steps whose output was read, with what each printed.
    pieces: Vec<(StepId, String)>,
    /// How many different solutions the search has reached, and how many there are.
    found: usize,
    pub total: Option<usize>,
}

impl<'a> Answer<'a> {
    /// Reads what is printed at full boards and outside the search, up to step `until`. What the
    /// search prints on its way is its own diary.
    pub fn read(inquiry: Inquiry<'a>, until: StepId) -> Self {
        let Inquiry { trace, search, .. } = inquiry;
        let root = search.root();
        let taken = search.nodes.iter().filter(|node| node.fate == Fate::Taken);
        let spans: Vec<RangeInclusive<StepId>> = taken.map(|node| node.first..=node.last).collect();
        let is_at_full_board = |step: StepId| {
            let begun = spans.partition_point(|span| *span.start() <= step);
            spans[..begun]
                .last()
                .is_some_and(|span| span.contains(&step))
        };
        let is_read = |&step: &StepId| step > root.last || is_at_full_board(step);
        let steps = trace
            .printing_steps()
            .filter(|it| (root.first..=until).contains(it));
        let mut length = 0;
        let pieces = steps
            .filter(is_read)
            .map(|step| (step, trace.output(step..=step)));
        let pieces = pieces.take_while(|(_, text)| {
            length += text.len();
            length < MOST_BYTES_READ
        });
        let pieces: Vec<(StepId, String)> = pieces.collect();
        let drawn: String = pieces.iter().map(|(_, text)| text.as_str()).collect();
        let closing = trace.output(root.last + 1..=until);

        let solution = |node| {
            let mut queens = search.positions(node);
            queens.sort();
            queens
                .iter()
                .map(|queen| queen.choice)
                .collect::<Solution>()
        };
        let found: BTreeSet<Solution> = search.solutions().map(solution).collect();
        let found: Vec<Solution> = found.into_iter().collect();
        let board = Puzzle::new(search.n)
            .ok()
            .filter(|_| search.n <= LARGEST_COUNTED);
        Self {
            inquiry,
            printed: Printed::read(&drawn, &closing, search.n, &found),
            pieces,
            found: found.len(),
            total: board.map(|board| queens::count(&board) as usize),
        }
    }

    pub fn has_found_all(&self) -> bool {
        self.total == Some(self.found)
    }

    pub fn gives_true_total(&self) -> bool {
        self.total
            .is_some_and(|total| self.printed.totals.contains(&(total as i64)))
    }

    /// Whether someone who saw only the output would find it right.
    pub fn is_right(&self) -> bool {
        let printed = &self.printed;
        let is_denial_right = printed.denies && self.total == Some(0);
        let has_all = self.total == Some(printed.distinct()) && printed.distinct() > 0;
        let is_one_wanted = self.found == 0 || self.inquiry.search.stop().is_some();
        let has_one = is_one_wanted && printed.distinct() > 0 && printed.claims.is_empty();
        let is_complete = self.gives_true_total() || is_denial_right || has_all || has_one;
        let is_clean = printed.bad_boards == 0 && !printed.is_mixed;
        let has_wrong_total = !printed.claims.is_empty() && !self.gives_true_total();
        let has_repeats = printed.solutions.len() > printed.distinct();
        is_complete && is_clean && !has_wrong_total && !has_repeats
    }

    /// For a search in which no step is wrong.
    pub fn fault(&self) -> Option<Fault> {
        let Self { printed, found, .. } = self;
        let search = self.inquiry.search;
        let is_stopped = search.stop().is_some() && !self.has_found_all();
        let is_repeated = printed.solutions.windows(2).any(|pair| pair[0] == pair[1]);
        let has_boards = !printed.solutions.is_empty();
        let is_total_right = printed.totals.contains(&(*found as i64)) || self.gives_true_total();
        let claim = printed.claims.last().filter(|_| !is_total_right);
        let (flaw, step) = if printed.bad_boards > printed.solutions.len() && *found > 0 {
            (Flaw::BadBoardPrinted, self.first_board_step())
        } else if is_repeated && (*found > 1 || printed.solutions.len() > 2) {
            (Flaw::PrintedTwice, self.first_board_step())
        } else if let Some(&number) = claim.filter(|&&it| !is_stopped || it == 0) {
            let flaw = Flaw::WrongTotal {
                printed: number,
                found: *found,
            };
            (flaw, self.step_that_prints(&number.to_string()))
        } else if printed.denies && *found > 0 && !is_total_right && (!has_boards || is_stopped) {
            (Flaw::DeniesSolutions(*found), self.step_that_prints(""))
        } else if is_stopped && self.is_to_give_all() {
            return self.early_stop();
        } else {
            return None;
        };
        let fault = Fault {
            line: self.inquiry.trace.line(step),
            mistake: match flaw {
                Flaw::PrintedTwice => Mistake::PrintedTwice,
                _ => Mistake::WrongOutput,
            },
            flaw,
            step,
            node: None,
        };
        let is_of_boards = !matches!(fault.flaw, Flaw::WrongTotal { .. });
        let changed = self.changed_solution().filter(|_| is_of_boards);
        Some(
            changed
                .or_else(|| self.unnoticed_solution())
                .unwrap_or(fault),
        )
    }

    /// What keeps us from vouching for an output in which we find no fault.
    pub fn doubt(&self) -> Option<Doubt> {
        let printed = &self.printed;
        let has_boards = !printed.solutions.is_empty();
        let is_stopped = self.inquiry.search.stop().is_some() && !self.has_found_all();
        let is_total_right =
            printed.totals.contains(&(self.found as i64)) || self.gives_true_total();
        let is_unread = match self.found {
            0 => printed.bad_boards > 0,
            _ if has_boards => printed.bad_boards > 0 && printed.distinct() < self.found,
            _ => printed.is_substantial || (!is_total_right && !printed.totals.is_empty()),
        };
        let is_partial = is_stopped && !printed.claims.is_empty() && printed.distinct() <= 1;
        let doubt = is_unread.then_some(Doubt::UnreadOutput);
        doubt.or(is_partial.then_some(Doubt::PartialTotal))
    }

    /// A fault in what is stored shows even where nothing readable is printed.
    pub fn unprinted_fault(&self) -> Option<Fault> {
        let printed = &self.printed;
        let lacks_boards = printed.distinct() < self.found;
        let is_returned = self.promises_all() && !self.gives_true_total();
        let is_unread = self.doubt() == Some(Doubt::UnreadOutput);
        if lacks_boards
            && (is_returned || is_unread || printed.has_brackets)
            && let Some(changed) = self.changed_solution()
        {
            return Some(changed);
        }
        let is_silent = self.pieces.is_empty() || is_unread || (is_returned && lacks_boards);
        let is_suspect = is_silent && self.is_looping_when_full();
        self.unnoticed_solution().filter(|_| is_suspect)
    }

    fn promises_all(&self) -> bool {
        let entry = self.inquiry.outline.entry.as_ref();
        entry.is_some_and(|entry| entry.promises_all())
    }

    fn is_looping_when_full(&self) -> bool {
        let search = self.inquiry.search;
        search.solutions().any(|node| search.nodes[node].has_looped)
    }

    fn is_to_give_all(&self) -> bool {
        let Inquiry {
            trace,
            outline,
            search,
        } = self.inquiry;
        let result = search
            .root()
            .call
            .and_then(|call| trace.calls[call].result.as_ref());
        let is_total = self.printed.claims == [1] && self.printed.solutions.is_empty();
        let is_counted = is_total && !matches!(result, Some(Value::Truth(_)));
        is_counted
            || outline
                .entry
                .as_ref()
                .is_some_and(|entry| entry.promises_all())
    }

    fn early_stop(&self) -> Option<Fault> {
        let Inquiry { trace, search, .. } = self.inquiry;
        let stop = search.stop()?;
        let is_cut_short = |&node: &usize| {
            let tried = |position| {
                search.nodes[node]
                    .attempts
                    .iter()
                    .any(|it| it.position == position)
            };
            !search.free_positions(node).into_iter().all(tried)
        };
        let step = search.nodes[search.lineage(stop).skip(1).find(is_cut_short)?].last;
        Some(Fault {
            flaw: Flaw::StopsEarly(self.total?),
            mistake: Mistake::StopsEarly,
            step,
            line: trace.line(step),
            node: Some(stop),
        })
    }

    /// The step that ends the first board, as far as that can be told.
    fn first_board_step(&self) -> StepId {
        let search = self.inquiry.search;
        let first = search
            .solutions()
            .next()
            .map_or(0, |node| search.nodes[node].last);
        let at_first = self.pieces.iter().rfind(|(step, _)| *step <= first);
        at_first
            .or(self.pieces.last())
            .map_or(search.root().last, |(step, _)| *step)
    }

    fn step_that_prints(&self, wanted: &str) -> StepId {
        let piece = self.pieces.iter().rfind(|(_, text)| text.contains(wanted));
        piece.map_or(self.inquiry.trace.last_step(), |(step, _)| *step)
    }

    /// A full board at which the program looks for a place for yet another queen.
    fn unnoticed_solution(&self) -> Option<Fault> {
        let Inquiry { trace, search, .. } = self.inquiry;
        let id = search.solutions().next()?;
        let node = &search.nodes[id];
        let head = node.attempts.first()?.head;
        let is_noticed = has_effect(trace, node.call?, node.first..=head, &HashSet::new());
        (!is_noticed).then(|| Fault {
            flaw: Flaw::Unnoticed,
            mistake: Mistake::BaseCase,
            step: head,
            line: self.inquiry.base_case(id),
            node: Some(id),
        })
    }

    /// The first solution is added to a list, and is later not what it was.
    fn changed_solution(&self) -> Option<Fault> {
        let Inquiry { trace, search, .. } = self.inquiry;
        let Node { first, last, .. } = search.nodes[search.solutions().next()?];
        let changes = trace.changes(first..=last).iter();
        changes
            .filter(|it| it.owner == Owner::Heap)
            .find_map(|&storing| {
                let list = trace.value(storing);
                let before = trace.value(trace.latest(Owner::Heap, storing.name, first)?);
                let stored = list
                    .get(0)
                    .filter(|it| it.is_container() && before.length() == Some(0))?;
                let mut later = trace.history(Owner::Heap, storing.name).iter();
                let is_other = |value: &Value| value.get(0).is_some_and(|it| it != stored);
                let change =
                    later.find(|it| it.step() > storing.step() && is_other(trace.value(**it)))?;
                let scope = Scope::after(trace, storing.step());
                let name = scope
                    .names()
                    .into_iter()
                    .find(|name| scope.get(name) == Some(list))?;
                Some(Fault {
                    flaw: Flaw::StoredChanged(name.to_owned()),
                    mistake: Mistake::NotCopied,
                    step: change.step(),
                    line: trace.line(storing.step()),
                    node: None,
                })
            })
    }
}
