use proptest::prelude::*;
use queens::{
    Algorithm, Bug, Event, Orientation, Puzzle, PuzzleError, Search, SearchError, Square, Stepper,
};

use crate::fixtures::{ALGORITHMS, plain, searches, seeded};
use crate::reference::{self, Step};

/// The last moment, and the step of the first solution.
fn run_to_end(search: &Search) -> (Stepper, Option<u128>) {
    let mut stepper = Stepper::new(search);
    let mut first_solution = None;
    while let Some(frame) = stepper.step() {
        if frame.event == Event::Solution {
            first_solution.get_or_insert(stepper.counters().steps);
        }
    }
    (stepper, first_solution)
}

/// How often each kind of step has been seen.
#[derive(Default)]
struct Seen {
    calls: u128,
    rejected: u128,
    placed: u128,
    removed: u128,
    solutions: u128,
    invalid: u128,
}

impl Seen {
    fn add(&mut self, event: Event) {
        match event {
            Event::Call => self.calls += 1,
            Event::Reject(_) => self.rejected += 1,
            Event::Place(_) => self.placed += 1,
            Event::Remove(_) => self.removed += 1,
            Event::Solution => self.solutions += 1,
            Event::Invalid => self.invalid += 1,
            Event::Return => {}
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn steps_and_counters_equal_plain_recursion(search in searches(7)) {
        let mut stepper = Stepper::new(&search);
        let mut seen = Seen::default();
        for (index, expected) in reference::steps(&search).into_iter().enumerate() {
            let frame = stepper.step().unwrap();
            let step = Step { event: frame.event, depth: frame.depth, queens: stepper.queens() };
            prop_assert_eq!(&step, &expected);

            seen.add(expected.event);
            let now = stepper.counters();
            prop_assert_eq!(now.steps, index as u128 + 1);
            prop_assert_eq!(now.calls, seen.calls);
            prop_assert_eq!(now.tests, seen.rejected + seen.placed);
            prop_assert_eq!(now.placed, seen.placed);
            prop_assert_eq!(now.backtracks, seen.removed);
            prop_assert_eq!(now.solutions, seen.solutions);
            prop_assert_eq!(now.invalid, seen.invalid);
        }
        prop_assert!(stepper.is_finished());
        prop_assert_eq!(stepper.step(), None);
    }

    #[test]
    fn stepping_back_undoes_stepping_forward(search in searches(6)) {
        let mut stepper = Stepper::new(&search);
        let mut history = vec![stepper.clone()];
        while stepper.step().is_some() {
            history.push(stepper.clone());
        }
        while let Some(expected) = history.pop() {
            prop_assert_eq!(&stepper, &expected);
            prop_assert_eq!(stepper.step_back(), expected.running());
        }
    }

    #[test]
    fn placements_are_the_place_steps_of_a_call(search in searches(6)) {
        let steps = reference::steps(&search);
        for call in steps.iter().filter(|step| step.event == Event::Call).take(50) {
            let placed: Vec<_> = steps
                .iter()
                .filter(|step| step.depth == call.depth && step.queens.starts_with(&call.queens))
                .filter(|step| matches!(step.event, Event::Place(_)))
                .map(|step| step.queens[call.depth])
                .collect();
            prop_assert_eq!(search.placements(&call.queens), Some(placed));
        }
        prop_assert_eq!(search.placements(&[0, 0]), None);
        prop_assert_eq!(search.placements(&[99]), None);
    }
}

#[test]
fn reference_figures() {
    for (n, algorithm, expected) in [
        (4, Algorithm::Scan, [112, 60, 16, 44]),
        (4, Algorithm::Permute, [382, 164, 64, 168]),
        (4, Algorithm::Bits, [68, 16, 16, 26]),
        (8, Algorithm::Scan, [21982, 15720, 2056, 1201]),
        (8, Algorithm::Permute, [923370, 554248, 109600, 65094]),
        (8, Algorithm::Bits, [8318, 2056, 2056, 438]),
    ] {
        let (end, first) = run_to_end(&plain(n, algorithm));
        let totals = end.counters();
        assert_eq!(
            [totals.steps, totals.tests, totals.placed, first.unwrap()],
            expected,
            "{n} {algorithm:?}"
        );
    }
}

#[test]
fn bugs_print_the_boards_that_learners_report() {
    for (bug, expected) in [
        (Bug::NoUndo, [0, 1, 0]),
        (Bug::NoDiagonal, [7, 23, 2113]),
        (Bug::NoAntidiagonal, [7, 23, 2113]),
    ] {
        let boards = [4, 5, 8].map(|n| {
            let search =
                Search::with_bug(Puzzle::new(n).unwrap(), bug, Orientation::ByRow).unwrap();
            run_to_end(&search).0.counters().solutions
        });
        assert_eq!(boards, expected, "{bug:?}");
    }
}

#[test]
fn the_largest_board_steps_both_ways() {
    for algorithm in ALGORITHMS {
        let start = Stepper::new(&plain(32, algorithm));
        let mut stepper = start.clone();
        for _ in 0..50_000 {
            assert!(stepper.step().is_some());
        }
        while stepper.step_back().is_some() {}
        assert_eq!(stepper, start);
    }
}

#[test]
fn impossible_searches_are_refused() {
    let corner = Square::new(0, 0);
    let next = Square::new(1, 1);
    let outside = Square::new(0, 4);
    assert_eq!(Puzzle::new(0), Err(PuzzleError::Size(0)));
    assert_eq!(Puzzle::new(33), Err(PuzzleError::Size(33)));
    assert_eq!(
        Puzzle::with(4, &[], &[outside]),
        Err(PuzzleError::OffBoard(outside))
    );
    assert_eq!(
        Puzzle::with(4, &[next, corner], &[]),
        Err(PuzzleError::Clash(corner, next))
    );
    assert_eq!(
        Puzzle::with(4, &[next], &[next]),
        Err(PuzzleError::BlockedQueen(next))
    );
    let puzzle = Puzzle::with(4, &[next], &[]).unwrap();
    assert_eq!(
        Search::new(puzzle, Algorithm::Permute, Orientation::ByRow),
        Err(SearchError::PermuteNeedsPlainBoard)
    );
    let large = Puzzle::new(11).unwrap();
    assert_eq!(
        Search::with_bug(large, Bug::NoUndo, Orientation::ByRow),
        Err(SearchError::TooLargeForBug)
    );
}
