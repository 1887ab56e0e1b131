//! The programs that keep domains: what is shown and asked, against the rules of chess.

use queens::{Puzzle, Square};
use strum::VariantArray;

use super::jobs::finish;
use super::visualizer::Visualizer;
use crate::app::modes::{Guess, Question, Wording};
use crate::geometry::{Axis, Base, all_squares};
use crate::narration::narrate;
use crate::program::Program;
use crate::run::scene::Mark;
use crate::run::tree::{Fate, record};
use crate::run::{Account, CallSize, Event, EventKind, Outcome, PlainSteps, Run, Setup, Target};
use crate::text::Lang;

fn setups(n: usize) -> Vec<Setup> {
    let puzzle = Puzzle::with(n, &[Square::new(3, 2)], &[Square::new(0, 1)]).unwrap();
    let mut setups = Vec::new();
    for &program in Program::VARIANTS.iter().filter(|it| it.keeps_domains()) {
        let plain = Setup::plain(n, program, Axis::Row).unwrap();
        let turned = Setup::new(puzzle.clone(), Some(program), Axis::Column, None).unwrap();
        setups.extend([plain.clone(), plain.with_first(true), turned]);
    }
    setups
}

fn moments(setup: &Setup) -> Vec<Box<dyn Run>> {
    let mut run = setup.start();
    let mut moments = vec![run.fork()];
    while run.step() {
        moments.push(run.fork());
    }
    moments
}

fn is_attacked(square: Square, queens: &[Square]) -> bool {
    queens.iter().any(|queen| queen.line_to(square).is_some())
}

fn possible(step: &Account) -> Vec<Square> {
    let rows = step.domains.as_ref().unwrap().each();
    let squares = rows.flat_map(|(row, cols)| cols.iter().map(move |&col| (row, col)));
    squares
        .map(|(row, col)| step.axis.square(row, col))
        .collect()
}

/// The steps of `scan`, with its recursion going on through these rows.
fn plain_steps(setup: &Setup, rows: &[usize], queens: &mut Vec<Square>) -> u128 {
    let mut steps = 2;
    for choice in 0..setup.n() {
        let square = setup.axis().square(rows[0], choice);
        steps += 1;
        if setup.puzzle().allows(square) && !is_attacked(square, queens) {
            queens.push(square);
            steps += plain_steps(setup, &rows[1..], queens) + 1;
            queens.pop();
        }
    }
    steps
}

#[test]
fn the_board_shows_the_domains_and_what_each_step_does_to_them() {
    for setup in setups(7) {
        for pair in moments(&setup).windows(2) {
            let (before, now) = (pair[0].account(Base::Zero), pair[1].snapshot(Base::Zero));
            let (step, scene) = (&now.account, &now.scene);
            let (was, is) = (possible(&before), possible(step));
            let open = &step.domains.as_ref().unwrap().open;
            let sizes = Vec::from_iter(open.iter().map(|it| it.as_ref().map(Vec::len)));
            assert_eq!(scene.sizes.as_ref().unwrap().counts, sizes);
            for square in all_squares(7).filter(|it| open[step.axis.index(*it)].is_some()) {
                let was_open =
                    before.domains.as_ref().unwrap().open[step.axis.index(square)].is_some();
                let change = (was_open && was.contains(&square), is.contains(&square));
                let is_true = match scene.get(square) {
                    Mark::Striking => change == (true, false),
                    Mark::Restored => change == (false, true),
                    Mark::Possible | Mark::Considered => change == (true, true) || !was_open,
                    Mark::TakenBack | Mark::Lifted | Mark::Queen => change.1,
                    Mark::Emptied => sizes[step.axis.index(square)] == Some(0),
                    Mark::Struck | Mark::Blocked => change == (false, false),
                    _ => false,
                };
                assert!(is_true, "{square} {:?} {step:?}", scene.get(square));
            }
            for &(square, count) in &scene.strikes {
                let is_struck = |other: &&Square| {
                    step.axis.index(**other) != step.axis.index(square)
                        && is_attacked(**other, &[square])
                };
                assert_eq!(count, is.iter().filter(is_struck).count());
            }
            for ray in &scene.rays {
                assert!(ray.from.line_to(ray.to).is_some());
            }
            for (frame, queen) in now.frames.iter().zip(&step.queens) {
                assert_eq!(frame.fills, Some(step.axis.index(*queen)));
            }
        }
    }
}

