//! Whether what a program prints agrees with what its search has found.

use std::collections::BTreeSet;

use queens::Puzzle;

use super::inquiry::Inquiry;
use super::printed::Printed;
use super::recognition::Solution;
use super::verdict::{Doubt, Fault, Flaw, Mistake};
use crate::debug::reading::{Fate, Node, NodeId, Search};
use crate::debug::recording::{StepId, Value};

/// A larger board takes too long to count, and no whole search of one fits in a recording.
const LARGEST_COUNTED: usize = 13;
const MOST_BYTES_READ: usize = 1 << 20;

/// The kinds of thing that a program prints for an answer, rightly or not.
#[derive(Clone, Copy, Debug, Default)]
pub struct Said {
    pub has_boards: bool,
    pub has_total: bool,
}

pub struct Answer<'a> {
    inquiry: Inquiry<'a>,
    printed: Printed,
    pieces: Vec<Piece>,
    /// How many different solutions the search has reached, and how many there are.
    found: usize,
    total: Option<usize>,
}

/// What one step has printed.
struct Piece {
    step: StepId,
    text: String,
}

/// What is printed at full boards, and after the search up to step `until`. What the search prints
/// on its way is its own diary.
fn pieces(inquiry: Inquiry<'_>, until: StepId) -> Vec<Piece> {
    let Inquiry {
        trace,
        outline,
        search,
    } = inquiry;
    let root = search.root();
    let taken = search.nodes.iter().filter(|node| node.fate == Fate::Taken);
    let taken: Vec<&Node> = taken.collect();
    // A class for a judge answers with what it returns, which is printed for it at the end.
    let returns_answer = outline.entry.is_some() && trace.prints_in(root.last + 1..=until);
    let is_answer = |step: StepId| {
        let begun = &taken[..taken.partition_point(|node| node.first <= step)];
        let is_at_full_board = begun.last().is_some_and(|node| step <= node.last);
        step > root.last || (is_at_full_board && !returns_answer)
    };
    let mut pieces = Vec::new();
    let mut length = 0;
    for step in trace.printing_steps() {
        if (root.first..=until).contains(&step) && is_answer(step) {
            let text = trace.output(step..=step);
            length += text.len();
            if length >= MOST_BYTES_READ {
                break;
            }
            pieces.push(Piece { step, text });
        }
    }
    pieces
}

fn distinct_solutions(search: &Search) -> Vec<Solution> {
    let mut all = BTreeSet::new();
    for node in search.solutions() {
        let mut queens = search.positions(node);
        queens.sort();
        all.insert(queens.iter().map(|queen| queen.choice).collect());
    }
    all.into_iter().collect()
}

impl<'a> Answer<'a> {
    pub fn read(inquiry: Inquiry<'a>, until: StepId) -> Self {
        let Inquiry { trace, search, .. } = inquiry;
        let pieces = pieces(inquiry, until);
        let drawn: String = pieces.iter().map(|piece| piece.text.as_str()).collect();
        let closing = trace.output(search.root().last + 1..=until);
        let found = distinct_solutions(search);
        let board = Puzzle::new(search.n).ok();
        let countable = board.filter(|_| search.n <= LARGEST_COUNTED);
        Self {
            inquiry,
            printed: Printed::read(&drawn, &closing, search.n, &found),
            pieces,
            found: found.len(),
            total: countable.map(|board| queens::count(&board) as usize),
        }
    }

    pub fn said(&self) -> Said {
        let printed = &self.printed;
        let gives_number = !printed.words.claims.is_empty() || self.has_fitting_total();
        Said {
            has_boards: printed.has_solutions() || printed.bad_boards > 0,
            has_total: gives_number || (printed.words.denies && self.total == Some(0)),
        }
    }

    pub fn has_found_all(&self) -> bool {
        self.total == Some(self.found)
    }

    /// Whether it chooses to stop at a solution, with more to come.
    pub fn is_stopped(&self) -> bool {
        self.inquiry.search.stop().is_some() && !self.has_found_all()
    }

    fn gives(&self, total: usize) -> bool {
        self.printed.words.totals.contains(&(total as i64))
    }

    pub fn gives_true_total(&self) -> bool {
        self.total.is_some_and(|total| self.gives(total))
    }

    fn has_fitting_total(&self) -> bool {
        self.gives(self.found) || self.gives_true_total()
    }

