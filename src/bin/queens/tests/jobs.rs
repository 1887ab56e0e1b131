//! Long work is driven from outside: in any portions, by any loop, and not at all once dropped.

use std::task::Poll;

use super::visualizer::Visualizer;
use crate::geometry::{Axis, Base};
use crate::job::{Budget, Job};
use crate::program::Program;
use crate::run::{CallSize, Setup, Target};
use crate::solutions::Count;

/// Does the whole job at once.
pub fn finish<J: Job>(job: J) -> J::Output {
    in_portions(job, u64::MAX).0
}

/// The output, and how often the job had to be taken up.
fn in_portions<J: Job>(mut job: J, work: u64) -> (J::Output, usize) {
    for turns in 1.. {
        if let Poll::Ready(output) = job.advance(&mut Budget::of(work)) {
            return (output, turns);
        }
    }
    unreachable!()
}

fn twelve() -> Setup {
    Setup::plain(12, Program::default(), Axis::Row).unwrap()
}

#[test]
fn the_smallest_budget_gives_the_same_moment() {
    for target in [Target::Step(7_654_321), Target::LastSolution, Target::End] {
        let at_once = finish(twelve().start().seek(&target)).unwrap();
        let (bit_by_bit, turns) = in_portions(twelve().start().seek(&target), 1);
        assert_eq!(
            bit_by_bit.unwrap().snapshot(Base::Zero),
            at_once.snapshot(Base::Zero)
        );
        assert!(turns > 1, "{target:?} was never put down");
    }
}

#[test]
fn the_smallest_budget_gives_the_published_numbers() {
    let (size, turns) = in_portions(twelve().start().measure(&[]), 1);
    let published = CallSize::Exact {
        calls: 856_189,
        solutions: 14_200,
    };
    assert_eq!(size, Some(published));
    assert!(turns > 1);

    let (solutions, turns) = in_portions(Count::new(twelve().puzzle()), 1);
    assert_eq!(solutions, 14_200);
    assert!(turns > 1);
}

#[test]
fn a_cancelled_seek_ends_at_its_next_turn() {
    let mut queens = Visualizer::open("24");
    queens.press("").hit("End");
    queens.work();
    assert_eq!(queens.waiting_errands(), 1);
    queens.hit("Esc");
    queens.work();
    assert_eq!(queens.waiting_errands(), 0);
}
