use std::ops::ControlFlow::{Break, Continue};

use proptest::prelude::*;
use proptest::sample::Index;
use queens::{Algorithm, Event, Kernel, Search, SeekError, Seeker, Solutions, Stepper, Target};

use crate::{plain, searches, seeded};

fn moments(search: &Search) -> Vec<Stepper> {
    let mut stepper = Stepper::new(search);
    let mut moments = vec![stepper.clone()];
    while stepper.step().is_some() {
        moments.push(stepper.clone());
    }
    moments
}

fn targets_of(moment: &Stepper) -> Vec<Target> {
    let mut targets = vec![
        Target::Step(moment.counters().steps),
        Target::Alongside(moment.clone().into()),
    ];
    match moment.running().map(|frame| frame.event) {
        Some(Event::Solution) => targets.push(Target::Solution(moment.counters().solutions)),
        Some(Event::Call) => targets.push(Target::Call(moment.queens())),
        Some(Event::Return) => targets.push(Target::Return(moment.queens())),
        _ => {}
    }
    targets
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn seeking_equals_stepping_from_anywhere(search in searches(7), trips in any::<[(Index, Index); 12]>()) {
        let moments = moments(&search);
        let solutions: Vec<_> = moments.iter().filter(|moment| moment.running().is_some_and(|frame| frame.event == Event::Solution)).collect();
        let seeker = Seeker::new(&search);
        for (from, to) in trips {
            let a_solution = (!solutions.is_empty()).then(|| *to.get(&solutions));
            for expected in [to.get(&moments)].into_iter().chain(a_solution) {
                for target in targets_of(expected) {
                    let found = seeker.seek_from(from.get(&moments), &target, |_| Continue(())).unwrap();
                    prop_assert_eq!(&found, expected, "{:?}", target);
                }
            }
        }
        let end = moments.last().unwrap();
        prop_assert_eq!(&seeker.seek(&Target::End).unwrap(), end);
        let last = moments.iter().rfind(|moment| moment.running().is_some_and(|frame| frame.event == Event::Solution));
        prop_assert_eq!(seeker.seek(&Target::LastSolution).ok(), last.cloned());
        prop_assert_eq!(seeker.measure(&[], |_| Continue(())), Ok(end.counters()));
        for beyond in [Target::Step(end.counters().steps + 1), Target::Solution(solutions.len() as u128 + 1), Target::Solution(0)] {
            let Err(SeekError::OutOfRange { steps, solutions, .. }) = seeker.seek(&beyond) else { panic!("{beyond:?}") };
            prop_assert_eq!((steps, solutions), (end.counters().steps, end.counters().solutions));
        }
    }

    #[test]
    fn solutions_after_a_moment_are_the_remaining_solution_steps(search in searches(7), starts in any::<[Index; 20]>()) {
        let moments = moments(&search);
        for start in starts.map(|start| start.index(moments.len())).into_iter().chain([0]) {
            let later = moments[start + 1..].iter().filter(|moment| moment.running().unwrap().event == Event::Solution);
            prop_assert_eq!(Solutions::after(&moments[start]).collect::<Vec<_>>(), later.map(Stepper::queens).collect::<Vec<_>>());
        }
    }
}

#[test]
fn seeking_equals_stepping_where_subtrees_are_entered_cached_and_counted_in_parallel() {
    let search = plain(12, Algorithm::Scan);
    let mut stepper = Stepper::new(&search);
    let (mut samples, mut solutions) = (vec![], vec![]);
    while let Some(frame) = stepper.step() {
        if frame.event == Event::Solution {
            solutions.push(stepper.queens());
        }
        if stepper.counters().steps.is_multiple_of(700_001) {
            samples.push(stepper.clone());
        }
    }
    for kernel in Kernel::available() {
        for (from, to) in samples.iter().zip(samples.iter().rev()) {
            let target = Target::Step(to.counters().steps);
            assert_eq!(
                &Seeker::with_kernel(&search, kernel)
                    .seek_from(from, &target, |_| Continue(()))
                    .unwrap(),
                to
            );
        }
    }
    for sample in &samples {
        assert!(
            Solutions::after(sample).eq(solutions[sample.counters().solutions as usize..]
                .iter()
                .cloned())
        );
    }
    assert!(Solutions::new(&search).eq(solutions));
}

#[test]
fn another_algorithm_waits_where_it_has_pruned() {
    let seeker = Seeker::new(&plain(5, Algorithm::Prune));
    let mut previous = 0;
    for moment in moments(&plain(5, Algorithm::Permute)) {
        let beside = seeker
            .seek(&Target::Alongside(moment.clone().into()))
            .unwrap();
        assert_eq!(beside.counters().solutions, moment.counters().solutions);
        assert!((previous..=previous + 1).contains(&beside.counters().steps));
        previous = beside.counters().steps;
    }
    assert_eq!(
        previous,
        seeker.seek(&Target::End).unwrap().counters().steps
    );
}

/// OEIS A140450.
#[test]
fn tests_to_the_first_solution() {
    let table = [
        1, 0, 0, 26, 15, 171, 42, 876, 333, 975, 517, 3066, 1365, 26495,
    ]
    .into_iter()
    .zip(1..);
    for (tests, n) in table.chain([(160_712, 16), (3_992_510, 20), (1_692_888_135, 30)]) {
        let first = Seeker::new(&plain(n, Algorithm::Scan)).seek(&Target::Solution(1));
        assert_eq!(
            first.map_or(0, |moment| moment.counters().tests),
            tests,
            "N = {n}"
        );
    }
}

#[test]
fn permute_finds_the_same_first_solution_at_its_rank_among_permutations() {
    let first = |algorithm| {
        Seeker::new(&plain(20, algorithm))
            .seek(&Target::Solution(1))
            .unwrap()
    };
    let (permute, queens) = (first(Algorithm::Permute), first(Algorithm::Scan).queens());
    let smaller_later = |row: usize| {
        queens[row..]
            .iter()
            .filter(|&&later| later < queens[row])
            .count() as u128
    };
    assert_eq!(permute.queens(), queens);
    assert_eq!(
        permute.counters().invalid,
        (0..20).fold(0, |rank, row| rank * (20 - row as u128)
            + smaller_later(row))
    );
}

#[test]
fn a_second_seek_nearby_counts_nothing() {
    let search = plain(14, Algorithm::Scan);
    let (seeker, start) = (Seeker::new(&search), Stepper::new(&search));
    let first = seeker.seek(&Target::Step(300_000_000)).unwrap();
    assert_eq!(
        seeker.seek_from(&start, &Target::Step(300_000_000), |_| Break(())),
        Ok(first)
    );
}

#[test]
fn a_cancelled_seek_has_passed_through_true_moments() {
    let search = plain(32, Algorithm::Scan);
    let mut last = Stepper::new(&search);
    let result = Seeker::new(&search).seek_from(&last.clone(), &Target::End, |progress| {
        last = progress.moment.clone();
        if progress.work > 100_000 {
            Break(())
        } else {
            Continue(())
        }
    });
    assert_eq!(result, Err(SeekError::Cancelled));
    let mut stepper = Stepper::new(&search);
    (0..last.counters().steps).for_each(|_| assert!(stepper.step().is_some()));
    assert_eq!(stepper, last);
}

#[test]
fn a_call_that_is_never_made_is_refused() {
    let seeker = Seeker::new(&plain(8, Algorithm::Scan));
    for path in [vec![0, 1], vec![8], vec![0; 40], vec![usize::MAX]] {
        assert_eq!(seeker.seek(&Target::Call(path)), Err(SeekError::NoSuchCall));
    }
}