    /// Whether someone who saw only the output would find it right.
    pub fn is_right(&self) -> bool {
        let printed = &self.printed;
        let distinct = printed.distinct();
        let has_flaw = printed.bad_boards > 0 || printed.is_mixed;
        if has_flaw || printed.solutions.len() > distinct {
            return false;
        }
        if self.gives_true_total() || !printed.words.claims.is_empty() {
            return self.gives_true_total();
        }
        let is_one_wanted = self.found == 0 || self.inquiry.search.stop().is_some();
        match distinct {
            0 => printed.words.denies && self.total == Some(0),
            _ => is_one_wanted || self.total == Some(distinct),
        }
    }

    /// For a search in which no step is wrong.
    pub fn fault(&self) -> Option<Fault> {
        let Some(misprint) = self.wrong_board().or_else(|| self.wrong_words()) else {
            return self.early_stop();
        };
        let changed = match misprint.flaw {
            Flaw::WrongTotal { .. } => None,
            _ => self.inquiry.changed_solution(),
        };
        let cause = changed.or_else(|| self.inquiry.unnoticed_solution());
        cause.or(Some(misprint))
    }

    fn wrong_board(&self) -> Option<Fault> {
        let solutions = &self.printed.solutions;
        // A list that is printed each time that it grows repeats its boards too, but not in a row.
        let mut runs = solutions.chunk_by(|one, next| one == next);
        let is_repeated = !solutions.is_empty() && runs.all(|run| run.len() > 1);
        // Beside the right total, one board may only show how the search has left it.
        let is_aside = self.printed.bad_boards == 1 && self.found > 1 && self.gives_true_total();
        let has_bad_boards = self.printed.bad_boards > solutions.len() && !is_aside;
        let (flaw, mistake) = if has_bad_boards && self.found > 0 {
            (Flaw::BadBoardPrinted, Mistake::WrongOutput)
        } else if is_repeated && (self.found > 1 || solutions.len() > 2) {
            (Flaw::PrintedTwice, Mistake::PrintedTwice)
        } else {
            return None;
        };
        let step = self.first_board_step();
        Some(Fault::new(self.inquiry.trace, step, flaw, mistake))
    }

    fn wrong_words(&self) -> Option<Fault> {
        if self.has_fitting_total() || self.may_count_classes() {
            return None;
        }
        let (words, found) = (&self.printed.words, self.found);
        let has_all_to_say = !self.is_stopped();
        let claim = words.claims.last().filter(|&&it| has_all_to_say || it == 0);
        let is_only_word = !self.printed.has_solutions() || self.is_stopped();
        let (flaw, step) = if let Some(&printed) = claim {
            let step = self.step_that_prints(&printed.to_string());
            (Flaw::WrongTotal { printed, found }, step)
        } else if words.denies && found > 0 && is_only_word {
            (Flaw::DeniesSolutions(found), self.step_that_prints(""))
        } else {
            return None;
        };
        let lost = self.inquiry.counting_in_parameter();
        let mistake = lost.map_or(Mistake::WrongOutput, |_| Mistake::LostCount);
        let fault = Fault::new(self.inquiry.trace, step, flaw, mistake);
        let line = lost.or(self.inquiry.counting_line()).unwrap_or(fault.line);
        Some(fault.on_line(line))
    }

    /// Whether its total is that of the solutions which differ however they are turned. A total of
    /// 1 may as well be a slip, unless the program works long at a full board.
    fn may_count_classes(&self) -> bool {
        let search = self.inquiry.search;
        let (Some(total), Some(first)) = (self.total, search.solutions().next()) else {
            return false;
        };
        let classes = queens::count_classes(search.n, total as u128).unwrap_or(0) as usize;
        let steps = search.nodes[first].steps();
        let prints = self.inquiry.trace.prints_in(steps.clone());
        let works_long = !prints && steps.count() > search.n * search.n;
        self.gives(classes) && (classes > 1 || works_long)
    }

    /// For a search that leaves out mirror images on purpose, a total that is neither what it has
    /// found nor the true one.
    pub fn wrong_doubling(&self) -> Option<Fault> {
        let printed = *self.printed.words.claims.last()?;
        let flaw = Flaw::WrongDoubling {
            printed,
            total: self.total?,
        };
        let step = self.step_that_prints(&printed.to_string());
        let fault = Fault::new(self.inquiry.trace, step, flaw, Mistake::WrongDoubling);
        (!self.has_fitting_total()).then_some(fault)
    }