#[test]
fn each_reason_for_striking_holds_and_plain_backtracking_takes_the_steps_that_are_said() {
    for setup in setups(7) {
        for moment in moments(&setup) {
            let step = moment.account(Base::Zero);
            let Some(narrowing) = step.event.narrowing() else {
                continue;
            };
            for &struck in &narrowing.struck {
                let mut victims = possible(&step);
                victims.retain(|&square| Some(step.axis.index(square)) == narrowing.against);
                match step.event {
                    Event::Filter(_) => assert!(is_attacked(struck, &[narrowing.queen])),
                    _ => assert!(victims.iter().all(|&it| is_attacked(it, &[struck]))),
                }
            }
            if let Outcome::Emptied { plain, .. } = narrowing.outcome {
                let rows = step.domains.as_ref().unwrap().each();
                let rows = Vec::from_iter(rows.map(|(row, _)| row));
                let steps = plain_steps(&setup, &rows, &mut step.queens.clone());
                assert_eq!(plain, PlainSteps::Exactly(steps));
            }
        }
    }
}

#[test]
fn a_long_detour_of_plain_backtracking_is_given_as_a_bound() {
    let last_row: String = (0..20).map(|col| format!(" --block 19,{col}")).collect();
    Visualizer::open(&format!("20 -a forward --step 4{last_row}"))
        .shows("The puzzle left row 19 no square")
        .shows("for over 1,000,000 steps");
}

#[test]
fn paths_lead_to_their_calls_and_the_tree_has_every_queen() {
    for setup in setups(6) {
        let moments = moments(&setup);
        let end = finish(moments[0].seek(&Target::End)).unwrap();
        for moment in &moments {
            let spot = moment.spot();
            let target = match spot.kind {
                EventKind::Call => Target::Call(spot.path.clone()),
                EventKind::Return | EventKind::End => Target::Return(spot.path.clone()),
                _ if spot.kind.holds_queen() && moment.next_kind() == Some(EventKind::Remove) => {
                    let path = spot.path_with_choice();
                    assert_eq!(finish(end.measure(&path)), Some(CallSize::Unmade));
                    Target::Call(path)
                }
                EventKind::Revise => continue,
                _ => Target::Alongside(spot.clone()),
            };
            for from in [&moments[0], &end] {
                assert_eq!(finish(from.seek(&target)).unwrap().steps(), moment.steps());
            }
        }
        let mut pending = vec![Vec::new()];
        let mut queens = 0;
        while let Some(path) = pending.pop() {
            let branches = end.branches(&path);
            assert!(branches.is_sorted_by_key(|branch| branch.choice));
            queens += branches.len() as u128;
            pending.extend(branches.iter().map(|it| [&path[..], &[it.choice]].concat()));
        }
        let totals = end.counters();
        let vertices = record(&*end, u128::MAX, usize::MAX).unwrap();
        let solutions = vertices.iter().filter(|it| it.fate == Fate::Solution);
        assert_eq!(solutions.count() as u128, totals.solutions);
        assert_eq!([queens, vertices.len() as u128 - 1], [totals.placed; 2]);
        let (calls, solutions) = (totals.calls, totals.solutions);
        assert_eq!(
            finish(end.measure(&[])),
            Some(CallSize::Exact { calls, solutions })
        );
    }
}

#[test]
fn every_question_has_one_right_answer_and_a_reason_for_each() {
    for setup in setups(6) {
        let mut next = Question::after(&*setup.start());
        while let Some(question) = next {
            let words = Wording::new(&question, Base::Zero);
            let said = |guess: &Guess| words.describe(*guess).text(Lang::En);
            let mut choices = Vec::from_iter(question.guesses.iter().map(said));
            let expected = match question.outcome.account(Base::Zero).event {
                Event::Pick(pick) => format!(" {}.", pick.index),
                Event::Filter(filter) if words.prompt().to_string().contains("Which squares") => {
                    let asked = words.prompt().to_string();
                    let is_asked =
                        |it: &&Square| asked.contains(&format!(" {} go", setup.axis().index(**it)));
                    let squares = filter.struck.iter().filter(is_asked).map(Square::to_string);
                    Vec::from_iter(squares).join(", ")
                }
                Event::Filter(filter) => filter
                    .emptied()
                    .map_or("No,".into(), |row| format!(" {row}.")),
                other => panic!("{other:?}"),
            };
            assert!(
                choices[question.right].contains(&expected),
                "{choices:?} {expected}"
            );
            assert!(
                question
                    .guesses
                    .iter()
                    .all(|&it| !words.explain(it).is_empty())
            );
            choices.sort();
            choices.dedup();
            assert_eq!(choices.len(), question.guesses.len());
            next = question.next();
        }
    }
}

