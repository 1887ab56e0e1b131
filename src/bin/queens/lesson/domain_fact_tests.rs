//! What the constraint search itself says about the stops of its two lessons.

use queens::Square;

use super::Stop;
use crate::geometry::{Axis, Base};
use crate::run::{Account, Event, Narrowing, Outcome, PlainSteps, Run, Setup, Target};
use crate::tests::finish;
use crate::text::numbers::grouped;

/// The figures that a stop must quote, and its right answer.
type Facts = (Vec<String>, Option<String>);

macro_rules! said {
    ($($figure:expr),*) => { vec![$($figure.to_string()),*] };
}

fn at(setup: &Setup, target: &Target) -> Box<dyn Run> {
    finish(setup.start().seek(target)).unwrap()
}

fn end(n: usize, program: &str, stops_at_first: bool) -> Box<dyn Run> {
    let setup = Setup::plain(n, program.parse().unwrap(), Axis::Row).unwrap();
    at(&setup.with_first(stops_at_first), &Target::End)
}

fn placed(n: usize, program: &str, stops_at_first: bool) -> String {
    grouped(end(n, program, stops_at_first).counters().placed)
}

/// The stop's own step, and the next.
fn steps(stop: &Stop) -> (Account, Account) {
    let mut run = at(&stop.setup, &stop.target);
    let now = run.account(Base::Zero);
    run.step();
    (now, run.account(Base::Zero))
}

fn narrowing(step: &Account) -> &Narrowing {
    step.event.narrowing().unwrap()
}

fn domain(step: &Account, row: usize) -> Vec<Square> {
    let choices = step.domains.as_ref().unwrap().of(row);
    choices.iter().map(|&col| Square::new(row, col)).collect()
}

pub fn forward(number: usize, stop: &Stop) -> Facts {
    let (now, next) = steps(stop);
    let square = now.event.square().unwrap();
    match number {
        1 => {
            let mut last = at(&stop.setup, &stop.target);
            while last.step() && last.spot().depth() > now.depth {}
            let is_attacked = |col| {
                now.queens
                    .iter()
                    .any(|q| q.line_to(Square::new(5, col)).is_some())
            };
            assert!((0..now.n).all(is_attacked));
            let between = last.steps() - now.counters.steps - 1;
            (said![square], Some(format!("{between} steps")))
        }
        2 => (said![square, narrowing(&now).struck.len()], None),
        3 => {
            let mut struck = narrowing(&next).struck.clone();
            struck.retain(|square| square.row == 2);
            let gone = Square::new(2, square.col);
            assert!(!domain(&now, 2).contains(&gone));
            (
                said![square, struck[0], struck[1], gone],
                Some(format!("{} squares", struck.len())),
            )
        }
        4 => {
            let row = narrowing(&next).emptied().unwrap();
            assert_eq!(domain(&now, row).len(), 1);
            (
                said![square, domain(&now, row)[0]],
                Some(format!("row {row}")),
            )
        }
        5 => match narrowing(&now).outcome {
            Outcome::Emptied {
                plain: PlainSteps::Exactly(steps),
                ..
            } => (said![steps], None),
            _ => panic!("no domain is empty"),
        },
        6 => {
            let revision = narrowing(&now);
            let left = domain(&now, revision.against.unwrap());
            assert_eq!((revision.struck.len(), left.len()), (1, 1));
            (said![revision.struck[0], left[0]], None)
        }
        7 => {
            let filter = at(&stop.setup, &Target::Step(now.counters.steps - 7));
            assert!(matches!(filter.account(Base::Zero).event, Event::Filter(_)));
            assert_eq!((narrowing(&now).emptied(), now.queens.len()), (Some(7), 3));
            let [forward, arc] = ["forward", "arc"].map(|name| end(8, name, false));
            let cheaper = if forward.checks() < arc.checks() {
                "forward"
            } else {
                "arc"
            };
            let mut figures = said![arc.counters().solutions];
            for run in [forward, arc] {
                figures.extend([run.counters().placed, run.checks().unwrap()].map(grouped));
            }
            (figures, Some(cheaper.to_owned()))
        }
        8 => (said![], None),
        _ => panic!("a new stop needs its facts here"),
    }
}

pub fn ordering(number: usize, stop: &Stop) -> Facts {
    let (now, next) = steps(stop);
    let (mrv, both) = ("forward+mrv", "forward+mrv+lcv");
    match (number, &now.event, &next.event) {
        (1, Event::Pick(pick), _) => {
            assert_eq!(
                (pick.index, pick.order.len(), domain(&now, 5).len()),
                (3, 3, 1)
            );
            (said![], None)
        }
        (2, _, Event::Pick(pick)) => {
            assert_eq!([3, 4, 6].map(|row| domain(&now, row).len()), [2; 3]);
            (
                said![now.queens[3], pick.order[0]],
                Some(format!("row {}", pick.index)),
            )
        }
        (3, Event::Place { square, .. }, _) => {
            assert_eq!(square.row, 3);
            (said![now.call], None)
        }
        (4, Event::Pick(pick), _) => {
            let strikes = pick.strikes.as_ref().unwrap();
            assert!(strikes[0] == 6 && strikes[1] > 6);
            (
                said![pick.order[0]],
                Some(format!("column {}", pick.order[0].col)),
            )
        }
        (5, ..) => {
            let solutions = end(8, mrv, false).counters().solutions;
            let figures = said![
                now.counters.placed,
                placed(8, mrv, true),
                solutions,
                placed(8, mrv, false)
            ];
            (figures, Some(placed(8, both, false)))
        }
        (6, ..) => {
            let of = |n: usize| said![n, placed(n, "scan", true), placed(n, mrv, true)];
            ([of(now.n), of(30)].concat(), None)
        }
        (7, ..) => {
            let of = |n: usize| said![placed(n, both, true), placed(n, mrv, true)];
            ([of(now.n), of(16), said![16]].concat(), None)
        }
        _ => panic!("a new stop needs its facts here"),
    }
}
