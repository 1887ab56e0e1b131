//! Watch and its drawing know only `Run`. Here they get one that none of our programs could be:
//! it fills rows out of order, puts two queens in a row, calls a helper and steps by source lines.

use std::sync::Arc;

use queens::{Counters, Puzzle, Square};

use super::visualizer::Visualizer;
use crate::geometry::{Axis, Base, clashes};
use crate::job::Done;
use crate::program::{CodeLine, Content, Language, Listing, Local, Statement, Touch, Variable};
use crate::run::scene::{Mark, Scene};
use crate::run::{
    Account, Branch, Event, Extent, Frame, FrameState, Measure, Miss, Objections, Profile, Run,
    Seek, Snapshot, Spot, Target,
};
use crate::text::{Message, msg};

const N: usize = 4;
/// One is put down at each step, and then a last step runs a line of the helper.
const QUEENS: [(usize, usize); 3] = [(2, 0), (0, 1), (2, 3)];
const LAST_STEP: usize = QUEENS.len() + 1;
const CODE: [(usize, &str); 5] = [
    (0, "def put(todo):"),
    (1, "board.append(pick(todo))"),
    (1, "if fits(board, 7): put(todo)"),
    (0, "def fits(board, limit):"),
    (1, "clashes += 1"),
];

#[derive(Clone)]
struct Scripted {
    profile: Profile,
    step: usize,
}

fn done<T, P>(output: T) -> Box<Done<T, P>> {
    Box::new(Done::new(output))
}

/// Any message that says only its argument's words would do.
fn says(what: &str) -> Message {
    msg!(error.at_line, line = 5usize, cause = what)
}

fn frame(call: &str, local: (&str, &str), state: FrameState, at: usize) -> Frame {
    Frame {
        call: call.to_owned(),
        locals: vec![Local::Variable(local.0.to_owned(), local.1.to_owned())],
        fills: None,
        state,
        at: Statement(at),
    }
}

impl Scripted {
    fn new() -> Self {
        let profile = Profile {
            name: "mine.py".to_owned(),
            puzzle: Puzzle::new(N).unwrap(),
            axis: Axis::Row,
            is_faulty: true,
            visits_every_square: false,
            title: msg!(error.name, path = "mine.py"),
            stops_at_first: false,
            has_own_data: true,
            has_board: true,
            keeps_domains: false,
            picks_rows: false,
        };
        Self { profile, step: 0 }
    }

    fn queens(&self) -> Vec<Square> {
        let placed = QUEENS.iter().take(self.step);
        placed.map(|&(row, col)| Square::new(row, col)).collect()
    }

    fn event(&self) -> Event {
        match (self.step, self.queens().last()) {
            (LAST_STEP, _) => Event::Line {
                effect: says("clashes becomes 1."),
            },
            (_, Some(&square)) => Event::Place {
                square,
                objections: Objections::default(),
                test: says("It was picked."),
                assignment: format!("board.append({square})"),
                callee: Some("fits(board, 7)".to_owned()),
            },
            (_, None) => Event::Start {
                method: says("It picks any square."),
            },
        }
    }

    fn frames(&self) -> Vec<Frame> {
        let waiting = FrameState::Waiting;
        match self.step {
            0 => vec![],
            LAST_STEP => vec![
                frame("put(todo)", ("left", "1"), waiting, 2),
                frame("fits(board)", ("limit", "7"), FrameState::Running, 4),
            ],
            _ => {
                let filling = |queen: &Square| Frame {
                    fills: Some(queen.row),
                    ..frame(&format!("put{queen}"), ("left", "2"), waiting, 1)
                };
                let mut frames: Vec<Frame> = self.queens().iter().map(filling).collect();
                frames[self.step - 1].state = FrameState::Running;
                frames
            }
        }
    }
}

impl Run for Scripted {
    fn fork(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }

    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn step(&mut self) -> bool {
        let moves = self.step < LAST_STEP;
        self.step += usize::from(moves);
        moves
    }

    fn step_back(&mut self) -> bool {
        let moves = self.step > 0;
        self.step -= usize::from(moves);
        moves
    }

