//! The case against one search.

use super::endings::{bad_ending, lacks_input, stray};
use super::inquiry::{Case, Inquiry};
use super::output::{Answer, Said};
use super::verdict::{Doubt, Extent, Fault, Flaw, Mistake, Verdict};
use crate::debug::reading::{Fate, Node, NodeId, Search};
use crate::debug::recording::{Ending, Owner, StepId};

/// Less is too little to read a program by.
const FEWEST_STEPS_OF_A_CUT_RUN: usize = 1000;

pub struct Trial<'a> {
    case: Case<'a>,
    inquiry: Inquiry<'a>,
    answer: Answer<'a>,
    in_steps: Option<Fault>,
    /// The run's last search answers for how it ends.
    is_last: bool,
    is_only: bool,
}

impl<'a> Trial<'a> {
    /// For the search with this index among all that the run makes.
    pub fn new(case: Case<'a>, searches: &'a [Search], index: usize) -> Self {
        let Case { trace, outline, .. } = case;
        let search = &searches[index];
        let inquiry = Inquiry {
            trace,
            outline,
            search,
        };
        let next = searches.get(index + 1);
        let until = match (next, trace.input_ended) {
            (Some(next), _) => next.root().first.saturating_sub(1),
            // A menu that finds no more input may print itself for ever.
            (None, Some(step)) if lacks_input(trace) && step > search.root().last => step,
            (None, _) => trace.last_step(),
        };
        Self {
            case,
            inquiry,
            answer: Answer::read(inquiry, until),
            in_steps: inquiry.first_fault(),
            is_last: next.is_none(),
            is_only: searches.len() == 1,
        }
    }

    pub fn said(&self) -> Said {
        self.answer.said()
    }

    pub fn keeps_the_rules(&self) -> bool {
        self.in_steps.is_none() || self.is_halved()
    }

    fn is_halved(&self) -> bool {
        self.answer.gives_true_total() && self.inquiry.leaves_out_only_mirror_images()
    }

    /// Whether the search is over, and the program has had its say.
    fn is_complete(&self) -> bool {
        let trace = self.case.trace;
        let root = self.inquiry.search.root();
        let asks_again = root.has_returned && trace.input_ended.is_some_and(|it| it > root.last);
        trace.ending == Ending::Finished || !self.is_last || asks_again
    }

    /// Further numbers may be queens or obstacles.
    fn is_given_only_n(&self) -> bool {
        let n = self.inquiry.search.n;
        let is_plain = |&number: &usize| number == n || number == 0;
        !self.is_only || self.case.input.iter().all(is_plain)
    }

    fn unfinished(&self) -> Verdict {
        Verdict::Unsure(Doubt::Unfinished(self.case.trace.ending.clone()))
    }

    pub fn verdict(&self) -> Verdict {
        let trace = self.case.trace;
        let begins = self.inquiry.search.root().first;
        if trace.input_ended.is_some_and(|it| it < begins) && self.case.input.is_empty() {
            return Verdict::Unsure(Doubt::Unfinished(Ending::NeedsInput));
        }
        let ending = bad_ending(trace, self.case.outline).filter(|_| self.is_last);
        let is_a_glimpse = trace.ending.is_cut() && trace.steps.len() < FEWEST_STEPS_OF_A_CUT_RUN;
        match (self.in_steps.clone(), ending) {
            _ if is_a_glimpse => self.unfinished(),
            (Some(fault), Some(ending)) => self.wrong(earlier(fault, ending)),
            (Some(fault), None) => self.on_wrong_step(fault),
            (None, Some(ending)) => self.wrong(ending),
            (None, None) if self.is_complete() => self.on_answer(),
            (None, None) => self.unfinished(),
        }
    }

    /// What was read outside an array may be the cause of all that follows.
    fn wrong(&self, fault: Fault) -> Verdict {
        let cause = stray(self.case.trace).filter(|it| it.step <= fault.step);
        Verdict::Wrong(cause.unwrap_or(fault))
    }

    /// No step is wrong, and the run is complete.
    fn on_answer(&self) -> Verdict {
        let answer = &self.answer;
        if !answer.is_stopped() && !answer.has_found_all() {
            return Verdict::Unsure(Doubt::Unclear);
        }
        if let Some(fault) = answer.fault().or_else(|| answer.unprinted_fault()) {
            // Its output may then be the answer to another question.
            let is_plain_task = self.is_only && self.is_given_only_n();
            if fault.flaw.is_in_output() && !is_plain_task {
                return Verdict::Unsure(Doubt::UnreadOutput);
            }
            return self.wrong(fault);
        }
        if let Some(fault) = stray(self.case.trace).filter(|it| self.prints_from(it.step)) {
            return Verdict::Wrong(fault);
        }
        let strayed = self.case.trace.stray.clone().map(Doubt::Strayed);
        match strayed.or(answer.doubt()) {
            Some(doubt) => Verdict::Unsure(doubt),
            None if answer.is_stopped() => Verdict::Right(Extent::Stopped),
            None => Verdict::Right(Extent::Whole),
        }
    }

