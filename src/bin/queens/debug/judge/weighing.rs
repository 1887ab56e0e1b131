//! One verdict from all that has been found.

use super::cause::Inquiry;
use super::endings::{bad_ending, lacks_input, stray};
use super::output::Answer;
use super::verdict::{Doubt, Extent, Fault, Flaw, Mistake, Verdict};
use crate::debug::outline::Outline;
use crate::debug::reading::{Fate, Interpretation, Search, Wishes, interpretations};
use crate::debug::recording::{Ending, StepId, Trace};

/// Smaller boards leave too little to go by when a run has others.
const SMALLEST_TELLING_N: usize = 4;

/// All that a verdict rests on.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub trace: &'a Trace,
    pub outline: &'a Outline,
    /// The numbers that the program was given.
    pub input: &'a [usize],
    pub wishes: &'a Wishes,
}

#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The one with the fault, or else the largest.
    pub search: Option<Search>,
    pub search_count: usize,
    /// Whether it makes a search in which no step is wrong, as far as it gets.
    pub keeps_the_rules: bool,
    /// What else the learner could name as the board.
    pub variables: Vec<String>,
}

/// No misreading makes a search right, so a reading that does is the true one. Else the likeliest is.
pub fn judge(case: Case<'_>) -> Judgement {
    let mut best: Option<Judgement> = None;
    let asked = case.input.iter().max().copied();
    interpretations(
        case.trace,
        case.outline,
        asked,
        case.wishes,
        |interpretation| {
            let (judgement, is_flawless) = weigh(case, interpretation);
            if is_flawless || best.is_none() {
                best = Some(judgement);
            }
            is_flawless
        },
    );
    best.unwrap_or_else(|| Judgement {
        verdict: without_search(case),
        search: None,
        search_count: 0,
        keeps_the_rules: false,
        variables: Vec::new(),
    })
}

fn without_search(Case { trace, outline, .. }: Case<'_>) -> Verdict {
    let endless = bad_ending(trace, outline).filter(|it| it.mistake == Mistake::EndlessRecursion);
    if let Some(fault) = endless {
        return Verdict::Wrong(fault);
    }
    Verdict::Unsure(match &trace.ending {
        _ if lacks_input(trace) || trace.input_ended.is_some() => {
            Doubt::Unfinished(Ending::NeedsInput)
        }
        Ending::Finished => Doubt::NoSearch,
        Ending::Crashed(text) => Doubt::CrashedEarly(text.clone()),
        ending => Doubt::Unfinished(ending.clone()),
    })
}

/// Also whether every step of the reading keeps the rules, and it finds a solution.
fn weigh(case: Case<'_>, interpretation: Interpretation) -> (Judgement, bool) {
    let Interpretation {
        mut searches,
        is_trusted,
        variables,
    } = interpretation;
    let search_count = searches.len();
    let starts: Vec<StepId> = searches.iter().map(|it| it.root().first).collect();
    let largest = searches.iter().map(|search| search.n).max().unwrap_or(0);
    let mut verdicts = Vec::new();
    let mut keeps_the_rules = true;
    for (index, search) in searches.iter().enumerate() {
        if search.n >= SMALLEST_TELLING_N.min(largest) {
            let next = starts.get(index + 1);
            let trial = Trial::new(case, search, next.map(|start| start - 1), search_count);
            keeps_the_rules &= trial.in_steps.is_none() || trial.is_halved();
            verdicts.push((trial.verdict(), index));
        }
    }
    // On a board of one square, any call at all looks like a search.
    let is_telling = largest >= SMALLEST_TELLING_N || is_trusted;
    let has_solution = searches.iter().any(|it| it.solutions().next().is_some());
    let is_flawless = keeps_the_rules && is_telling && has_solution;
    let gravity = |(verdict, index): &(Verdict, usize)| match verdict {
        Verdict::Wrong(_) => (2, usize::MAX - index),
        Verdict::Unsure(_) => (1, searches[*index].n),
        Verdict::Right(_) => (0, searches[*index].n),
    };
    let gravest = verdicts.into_iter().max_by_key(gravity);
    let (mut verdict, index) = gravest.unwrap_or((Verdict::Unsure(Doubt::NoSearch), 0));

    // Several searches of one size may be the parts of one, which a loop in the caller shares out.
    let is_shared_out = searches
        .iter()
        .filter(|it| it.n == searches[index].n)
        .count()
        > 1;
    let is_guess = !is_flawless && (!is_trusted || is_shared_out);
    let mut search = Some(searches.swap_remove(index));
    if is_guess && !is_trusted {
        verdict = match without_search(case) {
            Verdict::Unsure(Doubt::NoSearch) => Verdict::Unsure(Doubt::Unclear),
            other => other,
        };
        search = search.filter(|_| case.wishes.variable.is_some());
    } else if is_guess
        && verdict
            .fault()
            .is_some_and(|it| it.flaw.could_be_deliberate())
    {
        verdict = Verdict::Unsure(Doubt::Unclear);
    }
    let judgement = Judgement {
        keeps_the_rules: keeps_the_rules && search.is_some() && verdict.fault().is_none(),
        verdict,
        search,
        search_count,
        variables,
    };
    (judgement, is_flawless)
}

