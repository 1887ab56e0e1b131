use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicU32, Ordering};

use proptest::prelude::*;
use queens::{
    Algorithm, Cancelled, Counting, Event, Kernel, Orientation, Puzzle, Search, Seeker, Square,
    Stepper, Symmetry, Target, count, count_classes, count_with,
};

use crate::fixtures::{plain, puzzles, seeded};
use crate::reference;

/// OEIS A000170, A002562 and A319283, from N = 1.
const SOLUTIONS: [u128; 14] = [
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596,
];
const CLASSES: [u128; 14] = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752];
const CALLS: [u128; 14] = [
    2, 3, 6, 17, 54, 153, 552, 2057, 8394, 35539, 166926, 856189, 4674890, 27358553,
];

#[test]
fn every_kernel_reproduces_the_published_tables() {
    for kernel in Kernel::available() {
        for n in 1..=14 {
            let seeker = Seeker::with_kernel(&plain(n, Algorithm::Scan), kernel);
            let totals = seeker.seek(&Target::End).unwrap().counters();
            assert_eq!(totals.solutions, SOLUTIONS[n - 1], "{kernel:?}, N = {n}");
            assert_eq!(totals.calls, CALLS[n - 1], "{kernel:?}, N = {n}");
            assert_eq!(kernel.count(&Puzzle::new(n).unwrap()), SOLUTIONS[n - 1]);
        }
    }
}

#[test]
fn classes_match_the_published_table() {
    for n in 1..=14 {
        assert_eq!(count_classes(n, SOLUTIONS[n - 1]), Ok(CLASSES[n - 1]));
    }
    assert_eq!(count_classes(16, 14_772_512), Ok(1_846_955));
}

#[test]
fn estimates_are_within_a_tenth() {
    for (n, calls) in [(10, 35_539.0), (14, 27_358_553.0), (16, 1_141_190_303.0)] {
        let estimate = plain(n, Algorithm::Scan).estimate(&[]).unwrap();
        assert!(
            (estimate.calls / calls - 1.0).abs() < 0.1,
            "N = {n}: {estimate:?}"
        );
    }
}

#[test]
fn a_count_that_would_never_end_can_be_cancelled() {
    let asked = AtomicU32::new(0);
    let progress = |_| {
        if asked.fetch_add(1, Ordering::Relaxed) > 20 {
            Break(())
        } else {
            Continue(())
        }
    };
    assert_eq!(
        count_with(&Puzzle::new(32).unwrap(), progress),
        Err(Cancelled)
    );
    let last_row: Vec<_> = (0..32).map(|col| Square::new(31, col)).collect();
    assert_eq!(count(&Puzzle::with(32, &[], &last_row).unwrap()), 0);
}

/// Runs a count to its end, interrupting it after every part. Gives its result, and the calls that
/// were reported before each part.
fn count_part_by_part(puzzle: &Puzzle) -> (u128, Vec<u64>) {
    let mut counting = Counting::new(puzzle);
    let mut reported = Vec::new();
    loop {
        let mut asked = 0;
        let result = counting.run_while(|calls| {
            asked += 1;
            if asked > 1 {
                return Break(());
            }
            reported.push(calls);
            Continue(())
        });
        match result {
            Ok(solutions) => return (solutions, reported),
            Err(Cancelled) => assert_eq!(asked, 2, "nothing is asked after a break"),
        }
    }
}

#[test]
fn an_interrupted_count_reproduces_the_published_table() {
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        let pool = pool.build().unwrap();
        for n in 1..=14 {
            let puzzle = Puzzle::new(n).unwrap();
            let (solutions, _) = pool.install(|| count_part_by_part(&puzzle));
            assert_eq!(solutions, SOLUTIONS[n - 1], "N = {n}, {threads} threads");
        }
    }
}

#[test]
fn the_calls_of_an_interrupted_count_add_up_from_its_start() {
    let (_, reported) = count_part_by_part(&Puzzle::new(10).unwrap());
    assert!(reported.len() > 1);
    assert_eq!(reported[0], 0);
    assert!(reported.is_sorted_by(|earlier, later| earlier < later));
}

#[test]
fn a_count_begins_nothing_unasked_and_keeps_its_result() {
    fn assert_debug_and_send(_: &(impl std::fmt::Debug + Send)) {}

    let mut counting = Counting::new(&Puzzle::new(8).unwrap());
    assert_debug_and_send(&counting);
    for _ in 0..2 {
        let result = counting.run_while(|calls| {
            assert_eq!(calls, 0);
            Break(())
        });
        assert_eq!(result, Err(Cancelled));
    }
    assert_eq!(counting.run_while(|_| Continue(())), Ok(92));
    assert_eq!(counting.run_while(|_| Break(())), Ok(92));
}

fn solutions_by_recursion(puzzle: &Puzzle) -> u128 {
    let search = Search::new(puzzle.clone(), Algorithm::Bits, Orientation::ByRow).unwrap();
    let steps = reference::steps(&search);
    let solutions = steps.iter().filter(|step| step.event == Event::Solution);
    solutions.count() as u128
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn puzzles_count_as_plain_recursion_does(puzzle in puzzles(9)) {
        prop_assert_eq!(count(&puzzle), solutions_by_recursion(&puzzle));
    }

    #[test]
    fn interrupted_puzzles_count_as_plain_recursion_does(puzzle in puzzles(9)) {
        let (solutions, _) = count_part_by_part(&puzzle);
        prop_assert_eq!(solutions, solutions_by_recursion(&puzzle));
    }

    #[test]
    fn wide_boards_with_most_queens_given_count_as_the_search_does(
        n in 17..=32usize,
        kept in any::<u32>(),
        turn in 0..8usize,
    ) {
        // Knight's moves solve any board whose size is prime to 6; the nearest smaller one gives
        // the queens here.
        let solved = (1..=n).rev().find(|size| size % 2 != 0 && size % 3 != 0).unwrap();
        let kept_rows = kept | kept >> 7;
        let given: Vec<_> = (0..solved)
            .filter(|row| kept_rows >> row & 1 == 1)
            .map(|row| Square::new(row, 2 * row % solved))
            .map(|queen| Symmetry::ALL[turn].apply(queen, n))
            .collect();
        prop_assume!(n - given.len() <= 14);
        let puzzle = Puzzle::with(n, &given, &[]).unwrap();
        let search = Search::new(puzzle.clone(), Algorithm::Bits, Orientation::ByRow).unwrap();
        let mut stepper = Stepper::new(&search);
        while stepper.step().is_some() {}
        for kernel in Kernel::available() {
            prop_assert_eq!(kernel.count(&puzzle), stepper.counters().solutions);
        }
    }
}