#[test]
fn predict_asks_of_all_three_kinds_and_keeps_the_sizes_to_itself() {
    let mut queens = Visualizer::open("--mrv --mode predict --step 11");
    queens.shows("Which squares of row");
    queens
        .press("Space Enter")
        .shows("Which row does solve(3) pick?");
    let scene = queens
        .app
        .modes
        .own
        .predict
        .as_ref()
        .unwrap()
        .snapshot(Base::Zero)
        .scene;
    assert_eq!(scene.sizes.unwrap().counts, [None; 8]);
    queens.press("Space").shows("It picks row 5.");
    queens
        .press("Enter")
        .shows("Is a domain empty after her filter?");
    queens
        .press(&"Space Enter ".repeat(8))
        .shows("which row is next");
}

#[test]
fn every_headline_fits_a_line_of_80_columns() {
    for setup in setups(8).into_iter().filter(|it| it.stops_at_first()) {
        for moment in moments(&setup) {
            let step = moment.account(Base::Zero);
            if matches!(
                step.event,
                Event::Pick(_) | Event::Filter(_) | Event::Revise(_)
            ) {
                let narration = narrate(&step);
                let line = format!(" {}  {}", narration.badge, narration.headline);
                assert!(line.chars().count() <= 80, "{line}");
            }
        }
    }
}

#[test]
fn data_that_leaves_the_code_no_room_fills_its_column() {
    let mut queens = Visualizer::open("8 -a forward --step 5").sized(80, 24);
    queens
        .press("Tab Tab")
        .shows("domains[7]")
        .hides("def solve");
    assert_eq!(queens.position_of("Data").y, queens.position_of("Stack").y);
}

#[test]
fn keys_turn_the_orderings_on_and_off() {
    let mut queens = Visualizer::open("--step 15");
    queens.press("v").shows("forward+mrv");
    assert_eq!(queens.press("V a").command(), "queens 8 -a arc+mrv+lcv");
    assert_eq!(queens.press("v V").command(), "queens 8 -a arc");
}

#[test]
fn the_gallery_has_the_programs_own_order_and_opens_its_step() {
    let mut watched = Visualizer::open("--mrv --lcv --solution 7");
    let mut queens = Visualizer::open("--mrv --lcv --mode gallery --solution 7");
    assert_eq!(queens.press("Enter").step(), watched.press("").step());
    queens.press("4 Tab").shows("12 classes");
}

#[test]
fn a_race_goes_on_until_both_have_finished() {
    // Each of the two is the longer on some board.
    for options in [
        "6 -a bits --versus forward",
        "10 --first --mrv --versus forward+mrv+lcv",
    ] {
        for keys in ["End", "] End", "[ End", "] ] End"] {
            let mut queens = Visualizer::open(options);
            let compare = queens.press(keys).app.modes.own.compare.as_ref().unwrap();
            assert!(
                compare
                    .sides
                    .iter()
                    .all(|side| side.player.run().is_finished())
            );
        }
    }
}

#[test]
fn compare_takes_a_puzzle_and_says_where_the_clever_program_loses() {
    let mut queens = Visualizer::open("8 -a forward --versus arc --block 0,0 --step last");
    queens
        .press("Tab")
        .shows("this puzzle")
        .shows("arc places fewer queens than");
    queens
        .press("Tab")
        .shows("Queens placed to find all solutions");
    let mut queens = Visualizer::open("30 --first --versus forward+mrv --step last");
    queens.shows("placed 56,429,619").shows("placed 147");
    queens.press("w").shows("neither can wait");
}

#[test]
fn in_the_same_branch_the_one_that_looks_ahead_waits_at_its_empty_domain() {
    let mut queens = Visualizer::open("--versus forward --same-place --step 30");
    queens.shows("No square is left in row 5");
}
