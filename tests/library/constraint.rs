use std::ops::ControlFlow::{Break, Continue};

use proptest::prelude::*;
use proptest::sample::Index;
use queens::constraint::{Event, Inference, Method, Search, Seeker, Stepper, Target};
use queens::{Orientation, Puzzle, SeekError};

use crate::fixtures::{puzzles, seeded};
use crate::sets::{self, Step};

const FORWARD: Method = Method::new(Inference::Forward);
const ARC: Method = Method::new(Inference::Arc);

fn methods() -> Vec<Method> {
    let orderings = [(false, false), (true, false), (false, true), (true, true)];
    let ordered = |method: Method| orderings.map(|(mrv, lcv)| method.with_mrv(mrv).with_lcv(lcv));
    [FORWARD, ARC].map(ordered).concat()
}

fn plain(n: usize, method: Method) -> Search {
    Search::new(Puzzle::new(n).unwrap(), method, Orientation::ByRow)
}

fn searches(largest: usize) -> impl Strategy<Value = (Search, Orientation)> {
    let orientations = prop::sample::select(vec![Orientation::ByRow, Orientation::ByColumn]);
    let methods = prop::sample::select(methods());
    (puzzles(largest), methods, orientations, any::<bool>()).prop_map(
        |(puzzle, method, by, first)| (Search::new(puzzle, method, by).with_first(first), by),
    )
}

fn moments(search: &Search) -> Vec<Stepper> {
    let mut stepper = Stepper::new(search);
    let mut moments = vec![stepper.clone()];
    while stepper.step().is_some() {
        moments.push(stepper.clone());
    }
    moments
}

fn as_step(moment: &Stepper) -> Step {
    let (frame, domains) = (moment.running().unwrap(), moment.domains());
    let set = |row: usize| (row, domains.of(row).collect());
    Step {
        event: frame.event,
        depth: frame.depth,
        queens: moment.queens(),
        domains: domains.open_rows().map(set).collect(),
        checks: moment.counters().checks,
    }
}

fn assert_equals_recursion(search: &Search, by: Orientation) {
    let expected = sets::steps(
        search.puzzle(),
        search.method(),
        by,
        search.stops_at_first(),
    );
    let mut stepper = Stepper::new(search);
    for step in &expected {
        stepper.step().unwrap();
        assert_eq!(&as_step(&stepper), step);
    }
    assert_eq!(stepper.step(), None);
    let count = |wanted: fn(Event) -> bool| {
        expected.iter().filter(|step| wanted(step.event)).count() as u128
    };
    let totals = stepper.counters();
    assert_eq!(totals.steps, count(|_| true));
    assert_eq!(totals.calls, count(|event| event == Event::Call));
    assert_eq!(totals.solutions, count(|event| event == Event::Solution));
    assert_eq!(totals.placed, count(|it| matches!(it, Event::Place(_))));
    assert_eq!(
        totals.backtracks,
        count(|it| matches!(it, Event::Remove(_)))
    );
    assert_eq!(Seeker::new(search).seek(&Target::End), Ok(stepper));
}

#[test]
fn every_step_equals_plain_recursion_over_sets() {
    for method in methods() {
        for n in 1..=10 {
            for first in [false, true] {
                assert_equals_recursion(&plain(n, method).with_first(first), Orientation::ByRow);
            }
        }
    }
}

#[test]
fn totals_equal_the_reference_counts() {
    let mrv = FORWARD.with_mrv(true);
    for (n, first, method, placed, checks) in [
        (4, false, FORWARD, 16, Some(76)),
        (8, false, FORWARD, 1724, Some(13_024)),
        (10, false, FORWARD, 27_832, Some(242_174)),
        (10, false, mrv, 19_744, Some(204_954)),
        (10, false, ARC, 9808, None),
        (8, true, mrv.with_lcv(true), 39, Some(423)),
        (16, true, FORWARD, 7560, None),
        (16, true, ARC, 1403, None),
        (30, true, mrv, 147, None),
        (30, true, mrv.with_lcv(true), 68, None),
    ] {
        let search = plain(n, method).with_first(first);
        let totals = Seeker::new(&search).seek(&Target::End).unwrap().counters();
        assert_eq!(totals.placed, placed);
        assert_eq!(totals.checks, checks.unwrap_or(totals.checks));
    }
}

fn seek_from(seeker: &Seeker, from: &Stepper, target: &Target) -> Result<Stepper, SeekError> {
    seeker.seeking(from, target).run_while(|_| Continue(()))
}

fn path_of(moment: &Stepper) -> Vec<usize> {
    let (_, waiting) = moment.frames().split_last().unwrap();
    Vec::from_iter(waiting.iter().filter_map(|frame| frame.event.choice()))
}