/// The case against one search.
struct Trial<'a> {
    case: Case<'a>,
    inquiry: Inquiry<'a>,
    answer: Answer<'a>,
    in_steps: Option<Fault>,
    /// The run's last search answers for how it ends.
    is_last: bool,
    is_only: bool,
}

impl<'a> Trial<'a> {
    fn new(case: Case<'a>, search: &'a Search, until: Option<StepId>, search_count: usize) -> Self {
        let Case { trace, outline, .. } = case;
        let inquiry = Inquiry {
            trace,
            outline,
            search,
        };
        // A menu that finds no more input may print itself for ever.
        let menu_end = trace
            .input_ended
            .filter(|&it| lacks_input(trace) && it > search.root().last);
        Self {
            case,
            inquiry,
            answer: Answer::read(inquiry, until.or(menu_end).unwrap_or(trace.last_step())),
            in_steps: inquiry.first_fault(),
            is_last: until.is_none(),
            is_only: search_count == 1,
        }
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

    fn verdict(&self) -> Verdict {
        let trace = self.case.trace;
        let search = self.inquiry.search;
        let starved = trace.input_ended.is_some_and(|it| it < search.root().first);
        if starved && self.case.input.is_empty() {
            return Verdict::Unsure(Doubt::Unfinished(Ending::NeedsInput));
        }
        let ending = bad_ending(trace, self.case.outline).filter(|_| self.is_last);
        if let Some(fault) = &self.in_steps {
            return self.on_wrong_step(fault.clone(), ending);
        }
        if let Some(fault) = ending {
            return self.wrong(fault);
        }
        if !self.is_complete() {
            return Verdict::Unsure(Doubt::Unfinished(trace.ending.clone()));
        }
        let is_stopped = search.stop().is_some() && !self.answer.has_found_all();
        if !is_stopped && !self.answer.has_found_all() {
            return Verdict::Unsure(Doubt::Unclear);
        }
        match self
            .answer
            .fault()
            .or_else(|| self.answer.unprinted_fault())
        {
            Some(fault) if self.is_only || !fault.flaw.is_in_output() => return self.wrong(fault),
            Some(_) => return Verdict::Unsure(Doubt::UnreadOutput),
            None => {}
        }
        let doubt = trace
            .stray
            .clone()
            .map(Doubt::Strayed)
            .or(self.answer.doubt());
        match doubt {
            Some(doubt) => Verdict::Unsure(doubt),
            None if is_stopped => Verdict::Right(Extent::Stopped),
            None => Verdict::Right(Extent::Whole),
        }
    }

    /// What was read outside an array may be the cause of all that follows.
    fn wrong(&self, fault: Fault) -> Verdict {
        let earlier = stray(self.case.trace).filter(|it| it.step <= fault.step);
        Verdict::Wrong(earlier.unwrap_or(fault))
    }

    fn on_wrong_step(&self, mut fault: Fault, ending: Option<Fault>) -> Verdict {
        let search = self.inquiry.search;
        if let Some(ending) = ending {
            if ending.mistake == Mistake::EndlessRecursion && ending.step == fault.step {
                fault.mistake = ending.mistake;
            }
            return self.wrong(if ending.step < fault.step {
                ending
            } else {
                fault
            });
        }
        let is_deliberate = fault.flaw.could_be_deliberate();
        let makes_bad_boards = matches!(
            fault.flaw,
            Flaw::Attacked { .. } | Flaw::PassedBadBoard { .. }
        );
        // Its caller may sort out the boards that it hands over.
        let hands_over = search
            .nodes
            .iter()
            .any(|it| it.fate == Fate::Taken && !it.is_legal);
        let could_be_right = is_deliberate || (makes_bad_boards && hands_over);
        let is_postponed = makes_bad_boards && search.nodes.iter().all(|it| it.depth < search.n);
        let has_only_n = self.case.input.iter().all(|&it| it == search.n || it == 0);
        if !self.is_complete() && (could_be_right || is_postponed) {
            Verdict::Unsure(Doubt::Unfinished(self.case.trace.ending.clone()))
        } else if is_deliberate && self.is_halved() {
            Verdict::Right(Extent::Halved)
        } else if could_be_right
            && (self.answer.is_right()
                || (is_deliberate && self.answer.has_found_all() && self.answer.fault().is_none()))
        {
            Verdict::Unsure(Doubt::RightAnyway(fault.step))
        } else if is_deliberate && !has_only_n && self.is_only {
            Verdict::Unsure(Doubt::OtherProblem)
        } else {
            self.wrong(fault)
        }
    }
}
