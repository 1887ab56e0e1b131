//! One verdict from all the ways to read a run, and all the searches that it makes.

use std::cmp::Reverse;

use super::inquiry::{Case, SMALLEST_TELLING_N};
use super::output::Said;
use super::stalled::without_search;
use super::trial::Trial;
use super::verdict::{Doubt, Verdict};
use crate::debug::reading::{Interpretation, Search, interpretations};
use crate::debug::recording::Ending;

#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The one with the fault, or else the largest.
    pub search: Option<Search>,
    pub search_count: usize,
    /// Whether it makes a search in which no step is wrong, as far as it gets.
    pub keeps_the_rules: bool,
    pub said: Said,
    /// What else the learner could name as the board.
    pub variables: Vec<String>,
}

/// No misreading makes a search right, so a reading that does is true. Else the likeliest is.
pub fn judge(case: Case<'_>) -> Judgement {
    let mut best: Option<Judgement> = None;
    let is_enough = |interpretation: Interpretation| {
        let Some(outcome) = Outcome::of(case, &interpretation) else {
            return false;
        };
        let is_flawless = outcome.is_flawless;
        if is_flawless || best.is_none() {
            best = Some(outcome.judgement(case, interpretation));
        }
        is_flawless
    };
    let asked = case.input.iter().max().copied();
    interpretations(case.trace, case.outline, asked, case.wishes, is_enough);
    best.unwrap_or_else(|| Judgement {
        verdict: without_search(case),
        search: None,
        search_count: 0,
        keeps_the_rules: false,
        said: Said::default(),
        variables: Vec::new(),
    })
}

/// What comes of one reading.
struct Outcome {
    /// Of the search with the gravest verdict.
    index: usize,
    verdict: Verdict,
    said: Said,
    keeps_the_rules: bool,
    /// Whether it keeps them, and finds a solution.
    is_flawless: bool,
}

impl Outcome {
    fn of(case: Case<'_>, interpretation: &Interpretation) -> Option<Self> {
        let searches = &interpretation.searches;
        let largest = searches.iter().map(|search| search.n).max()?;
        let mut keeps_the_rules = true;
        let mut tried = Vec::new();
        for (index, search) in searches.iter().enumerate() {
            if search.n >= SMALLEST_TELLING_N.min(largest) {
                let trial = Trial::new(case, searches, index);
                keeps_the_rules &= trial.keeps_the_rules();
                tried.push((index, trial.verdict(), trial.said()));
            }
        }
        // The first that is wrong, or else the largest.
        let gravity = |(index, verdict, _): &(usize, Verdict, Said)| match verdict {
            Verdict::Wrong(_) => (2, 0, Reverse(*index)),
            Verdict::Unsure(_) => (1, searches[*index].n, Reverse(0)),
            Verdict::Right(_) => (0, searches[*index].n, Reverse(0)),
        };
        let (index, verdict, said) = tried.into_iter().max_by_key(gravity)?;
        // On a board of one square, any call at all looks like a search.
        let is_telling = largest >= SMALLEST_TELLING_N || interpretation.is_trusted;
        let has_solution = searches.iter().any(|it| it.solutions().next().is_some());
        Some(Self {
            index,
            verdict,
            said,
            keeps_the_rules,
            is_flawless: keeps_the_rules && is_telling && has_solution,
        })
    }

    fn judgement(self, case: Case<'_>, interpretation: Interpretation) -> Judgement {
        let mut searches = interpretation.searches;
        let search_count = searches.len();
        let search = searches.swap_remove(self.index);
        let is_guess = !self.is_flawless && !interpretation.is_trusted;
        // Searches of one size may be the parts of one, which a loop in the caller shares out.
        let may_be_a_part = !self.is_flawless && searches.iter().any(|it| it.n == search.n);
        let verdict = match self.verdict {
            _ if is_guess => match without_search(case) {
                Verdict::Unsure(Doubt::NoSearch) => Verdict::Unsure(Doubt::Unclear),
                other => other,
            },
            Verdict::Wrong(fault)
                if is_made_tiny(case, &search) && !fault.flaw.needs_no_board() =>
            {
                Verdict::Unsure(Doubt::TooSmall)
            }
            Verdict::Wrong(fault) if may_be_a_part && fault.flaw.could_be_deliberate() => {
                Verdict::Unsure(Doubt::Unclear)
            }
            Verdict::Right(_) if is_accidental(case, &search) => Verdict::Unsure(Doubt::Unclear),
            Verdict::Wrong(fault) if fault.flaw.is_in_output() && is_accidental(case, &search) => {
                Verdict::Unsure(Doubt::Unclear)
            }
            verdict => verdict,
        };
        let needs_input = matches!(
            verdict,
            Verdict::Unsure(Doubt::Unfinished(Ending::NeedsInput))
        );
        let lacks_its_size = needs_input && search.n < SMALLEST_TELLING_N;
        let is_shown = (!is_guess && !lacks_its_size) || case.wishes.variable.is_some();
        Judgement {
            keeps_the_rules: self.keeps_the_rules && is_shown && verdict.fault().is_none(),
            verdict,
            search: is_shown.then_some(search),
            search_count,
            said: self.said,
            variables: interpretation.variables,
        }
    }
}

/// A search that breaks off at once looks like a right one of a tiny board, which nobody asked for.
fn is_accidental(case: Case<'_>, search: &Search) -> bool {
    let is_asked_for = case.input.contains(&search.n) || (case.input.is_empty() && search.n > 1);
    search.n < SMALLEST_TELLING_N && !is_asked_for
}

fn is_made_tiny(case: Case<'_>, search: &Search) -> bool {
    let largest_typed = case.input.iter().max();
    search.n < SMALLEST_TELLING_N && largest_typed.is_some_and(|&it| it < SMALLEST_TELLING_N)
}
