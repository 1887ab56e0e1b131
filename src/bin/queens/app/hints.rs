//! The keys that the last row of the screen names.

use super::action::{Action, Direction, Move};
use super::bindings::{Context, FrontEnd};
use super::keymap::Keymap;
use super::modes::{Active, Activities, Help};
use super::playback::Stage;
use super::state::App;
use crate::settings::{self, ComparePage, Mode, Pane};
use crate::text::{Lang, Message, msg};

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
const BOTH_WAYS: &[Action] = &[Action::Move(Move::Back), Action::Move(Move::Forward)];

pub struct Hint {
    /// There is at least one.
    actions: Vec<Action>,
    pub caption: Message,
}

impl Hint {
    /// What a click on its caption asks for.
    pub fn action(&self) -> Action {
        self.actions[self.actions.len() - 1]
    }

    /// Each of its actions with the label of its key, if each has one.
    pub fn keys(&self, keymap: &Keymap, lang: Lang) -> Option<Vec<(String, Action)>> {
        let gap = if self.actions == ARROWS { "" } else { " " };
        let mut keys = Vec::new();
        for &action in &self.actions {
            let gap = if action == self.action() { "" } else { gap };
            keys.push((keymap.key(action)?.label(lang) + gap, action));
        }
        Some(keys)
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
pub fn constant(front_end: FrontEnd) -> [Hint; 3] {
    [
        one(Action::Menu, msg!(hint.menu)),
        one(Action::Help, msg!(hint.help)),
        match front_end {
            FrontEnd::Terminal => one(Action::Quit, msg!(hint.quit)),
            FrontEnd::Page => one(Action::CopyLink, msg!(hint.link)),
        },
    ]
}

/// The others, most useful first. They are few: the menu has the rest.
pub fn ranked(app: &App) -> Vec<Hint> {
    let mut hints = Vec::new();
    for context in app.modes.contexts() {
        if context == Context::Debugging && !hints.is_empty() {
            break;
        }
        hints.extend(of_context(context, app));
        // The keys of the mode beneath would only distract.
        if matches!(context, Context::Quiz | Context::Debugging) {
            break;
        }
    }
    hints
}

fn of_context(context: Context, app: &App) -> Vec<Hint> {
    let activities = app.modes.activities();
    let step = several(BOTH_WAYS, msg!(hint.step));
    let size = several(&[Action::Smaller, Action::Larger], msg!(hint.size));
    let solution = one(Action::Move(Move::NextSolution), msg!(hint.solution));
    let language = settings::next(app.code()).title();
    let code = one(Action::Code, msg!(hint.code, language));
    match context {
        Context::Watch => {
            let mut hints = vec![step, play(activities)];
            hints.extend(urgent_in_watch(activities));
            hints.extend([code, pane(&activities.watch.stage), solution, size]);
            hints.push(one(Action::Counters, msg!(hint.counters)));
            hints
        }
        Context::Debugging => of_debug(activities),
        Context::Tree => vec![
            several(ARROWS, msg!(hint.walk)),
            one(Action::Confirm, msg!(hint.go_there)),
            one(Action::Escape, msg!(hint.back)),
            play(activities),
            one(Action::Export, msg!(hint.export)),
            solution,
        ],
        Context::Asking => vec![
            several(ARROWS, msg!(hint.choose)),
            one(Action::Confirm, msg!(hint.answer)),
            one(Action::Next, msg!(hint.reveal)),
            one(Action::Escape, msg!(hint.back)),
            code,
        ],
        Context::Answered => vec![
            one(Action::Next, msg!(hint.next)),
            one(Action::PlayPause, msg!(hint.replay)),
            step,
            one(Action::Rewind, msg!(hint.ask_again)),
            code,
        ],
        Context::RoundOver => {
            let mut hints = vec![one(Action::Next, msg!(hint.next_round))];
            if matches!(activities.active(), Active::Predict(mode) if mode.round.has_misses()) {
                hints.push(one(Action::Revisit, msg!(hint.revisit)));
            }
            hints.push(one(Action::Mode(Mode::Learn), msg!(hint.lessons)));
            hints
        }
        Context::Try => vec![
            several(ARROWS, msg!(hint.move_cursor)),
            one(Action::Confirm, msg!(hint.queen)),
            one(Action::Outlook, msg!(hint.outlook)),
            one(Action::Hint, msg!(hint.hint)),
            one(Action::Undo, msg!(hint.undo)),
            one(Action::HandOver, msg!(hint.search)),
            size,
        ],
        Context::Gallery => vec![
            several(ARROWS, msg!(hint.move_cursor)),
            one(Action::Confirm, msg!(hint.watch)),
            one(Action::NextPane, msg!(hint.group)),
            one(Action::Symmetries, msg!(hint.class)),
            several(&[Action::Previous, Action::Next], msg!(hint.page)),
            size,
        ],
        Context::Compare => vec![
            step,
            play(activities),
            one(Action::NextPane, next_page(activities)),
            several(
                &[Action::NextProgram, Action::NextRival],
                msg!(hint.algorithm),
            ),
            solution,
            one(Action::KeepPlace, msg!(hint.same_place)),
            size,
        ],
        Context::Lessons => vec![
            several(UP_AND_DOWN, msg!(hint.choose)),
            one(Action::Confirm, msg!(hint.open)),
        ],
        Context::Quiz => vec![
            several(UP_AND_DOWN, msg!(hint.choose)),
            one(Action::Confirm, msg!(hint.answer)),
            one(Action::Next, msg!(hint.reveal)),
            one(Action::Escape, msg!(hint.back)),
        ],
        Context::Reading => vec![one(Action::GoOn, msg!(hint.go_on))],
        Context::Lesson => {
            let stops = [Action::PreviousStop, Action::NextStop];
            vec![
                several(&stops, msg!(hint.page)),
                one(Action::Escape, msg!(hint.back)),
            ]
        }
        Context::Terminal | Context::Page | Context::JobControl => Vec::new(),
    }
}

fn of_debug(activities: &Activities) -> Vec<Hint> {
    let Active::Debug(debug) = activities.active() else {
        return Vec::new();
    };
    let rerun = one(Action::Rerun, msg!(hint.rerun));
    if debug.unrun.is_some() {
        return vec![rerun, one(Action::Escape, msg!(hint.back))];
    }
    let mut hints = Vec::new();
    if debug.fault().is_some() && !debug.is_at_verdict() {
        hints.push(one(Action::Verdict, msg!(hint.fault)));
    } else if debug.fault().is_some() && debug.help != Help::Edit {
        hints.push(one(Action::Hint, msg!(hint.hint)));
    }
    hints.extend([several(BOTH_WAYS, msg!(hint.step)), play(activities), rerun]);
    hints.extend(zoom(&debug.stage));
    hints.extend([
        pane(&debug.stage),
        one(Action::NextDetail, msg!(hint.detail)),
        one(Action::Move(Move::Over), msg!(hint.over)),
        one(Action::Move(Move::NextSolution), msg!(hint.solution)),
        one(Action::Output, msg!(hint.output)),
    ]);
    hints
}

fn zoom(stage: &Stage) -> Option<Hint> {
    if stage.is_zoomed {
        return Some(one(Action::Zoom, msg!(hint.unzoom)));
    }
    (stage.focus != Pane::Board).then(|| one(Action::Zoom, msg!(hint.zoom)))
}

/// What the state of the screen makes useful just now.
fn urgent_in_watch(activities: &Activities) -> Vec<Hint> {
    let watch = &activities.watch;
    let mut hints = Vec::new();
    if watch.stage.player.is_playing() {
        hints.push(several(&[Action::Faster, Action::Slower], msg!(hint.speed)));
    }
    hints.extend(zoom(&watch.stage));
    if watch.setup().bug().is_some() {
        hints.push(one(Action::FirstDifference, msg!(hint.difference)));
    }
    if watch.setup().program().keeps_domains() {
        let orderings = &[Action::OrderRows, Action::OrderSquares];
        hints.push(several(orderings, msg!(hint.orderings)));
    }
    if !watch.setup().puzzle().is_plain() {
        hints.push(one(Action::Clear, msg!(hint.plain)));
    }
    hints
}

fn play(activities: &Activities) -> Hint {
    match activities.player() {
        Some(player) if player.is_playing() => one(Action::PlayPause, msg!(hint.pause)),
        _ => one(Action::PlayPause, msg!(hint.play)),
    }
}

fn next_page(activities: &Activities) -> Message {
    match activities
        .compare
        .as_ref()
        .map(|compare| settings::next(compare.page))
    {
        Some(ComparePage::Table) => msg!(hint.table),
        Some(ComparePage::Chart) => msg!(hint.chart),
        Some(ComparePage::Boards) | None => msg!(hint.boards),
    }
}

fn pane(stage: &Stage) -> Hint {
    let caption = match settings::next(stage.focus) {
        Pane::Board => msg!(hint.board),
        Pane::Tree => msg!(hint.tree),
        Pane::Data => msg!(hint.data),
        Pane::Code => msg!(hint.listing),
        Pane::Stack => msg!(hint.stack),
    };
    one(Action::NextPane, caption)
}