fn targets_of(moment: &Stepper) -> Vec<Target> {
    let mut targets = vec![Target::Step(moment.counters().steps)];
    if let Some(frame) = moment.running() {
        targets.push(Target::UpTo(path_of(moment), frame.event));
        if frame.event == Event::Solution {
            targets.push(Target::Solution(moment.counters().solutions));
        }
    }
    targets
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn puzzles_equal_plain_recursion((search, by) in searches(8)) {
        assert_equals_recursion(&search, by);
    }

    #[test]
    fn stepping_back_retraces_every_moment((search, _) in searches(7)) {
        let mut moments = moments(&search);
        let mut stepper = moments.pop().unwrap();
        while let Some(expected) = moments.pop() {
            let latest = stepper.running();
            prop_assert_eq!(stepper.step_back(), latest);
            prop_assert_eq!(&stepper, &expected);
        }
        prop_assert_eq!(stepper.step_back(), None);
    }

    #[test]
    fn seeking_equals_stepping_from_anywhere(
        (search, _) in searches(8),
        trips in any::<[(Index, Index); 12]>(),
    ) {
        let moments = moments(&search);
        let is_solution = |moment: &&Stepper| targets_of(moment).len() == 3;
        let solutions: Vec<_> = moments.iter().filter(is_solution).collect();
        let seeker = Seeker::new(&search);
        for (from, to) in trips {
            let start = from.get(&moments);
            let mut destinations = vec![to.get(&moments)];
            destinations.extend((!solutions.is_empty()).then(|| *to.get(&solutions)));
            for expected in destinations {
                for target in targets_of(expected) {
                    let found = seek_from(&seeker, start, &target).unwrap();
                    prop_assert_eq!(&found, expected, "{:?}", target);
                }
            }
            let last = seek_from(&seeker, start, &Target::LastSolution).ok();
            prop_assert_eq!(last.as_ref(), solutions.last().copied());
        }
    }

    #[test]
    fn a_measurement_equals_its_calls_steps((search, _) in searches(7), at in any::<Index>()) {
        let search = search.with_first(false);
        let moments = moments(&search);
        let path = path_of(at.get(&moments[1..]));
        let within = moments[1..].iter().filter(|moment| path_of(moment).starts_with(&path));
        let mut measuring = Seeker::new(&search).measuring(&path).unwrap();
        let end = measuring.run_while(|_| Continue(())).unwrap();
        prop_assert_eq!(end.counters().steps, within.count() as u128);
    }
}

/// These boards have branches that are too large to count in one piece, and too wide to pack.
#[test]
fn an_interrupted_seek_of_a_large_board_equals_stepping() {
    for (n, method, steps) in [
        (16, FORWARD, 1_500_000),
        (32, FORWARD.with_lcv(true), 300_000),
        (20, ARC.with_mrv(true), 60_000),
    ] {
        let search = plain(n, method);
        let mut stepped = Stepper::new(&search);
        let mut near_the_middle = stepped.clone();
        for step in 1..=steps {
            stepped.step();
            if step == steps / 2 + 1 {
                near_the_middle = stepped.clone();
            }
        }
        let start = Stepper::new(&search);
        for (from, to) in [(&start, &stepped), (&stepped, &near_the_middle)] {
            let mut seeking = Seeker::new(&search).seeking(from, &targets_of(to)[0]);
            let found = loop {
                match seeking.run_while(|_| Break(())) {
                    Err(SeekError::Cancelled) => {}
                    outcome => break outcome,
                }
            };
            assert_eq!(found.as_ref(), Ok(to));
        }
    }
}

#[test]
fn a_missing_target_says_what_exists() {
    let seeker = Seeker::new(&plain(6, FORWARD));
    let last = seeker.seek(&Target::End).unwrap().counters().steps;
    for target in [
        Target::Step(last + 1),
        Target::Solution(0),
        Target::Solution(5),
    ] {
        let Err(SeekError::OutOfRange {
            steps, solutions, ..
        }) = seeker.seek(&target)
        else {
            panic!("{target:?}")
        };
        assert_eq!((steps, solutions), (last, 4));
    }
    for path in [&[0, 1][..], &[6], &[usize::MAX]] {
        assert_eq!(seeker.measuring(path).err(), Some(SeekError::NoSuchCall));
    }
}

#[test]
fn an_estimate_is_near_the_count() {
    for method in methods() {
        let search = plain(11, method);
        let exact = Seeker::new(&search).seek(&Target::End).unwrap().counters();
        let about = search.estimate(&[]).unwrap();
        for (about, exact) in [
            (about.calls, exact.calls),
            (about.steps, exact.steps),
            (about.checks, exact.checks),
        ] {
            assert!((about / exact as f64 - 1.0).abs() < 0.1, "{method:?}");
        }
    }
}