    /// What keeps us from vouching for an output in which we find no fault.
    pub fn doubt(&self) -> Option<Doubt> {
        let has_claim = !self.printed.words.claims.is_empty();
        if self.is_unread() {
            Some(Doubt::UnreadOutput)
        } else if self.printed.words.denies && self.found > 0 && !self.has_fitting_total() {
            Some(Doubt::Denial)
        } else if self.is_stopped() && has_claim && self.printed.distinct() <= 1 {
            Some(Doubt::PartialTotal)
        } else {
            self.unreached_printing().map(Doubt::Silent)
        }
    }

    /// For a search that finds solutions and prints nothing, a line that was to print them.
    fn unreached_printing(&self) -> Option<usize> {
        let Inquiry {
            trace,
            outline,
            search,
        } = self.inquiry;
        if self.found == 0 || trace.prints_in(search.root().first..=trace.last_step()) {
            return None;
        }
        let reached: BTreeSet<usize> = trace.steps.iter().map(|step| step.line()).collect();
        outline
            .printing_lines()
            .find(|line| !reached.contains(line))
    }

    fn is_unread(&self) -> bool {
        let printed = &self.printed;
        if self.found == 0 {
            return printed.bad_boards > 0;
        }
        if printed.has_solutions() {
            return printed.bad_boards > 0 && printed.distinct() < self.found;
        }
        let has_other_numbers = !self.has_fitting_total() && !printed.words.totals.is_empty();
        printed.is_substantial || has_other_numbers
    }

    /// A fault in what is stored shows even where nothing readable is printed.
    pub fn unprinted_fault(&self) -> Option<Fault> {
        let Inquiry {
            outline, search, ..
        } = self.inquiry;
        let lacks_boards = self.printed.distinct() < self.found;
        let owes_boards = lacks_boards && outline.promises_all() && !self.gives_true_total();
        let may_show_a_list = self.is_unread() || self.printed.has_brackets;
        if (owes_boards || (lacks_boards && may_show_a_list))
            && let Some(changed) = self.inquiry.changed_solution()
        {
            return Some(changed);
        }
        let is_silent = self.pieces.is_empty() || self.is_unread() || owes_boards;
        let loops_when_full = search.solutions().any(|node| search.nodes[node].has_looped);
        let unnoticed = self.inquiry.unnoticed_solution();
        unnoticed.filter(|_| is_silent && loops_when_full)
    }

    /// A total of 1 and nothing else is no way to tell of a first solution.
    fn is_to_give_all(&self) -> bool {
        let Inquiry { trace, search, .. } = self.inquiry;
        let first_call = search.root().call.map(|call| &trace.calls[call]);
        let result = first_call.and_then(|call| call.result.as_ref());
        let counts_one = self.printed.words.claims == [1] && !self.printed.has_solutions();
        let is_counting = counts_one && !matches!(result, Some(Value::Truth(_)));
        is_counting || self.inquiry.outline.promises_all()
    }

    /// The first return after the solution that leaves a free square untried.
    fn early_stop(&self) -> Option<Fault> {
        if !self.is_stopped() || !self.is_to_give_all() {
            return None;
        }
        let Inquiry { trace, search, .. } = self.inquiry;
        let is_cut_short = |&node: &NodeId| {
            let mut free = search.free_positions(node).into_iter();
            free.any(|position| search.attempt_on(node, position).is_none())
        };
        let mut callers = search.lineage(search.stop()?).skip(1);
        let step = search.nodes[callers.find(is_cut_short)?].last;
        let flaw = Flaw::StopsEarly(self.total?);
        Some(Fault::new(trace, step, flaw, Mistake::StopsEarly))
    }

    /// The step that ends the first board, as far as that can be told.
    fn first_board_step(&self) -> StepId {
        let search = self.inquiry.search;
        let first_solution = search.solutions().next();
        let left_at = first_solution.map_or(0, |node| search.nodes[node].last);
        let at_first = self.pieces.iter().rfind(|piece| piece.step <= left_at);
        let piece = at_first.or(self.pieces.last());
        piece.map_or(search.root().last, |piece| piece.step)
    }

    fn step_that_prints(&self, wanted: &str) -> StepId {
        let piece = self.pieces.iter().rfind(|it| it.text.contains(wanted));
        piece.map_or(self.inquiry.trace.last_step(), |piece| piece.step)
    }
}