    fn rewind(&mut self) {
        self.step = 0;
    }

    fn seek(&self, target: &Target) -> Seek {
        let mut run = self.clone();
        run.step = match *target {
            Target::Step(step) => LAST_STEP.min(step as usize),
            Target::End => LAST_STEP,
            _ => return done(Err(Miss::NoSuchCall)),
        };
        done(Ok(run.fork()))
    }

    fn refuse_impossible(&self, _: &Target) -> Result<(), Message> {
        Ok(())
    }

    fn counters(&self) -> Counters {
        let mut counters = Counters::default();
        counters.steps = self.step as u128;
        counters.placed = self.queens().len() as u128;
        counters
    }

    fn checks_of_step(&self) -> u64 {
        0
    }

    fn spot(&self) -> Spot {
        let event = self.event();
        Spot {
            path: Vec::new(),
            kind: event.kind(),
            choice: None,
            square: event.square(),
        }
    }

    fn account(&self, base: Base) -> Account {
        let running = self.frames().pop();
        Account {
            event: self.event(),
            n: N,
            axis: Axis::Row,
            base,
            is_faulty: true,
            call: running.map_or(String::new(), |frame| frame.call),
            depth: 0,
            queens: self.queens(),
            counters: self.counters(),
            domains: None,
        }
    }

    fn snapshot(&self, base: Base) -> Snapshot {
        let queens = self.queens();
        let mut scene = Scene::empty(N, base);
        scene.set_all(&queens, Mark::Queen);
        scene.show_clashes(clashes(&queens));
        let cells = queens.iter().map(|queen| Some(queen.to_string()));
        let mut board = Variable::new("board", Content::Values, cells.collect());
        if self.step < LAST_STEP && self.step > 0 {
            board.touch(self.step - 1, Touch::Written);
        }
        let frames = self.frames();
        Snapshot {
            account: self.account(base),
            scene,
            focus: queens.last().copied().unwrap_or(Square::new(0, 0)),
            ran: Vec::from_iter(frames.last().map(|frame| frame.at)),
            frames,
            data: vec![board],
        }
    }

    fn objections(&self, _: Square, _: Base) -> Objections {
        Objections::default()
    }

    fn listing(&self, _: Language, _: Base) -> Arc<Listing> {
        let line = |(index, &(level, code)): (usize, &(usize, &str))| CodeLine {
            level,
            code: code.to_owned(),
            statement: Some(Statement(index)),
            ..CodeLine::default()
        };
        let lines = CODE.iter().enumerate().map(line).collect();
        Arc::new(Listing::new(Language::Python, lines, "put"))
    }

    fn branches(&self, _: &[usize]) -> Vec<Branch> {
        Vec::new()
    }

    fn measure(&self, _: &[usize]) -> Measure {
        done(None)
    }

    fn extent(&self) -> Extent {
        Extent {
            steps: Some(LAST_STEP as f64),
            is_quick: true,
        }
    }
}

#[test]
fn watch_shows_a_run_that_is_none_of_ours() {
    let mut queens = Visualizer::watching(Scripted::new()).sized(120, 36);
    queens.shows("mine.py");
    queens.press("→ →").shows("board.append((0, 1))");
    insta::assert_snapshot!("any_run", queens.press("End").screen());
    queens.shows("left = 1").shows("limit = 7");
    queens.press("←").shows("step 3 of 4").hides("limit = 7");
}

#[test]
fn a_frame_stands_beside_its_row_unless_two_share_one() {
    let mut queens = Visualizer::watching(Scripted::new()).sized(120, 36);
    queens.press("→ →");
    let beside = |queens: &mut Visualizer, call: &str| queens.position_of(call).y;
    assert!(beside(&mut queens, "▶ put(0, 1)") < beside(&mut queens, "‖ put(2, 0)"));

    queens.press("→");
    let calls = ["‖ put(2, 0)", "‖ put(0, 1)", "▶ put(2, 3)"];
    assert!(calls.map(|call| beside(&mut queens, call)).is_sorted());
}
