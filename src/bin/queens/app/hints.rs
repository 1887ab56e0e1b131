//! The keys that the last row of the screen names.

use super::action::{Action, Direction, Move};
use super::bindings::Context;
use super::key::Key;
use super::modes::{Active, Modes};
use crate::settings::{self, Pane};
use crate::text::{Message, msg};

const ARROWS: &[Action] = &[
    Action::Cursor(Direction::Left),
    Action::Cursor(Direction::Up),
    Action::Cursor(Direction::Down),
    Action::Cursor(Direction::Right),
];
const UP_AND_DOWN: &[Action] = &[
    Action::Cursor(Direction::Up),
    Action::Cursor(Direction::Down),
];

pub struct Hint {
    /// There is at least one.
    actions: Vec<Action>,
    pub caption: Message,
}

impl Hint {
    /// What a click on it asks for.
    pub fn action(&self) -> Action {
        self.actions[self.actions.len() - 1]
    }

    /// A key for each of its actions.
    pub fn keys(&self, context: Context) -> String {
        let keys = self.actions.iter().flat_map(|&action| context.key(action));
        let labels: Vec<String> = keys.map(Key::label).collect();
        labels.join(if self.actions == ARROWS { "" } else { " " })
    }
}

fn one(action: Action, caption: Message) -> Hint {
    several(&[action], caption)
}

fn several(actions: &[Action], caption: Message) -> Hint {
    let actions = actions.to_vec();
    Hint { actions, caption }
}

/// The hints that keep their room whatever else has to go.
pub fn constant() -> [Hint; 2] {
    [
        one(Action::Help, msg!(hint.help)),
        one(Action::Quit, msg!(hint.quit)),
    ]
}

/// The others, most useful first.
pub fn ranked(modes: &Modes) -> Vec<Hint> {
    let urgent = urgent(modes);
    let mut hints = usual(modes);
    hints.retain(|usual| urgent.iter().all(|hint| hint.actions != usual.actions));
    // The two main keys of a mode stay in front.
    hints.splice(2..2, urgent);
    hints
}

fn is_asking_in_a_lesson(modes: &Modes) -> bool {
    matches!(modes.active(), Active::Learn(learn) if learn.is_asking())
}

/// What the state of the screen makes useful just now.
fn urgent(modes: &Modes) -> Vec<Hint> {
    let mut hints = Vec::new();
    if is_asking_in_a_lesson(modes) {
        hints.push(several(UP_AND_DOWN, msg!(hint.choose)));
    }
    if modes.context() == Context::Watch {
        let watch = &modes.watch;
        if watch.stage.is_zoomed {
            hints.push(one(Action::Zoom, msg!(hint.unzoom)));
        } else if watch.stage.focus != Pane::Board {
            hints.push(one(Action::Zoom, msg!(hint.zoom)));
        }
        if watch.setup().bug().is_some() {
            hints.push(one(Action::FirstDifference, msg!(hint.difference)));
        }
        if !watch.setup().puzzle().is_plain() {
            hints.push(one(Action::Clear, msg!(hint.plain)));
        }
    }
    hints
}

fn usual(modes: &Modes) -> Vec<Hint> {
    let both_ways = [Action::Move(Move::Back), Action::Move(Move::Forward)];
    let step = several(&both_ways, msg!(hint.step));
    let size = several(&[Action::Smaller, Action::Larger], msg!(hint.size));
    let speed = several(&[Action::Faster, Action::Slower], msg!(hint.speed));
    let solution = one(Action::Move(Move::NextSolution), msg!(hint.solution));
    let over = one(Action::Move(Move::Over), msg!(hint.over));
    let labels = one(Action::Labels, msg!(hint.labels));
    let menu = one(Action::Menu, msg!(hint.menu));
    match modes.context() {
        Context::Watch => vec![
            play(modes),
            step,
            solution,
            pane(modes),
            menu,
            one(Action::Move(Move::NextBacktrack), msg!(hint.backtrack)),
            speed,
            size,
            one(Action::NextProgram, msg!(hint.algorithm)),
            one(Action::AskStep, msg!(hint.go_to)),
            over,
            one(Action::Move(Move::Out), msg!(hint.out)),
            labels,
            one(Action::Zoom, msg!(hint.zoom)),
        ],
        Context::Tree => vec![
            several(ARROWS, msg!(hint.walk)),
            one(Action::Confirm, msg!(hint.go_there)),
            one(Action::Escape, msg!(hint.back)),
            play(modes),
            step,
            solution,
            menu,
        ],
        Context::Asking => vec![
            several(ARROWS, msg!(hint.choose)),
            one(Action::Confirm, msg!(hint.answer)),
            one(Action::Next, msg!(hint.reveal)),
            menu,
            one(Action::Rewind, msg!(hint.previous_question)),
            size,
        ],
        Context::Answered => vec![
            one(Action::Next, msg!(hint.next)),
            one(Action::PlayPause, msg!(hint.replay)),
            step,
            one(Action::Rewind, msg!(hint.ask_again)),
            menu,
        ],
        Context::Try => vec![
            several(ARROWS, msg!(hint.move_cursor)),
            one(Action::Confirm, msg!(hint.queen)),
            one(Action::Hint, msg!(hint.hint)),
            menu,
            one(Action::HandOver, msg!(hint.search)),
            one(Action::Undo, msg!(hint.undo)),
            one(Action::Block, msg!(hint.block)),
            size,
            one(Action::Redo, msg!(hint.redo)),
            labels,
        ],
        Context::Gallery => vec![
            several(ARROWS, msg!(hint.move_cursor)),
            one(Action::Confirm, msg!(hint.watch)),
            one(Action::Symmetries, msg!(hint.class)),
            one(Action::NextPane, msg!(hint.group)),
            several(&[Action::Previous, Action::Next], msg!(hint.page)),
            size,
            one(Action::AskSolution, msg!(hint.go_to)),
            menu,
        ],
        Context::Compare => vec![
            play(modes),
            step,
            one(Action::NextPane, msg!(hint.figures)),
            one(Action::KeepPlace, msg!(hint.pace)),
            menu,
            solution,
            several(
                &[Action::NextProgram, Action::NextRival],
                msg!(hint.algorithm),
            ),
            over,
            speed,
            size,
        ],
        Context::Lessons => vec![
            several(UP_AND_DOWN, msg!(hint.choose)),
            one(Action::Confirm, msg!(hint.open)),
            menu,
        ],
        Context::Lesson => vec![
            go_on(modes),
            step,
            one(Action::Previous, msg!(hint.previous_stop)),
            one(Action::Escape, msg!(hint.back)),
            play(modes),
            pane(modes),
            menu,
        ],
    }
}

fn play(modes: &Modes) -> Hint {
    match modes.player() {
        Some(player) if player.is_playing() => one(Action::PlayPause, msg!(hint.pause)),
        _ => one(Action::PlayPause, msg!(hint.play)),
    }
}

fn pane(modes: &Modes) -> Hint {
    match modes.stage().map(|stage| settings::next(stage.focus)) {
        Some(Pane::Tree) => one(Action::NextPane, msg!(hint.tree)),
        _ => one(Action::NextPane, msg!(hint.pane)),
    }
}

fn go_on(modes: &Modes) -> Hint {
    if is_asking_in_a_lesson(modes) {
        one(Action::Confirm, msg!(hint.answer))
    } else {
        one(Action::Confirm, msg!(hint.go_on))
    }
}
