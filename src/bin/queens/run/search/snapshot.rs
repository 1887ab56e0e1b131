//! The board, the stack and the data of a stepper.

use queens::Square;

use super::account;
use crate::geometry::clashes;
use crate::program::{Definition, Moment, Role, Statement};
use crate::run::account::{Account, Event};
use crate::run::scene::{Mark, Scene};
use crate::run::snapshot::{Frame, FrameState, Snapshot};

pub fn of(definition: &'static dyn Definition, at: &Moment<'_>, account: Account) -> Snapshot {
    let roles = definition.running_roles(at);
    let ran: Vec<Statement> = roles.into_iter().map(Statement::from).collect();
    Snapshot {
        scene: scene(definition, at, &account),
        focus: account.event.square().unwrap_or(at.square(0)),
        frames: frames(definition, at, &ran),
        data: definition.variables(at),
        ran,
        account,
    }
}

fn frames(definition: &'static dyn Definition, at: &Moment<'_>, ran: &[Statement]) -> Vec<Frame> {
    let local = |choice: usize| definition.loop_variable(at, choice);
    let mut frames = Vec::new();
    for frame in at.stepper.frames().iter().take(at.depth + 1) {
        let is_running = frame.depth == at.depth;
        let state = match at.event {
            _ if !is_running => FrameState::Waiting,
            Some(queens::Event::Call) => FrameState::New,
            Some(queens::Event::Remove(_)) => FrameState::Resumed,
            Some(queens::Event::Return) => FrameState::Returning(at.returned_value()),
            _ => FrameState::Running,
        };
        let statement = match ran.first() {
            Some(&statement) if is_running => statement,
            _ => Role::Recurse.into(),
        };
        frames.push(Frame {
            call: account::call(at, frame.depth),
            locals: Vec::from_iter(frame.event.choice().map(local)),
            fills: (frame.depth < at.n()).then_some(frame.depth),
            state,
            at: statement,
        });
    }
    frames
}

fn scene(definition: &'static dyn Definition, at: &Moment<'_>, account: &Account) -> Scene {
    let mut scene = Scene::of_puzzle(at.puzzle(), at.base);
    let Some(event) = at.event else {
        return scene;
    };
    mark_passed_squares(&mut scene, definition, at);
    scene.set_all(&at.queens, Mark::Queen);
    mark_step(&mut scene, account);
    scene.activate(at.axis, (!at.is_full()).then_some(at.depth));
    scene.activate(at.axis.across(), event.choice());
    let attackers = [at.queens.as_slice(), at.puzzle().queens()].concat();
    // Only where the running call has yet to put a queen: the rows below would be all marks.
    if at.queens.len() == at.depth {
        scene.show_threats(&attackers, |square| at.axis.index(square) == at.depth);
    }
    scene
}

/// What each open frame has done with the choices that its loop has passed.
fn mark_passed_squares(scene: &mut Scene, definition: &'static dyn Definition, at: &Moment<'_>) {
    let not_free = if definition.facts().visits_every_square {
        Mark::Rejected
    } else {
        Mark::Threatened
    };
    for frame in at.stepper.frames().iter().take(at.n()) {
        let passed = match frame.event {
            queens::Event::Return => at.n(),
            event => event.choice().unwrap_or(0),
        };
        let tried = at.placements(frame.depth);
        for choice in 0..passed {
            let square = at.axis.square(frame.depth, choice);
            if scene.get(square) == Mark::Empty {
                let was_tried = tried.contains(&choice);
                scene.set(square, if was_tried { Mark::TakenBack } else { not_free });
            }
        }
    }
}

fn mark_step(scene: &mut Scene, account: &Account) {
    let queens = &account.queens;
    match &account.event {
        Event::Reject {
            square, objections, ..
        } => scene.show_test(*square, objections, Mark::Refused),
        Event::Place {
            square, objections, ..
        } => scene.show_test(*square, objections, Mark::Placed),
        Event::Remove { square, .. } => scene.set(*square, Mark::Lifted),
        Event::Solution { .. } => show_full_board(scene, queens),
        event if event.returned_value() == Some(true) => show_full_board(scene, queens),
        // The program stops at the first pair that it finds.
        Event::Invalid => scene.show_clashes(clashes(queens).next()),
        _ => {}
    }
}

fn show_full_board(scene: &mut Scene, queens: &[Square]) {
    match clashes(queens).next() {
        None => scene.set_all(queens, Mark::Solved),
        Some(_) => scene.show_clashes(clashes(queens)),
    }
}