    /// Whether the step is part of showing an answer: it is at a full board or after the search,
    /// and its call prints both before and after it.
    fn prints_from(&self, step: StepId) -> bool {
        let (trace, search) = (self.case.trace, self.inquiry.search);
        let is_at_it = |node: NodeId| search.nodes[node].steps().contains(&step);
        let has_answer = step > search.root().last || search.solutions().any(is_at_it);
        let call = trace.span(trace.call_at(step));
        has_answer && trace.prints_in(*call.start()..=step) && trace.prints_in(step..=*call.end())
    }

    fn on_wrong_step(&self, fault: Fault) -> Verdict {
        match fault.flaw {
            _ if fault.flaw.could_be_deliberate() => self.on_departure(fault),
            Flaw::Attacked { .. } | Flaw::PassedBadBoard { .. } => self.on_bad_board(fault),
            _ => self.wrong(fault),
        }
    }

    /// A program may be cleverer than plain backtracking.
    fn on_departure(&self, fault: Fault) -> Verdict {
        let answer = &self.answer;
        if !self.is_complete() {
            self.unfinished()
        } else if self.is_halved() {
            Verdict::Right(Extent::Halved)
        } else if answer.is_right() || self.takes_only_the_solutions() {
            Verdict::Unsure(Doubt::RightAnyway(fault.step))
        } else if !self.is_given_only_n() {
            Verdict::Unsure(Doubt::OtherProblem)
        } else {
            let doubling = answer
                .wrong_doubling()
                .filter(|_| self.inquiry.halves_first_row());
            self.wrong(doubling.unwrap_or(fault))
        }
    }

    fn takes_only_the_solutions(&self) -> bool {
        let answer = &self.answer;
        answer.has_found_all() && self.bad_board_taken().is_none() && answer.fault().is_none()
    }

    fn bad_board_taken(&self) -> Option<&Node> {
        let mut nodes = self.inquiry.search.nodes.iter();
        nodes.find(|it| it.fate == Fate::Taken && !it.is_legal)
    }

    /// A program may test its boards when they are full, or leave that to its caller.
    fn on_bad_board(&self, fault: Fault) -> Verdict {
        let search = self.inquiry.search;
        let taken = self.bad_board_taken();
        if self.is_complete() {
            if taken.is_some() && self.answer.is_right() {
                return Verdict::Unsure(Doubt::RightAnyway(fault.step));
            }
            return self.wrong(fault);
        }
        let may_test_later = match taken {
            Some(node) => !self.is_treated_as_answer(node),
            None => search.nodes.iter().all(|it| it.depth < search.n),
        };
        let attempt = search.attempt_at(fault.step);
        let is_consulted = attempt.is_some_and(|it| self.inquiry.consults_the_board(it));
        // The deepest row of a cut run may have been mistaken for the last.
        let placed = attempt.and_then(|it| it.child).map(|it| &search.nodes[it]);
        if placed.is_some_and(|it| it.call.is_none() && it.depth < search.n) {
            return self.unfinished();
        }
        let has_idle_test = is_consulted && fault.mistake == Mistake::NoTest;
        if may_test_later && !has_idle_test && !self.inquiry.tests_diagonals_on_its_way() {
            return self.unfinished();
        }
        self.wrong(fault)
    }

    /// Whether a bad board is printed or counted as the solutions are, and not stored for later.
    fn is_treated_as_answer(&self, node: &Node) -> bool {
        let trace = self.case.trace;
        let changes = trace.changes(node.steps()).iter();
        let mut lasting = changes.filter(|it| trace.is_lasting(**it, node.first));
        let is_counted = lasting.clone().next().is_some();
        let is_stored = lasting.any(|it| it.owner == Owner::Heap);
        let has_solution = self.inquiry.search.solutions().next().is_some();
        has_solution && !is_stored && (is_counted || trace.prints_in(node.steps()))
    }
}

/// Of a wrong step and a bad ending, the one to tell of.
fn earlier(mut fault: Fault, ending: Fault) -> Fault {
    if ending.step < fault.step {
        return ending;
    }
    if ending.step == fault.step && ending.mistake == Mistake::EndlessRecursion {
        fault.mistake = ending.mistake;
    }
    fault
}
