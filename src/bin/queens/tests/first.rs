//! `--first` against the textbook's recursion, which returns true or false.

use queens::{Puzzle, Square};

use super::jobs::finish;
use crate::geometry::{Axis, Base};
use crate::program::Program;
use crate::run::{CallSize, EventKind, Run, Setup, Target};

/// What happens, how deep, how many queens stand afterwards, and what is returned.
type Step = (EventKind, usize, usize, Option<bool>);

fn solve(puzzle: &Puzzle, queens: &mut Vec<Square>, steps: &mut Vec<Step>) -> bool {
    let row = queens.len();
    let exit = if row == 0 {
        EventKind::End
    } else {
        EventKind::Return
    };
    steps.push((EventKind::Call, row, row, None));
    if row == puzzle.n() {
        steps.push((EventKind::Solution, row, row, None));
        steps.push((exit, row, row, Some(true)));
        return true;
    }
    for square in (0..puzzle.n()).map(|col| Square::new(row, col)) {
        let attacks = |queen: &Square| queen.line_to(square).is_some();
        if puzzle.blocks().contains(&square) || queens.iter().any(attacks) {
            steps.push((EventKind::Reject, row, row, None));
            continue;
        }
        queens.push(square);
        steps.push((EventKind::Place, row, row + 1, None));
        if solve(puzzle, queens, steps) {
            steps.push((exit, row, puzzle.n(), Some(true)));
            return true;
        }
        queens.pop();
        steps.push((EventKind::Remove, row, row, None));
    }
    steps.push((exit, row, row, Some(false)));
    false
}

fn step_of(run: &dyn Run) -> Step {
    let account = run.account(Base::Zero);
    (
        account.event.kind(),
        account.depth,
        account.queens.len(),
        account.event.returned_value(),
    )
}

fn start(puzzle: &Puzzle) -> Box<dyn Run> {
    let setup = Setup::new(puzzle.clone(), Some(Program::Grid), Axis::Row, None);
    setup.unwrap().with_first(true).start()
}

fn puzzles() -> impl Iterator<Item = Puzzle> {
    let blocked = |n: usize| Puzzle::with(n, &[], &[Square::new(0, 1)]).unwrap();
    (1..=8)
        .map(|n| Puzzle::new(n).unwrap())
        .chain([2, 4, 6].map(blocked))
}

#[test]
fn steps_both_ways_are_those_of_the_recursion() {
    for puzzle in puzzles() {
        let mut expected = Vec::new();
        solve(&puzzle, &mut Vec::new(), &mut expected);
        let mut run = start(&puzzle);
        for step in &expected {
            assert!(run.step());
            assert_eq!(step_of(&*run), *step);
        }
        assert!(!run.step() && run.is_finished());
        for step in expected.iter().rev() {
            assert_eq!(step_of(&*run), *step);
            assert!(run.step_back());
        }
        assert_eq!(run.steps(), 0);
    }
}

#[test]
fn a_seek_from_either_end_lands_where_stepping_does() {
    for puzzle in puzzles() {
        let mut run = start(&puzzle);
        let ends = [run.fork(), finish(run.seek(&Target::End)).unwrap()];
        while run.step() {
            let spot = run.spot();
            let mut targets = vec![Target::Step(run.steps()), Target::Alongside(spot.clone())];
            targets.extend(match spot.kind {
                EventKind::Call => Some(Target::Call(spot.path)),
                EventKind::Return | EventKind::End => Some(Target::Return(spot.path)),
                EventKind::Solution => Some(Target::LastSolution),
                _ => None,
            });
            for (target, from) in targets
                .iter()
                .flat_map(|target| ends.iter().map(move |end| (target, end)))
            {
                let landed = finish(from.seek(target)).unwrap();
                assert_eq!(
                    landed.snapshot(Base::Zero),
                    run.snapshot(Base::Zero),
                    "{target:?}"
                );
            }
        }
        let totals = run.counters();
        assert_eq!(ends[1].counters(), totals);
        for beyond in [Target::Step(totals.steps + 1), Target::Solution(2)] {
            assert!(finish(run.seek(&beyond)).is_err());
        }
        let (calls, solutions) = (totals.calls, totals.solutions);
        assert_eq!(
            finish(run.measure(&[])),
            Some(CallSize::Exact { calls, solutions })
        );
    }
}

/// Counting on to these targets would take years.
#[test]
fn no_seek_goes_on_past_the_first_solution() {
    let run = start(&Puzzle::new(24).unwrap());
    let end = finish(run.seek(&Target::End)).unwrap();
    assert_eq!(
        finish(run.seek(&Target::Return(Vec::new())))
            .unwrap()
            .steps(),
        end.steps()
    );
    assert!(finish(run.seek(&Target::Step(u64::MAX.into()))).is_err());
    assert!(finish(run.seek(&Target::Call(vec![23]))).is_err());
}
