use std::ops::ControlFlow::{self, Break, Continue};

use proptest::prelude::*;
use proptest::sample::Index;
use queens::{
    Algorithm, Event, Kernel, Progress, Search, SeekError, Seeker, Solutions, Stepper, Target,
};

use crate::fixtures::{plain, searches, seeded};

fn moments(search: &Search) -> Vec<Stepper> {
    let mut stepper = Stepper::new(search);
    let mut moments = vec![stepper.clone()];
    while stepper.step().is_some() {
        moments.push(stepper.clone());
    }
    moments
}

fn is_solution(moment: &Stepper) -> bool {
    moment.running().map(|frame| frame.event) == Some(Event::Solution)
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
    fn seeking_equals_stepping_from_anywhere(
        search in searches(7),
        trips in any::<[(Index, Index); 12]>(),
    ) {
        let moments = moments(&search);
        let solutions: Vec<_> = moments.iter().filter(|moment| is_solution(moment)).collect();
        let seeker = Seeker::new(&search);
        for (from, to) in trips {
            let start = from.get(&moments);
            let mut destinations = vec![to.get(&moments)];
            if !solutions.is_empty() {
                destinations.push(*to.get(&solutions));
            }
            for expected in destinations {
                for target in targets_of(expected) {
                    let found = seeker.seek_from(start, &target, |_| Continue(())).unwrap();
                    prop_assert_eq!(&found, expected, "{:?}", target);
                }
            }
        }

        let end = moments.last().unwrap();
        let totals = end.counters();
        prop_assert_eq!(&seeker.seek(&Target::End).unwrap(), end);
        let last_solution = seeker.seek(&Target::LastSolution).ok();
        prop_assert_eq!(last_solution.as_ref(), solutions.last().copied());
        prop_assert_eq!(seeker.measure(&[], |_| Continue(())), Ok(totals));

        for beyond in [
            Target::Step(totals.steps + 1),
            Target::Solution(solutions.len() as u128 + 1),
            Target::Solution(0),
        ] {
            let Err(SeekError::OutOfRange { steps, solutions, .. }) = seeker.seek(&beyond) else {
                panic!("{beyond:?}")
            };
            prop_assert_eq!(steps, totals.steps);
            prop_assert_eq!(solutions, totals.solutions);
        }
    }

    #[test]
    fn solutions_after_a_moment_are_the_remaining_solution_steps(
        search in searches(7),
        starts in any::<[Index; 20]>(),
    ) {
        let moments = moments(&search);
        let starts = starts.map(|start| start.index(moments.len()));
        for start in starts.into_iter().chain([0]) {
            let later = moments[start + 1..].iter().filter(|moment| is_solution(moment));
            let expected: Vec<_> = later.map(Stepper::queens).collect();
            let found: Vec<_> = Solutions::after(&moments[start]).collect();
            prop_assert_eq!(found, expected);
        }
    }
}

#[test]
fn seeking_equals_stepping_where_subtrees_are_entered_cached_and_counted_in_parallel() {
    let search = plain(12, Algorithm::Scan);
    let mut stepper = Stepper::new(&search);
    let mut samples = vec![];
    let mut solutions = vec![];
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
            let seeker = Seeker::with_kernel(&search, kernel);
            let found = seeker.seek_from(from, &target, |_| Continue(())).unwrap();
            assert_eq!(&found, to);
        }
    }
    for sample in &samples {
        let remaining = &solutions[sample.counters().solutions as usize..];
        assert!(Solutions::after(sample).eq(remaining.iter().cloned()));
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
    let from_one = [
        1, 0, 0, 26, 15, 171, 42, 876, 333, 975, 517, 3066, 1365, 26495,
    ];
    let larger = [(16, 160_712), (20, 3_992_510), (30, 1_692_888_135)];
    for (n, published) in (1..).zip(from_one).chain(larger) {
        let first = Seeker::new(&plain(n, Algorithm::Scan)).seek(&Target::Solution(1));
        let tests = first.map_or(0, |moment| moment.counters().tests);
        assert_eq!(tests, published, "N = {n}");
    }
}

#[test]
fn permute_finds_the_same_first_solution_at_its_rank_among_permutations() {
    let first = |algorithm| {
        let seeker = Seeker::new(&plain(20, algorithm));
        seeker.seek(&Target::Solution(1)).unwrap()
    };
    let permute = first(Algorithm::Permute);
    let queens = first(Algorithm::Scan).queens();
    assert_eq!(permute.queens(), queens);

    let mut rank = 0;
    for row in 0..20 {
        let smaller_later = queens[row..].iter().filter(|&&later| later < queens[row]);
        rank = rank * (20 - row as u128) + smaller_later.count() as u128;
    }
    assert_eq!(permute.counters().invalid, rank);
}

#[test]
fn a_second_seek_nearby_counts_nothing() {
    let search = plain(14, Algorithm::Scan);
    let seeker = Seeker::new(&search);
    let start = Stepper::new(&search);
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
    for _ in 0..last.counters().steps {
        assert!(stepper.step().is_some());
    }
    assert_eq!(stepper, last);
}

#[test]
fn a_call_that_is_never_made_is_refused() {
    let seeker = Seeker::new(&plain(8, Algorithm::Scan));
    for path in [vec![0, 1], vec![8], vec![0; 40], vec![usize::MAX]] {
        assert_eq!(seeker.seek(&Target::Call(path)), Err(SeekError::NoSuchCall));
    }
}

/// A progress callback that lets one stretch of counting pass, and cancels before the second.
fn one_stretch() -> impl FnMut(Progress<'_>) -> ControlFlow<()> {
    let mut stretches = 0;
    move |_| {
        stretches += 1;
        if stretches > 1 {
            Break(())
        } else {
            Continue(())
        }
    }
}

/// The result, and how often the work was interrupted.
fn resumed<T>(mut run: impl FnMut() -> Result<T, SeekError>) -> (T, usize) {
    for interruptions in 0.. {
        match run() {
            Err(SeekError::Cancelled) => {}
            result => return (result.unwrap(), interruptions),
        }
    }
    unreachable!()
}

#[test]
fn an_interrupted_seek_goes_on_to_the_same_moment() {
    let search = plain(12, Algorithm::Scan);
    for target in [Target::Step(9_000_000), Target::LastSolution, Target::End] {
        let seeker = Seeker::new(&search);
        let mut seeking = seeker.seeking(&Stepper::new(&search), &target).unwrap();
        let (moment, interruptions) = resumed(|| seeking.run_while(one_stretch()));
        assert_eq!(moment, Seeker::new(&search).seek(&target).unwrap());
        assert!(interruptions > 0, "{target:?}");
    }
}

#[test]
fn an_interrupted_measurement_gives_the_published_size() {
    let seeker = Seeker::new(&plain(12, Algorithm::Scan));
    let mut measuring = seeker.measuring(&[]).unwrap();
    let (size, interruptions) = resumed(|| measuring.run_while(one_stretch()));
    assert_eq!((size.calls, size.solutions), (856_189, 14_200));
    assert!(interruptions > 0);
}

#[test]
fn up_to_a_step_is_alongside_the_moment_that_took_it() {
    let pruning = Seeker::new(&plain(5, Algorithm::Bits));
    for moment in &moments(&plain(5, Algorithm::Permute))[1..] {
        let running = moment.running().unwrap();
        let path = moment.queens()[..running.depth].to_vec();
        assert_eq!(
            pruning.seek(&Target::UpTo(path, running.event)),
            pruning.seek(&Target::Alongside(moment.clone().into()))
        );
    }
}
