//! The one table of keys. Dispatch, the hints, the help, the menu and the manual all come from it.

use strum::VariantArray;

use super::action::{Action, Direction, Mode, Move};
use super::key::Key;
use crate::text::{Message, msg};

/// A state of the program with its own set of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Context {
    Watch,
    /// Watch with the search tree zoomed.
    Tree,
    Asking,
    Answered,
    Try,
    Gallery,
    Compare,
    Lessons,
    Lesson,
}

pub struct Binding {
    pub keys: &'static [Key],
    pub action: Action,
    pub describe: fn() -> Message,
    pub contexts: &'static [Context],
}

impl Binding {
    pub fn labels(&self) -> String {
        let labels: Vec<String> = self.keys.iter().map(|key| key.label()).collect();
        labels.join(" ")
    }
}

impl Context {
    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        let applies = move |binding: &&Binding| binding.contexts.contains(&self);
        BINDINGS.iter().filter(applies)
    }

    pub fn action(self, key: Key) -> Option<Action> {
        let binding = self
            .bindings()
            .find(|binding| binding.keys.contains(&key))?;
        Some(binding.action)
    }

    /// The first of the keys that ask for this action.
    pub fn key(self, action: Action) -> Option<Key> {
        let binding = self.bindings().find(|binding| binding.action == action)?;
        binding.keys.first().copied()
    }

    /// What the menu offers: all but what only steers a cursor, or opens and closes the menu.
    pub fn menu(self) -> Vec<&'static Binding> {
        let steers = |action| matches!(action, Action::Cursor(_) | Action::Menu | Action::Escape);
        let offered = self.bindings().filter(|binding| !steers(binding.action));
        offered.collect()
    }
}

macro_rules! key {
    ((ctrl $letter:literal)) => {
        Key::Ctrl($letter)
    };
    ((f $number:literal)) => {
        Key::F($number)
    };
    ($character:literal) => {
        Key::Char($character)
    };
    ($name:ident) => {
        Key::$name
    };
}

/// Each row: the name of its description in `[key]`, its keys, its action and its contexts.
macro_rules! table {
    ($($name:ident: [$($key:tt)+] => $action:expr, $contexts:expr;)*) => {
        &[$(Binding {
            keys: &[$(key!($key)),+],
            action: $action,
            describe: || msg!(key.$name),
            contexts: $contexts,
        }),*]
    };
}

use Context::{Answered, Asking, Compare, Gallery, Lesson, Lessons, Tree, Try, Watch};

const EVERYWHERE: &[Context] = Context::VARIANTS;
const LIVE: &[Context] = &[Watch, Tree, Compare, Lesson];
const FREE: &[Context] = &[Watch, Tree, Compare];
const SIZED: &[Context] = &[Watch, Tree, Asking, Answered, Try, Gallery, Compare];
const STEERED: &[Context] = &[Tree, Asking, Try, Gallery, Lessons, Lesson];

pub static BINDINGS: &[Binding] = table! {
    answer: [Enter] => Action::Confirm, &[Asking];
    reveal: [' ' PageDown] => Action::Next, &[Asking];
    next_question: [Enter PageDown] => Action::Next, &[Answered];
    replay: [' '] => Action::PlayPause, &[Answered];
    rewind: [Backspace PageUp] => Action::Rewind, &[Asking, Answered];

    put: [' ' Enter] => Action::Confirm, &[Try];
    block: ['b' '*'] => Action::Block, &[Try];
    hint: ['h'] => Action::Hint, &[Try];
    hand_over: ['w'] => Action::HandOver, &[Try];
    undo: ['u' Backspace] => Action::Undo, &[Try];
    redo: ['r'] => Action::Redo, &[Try];
    clear: [Delete] => Action::Clear, &[Try];

    open_solution: [Enter] => Action::Confirm, &[Gallery];
    group: [Tab] => Action::NextPane, &[Gallery];
    class: [' '] => Action::Symmetries, &[Gallery];
    next_page: [PageDown] => Action::Next, &[Gallery];
    previous_page: [PageUp] => Action::Previous, &[Gallery];
    first_board: [Home] => Action::Move(Move::First), &[Gallery];
    last_board: [End] => Action::Move(Move::Last), &[Gallery];

    open_lesson: [Enter ' ' PageDown Right] => Action::Confirm, &[Lessons];
    go_on: [Enter] => Action::Confirm, &[Lesson];
    next_stop: [PageDown] => Action::Next, &[Lesson];
    previous_stop: [PageUp] => Action::Previous, &[Lesson];
    back_to_stop: [Home Backspace] => Action::Rewind, &[Lesson];

    go_to_call: [Enter] => Action::Confirm, &[Tree];
    up: [Up] => Action::Cursor(Direction::Up), STEERED;
    down: [Down] => Action::Cursor(Direction::Down), STEERED;
    left: [Left] => Action::Cursor(Direction::Left), &[Tree, Asking, Try, Gallery];
    right: [Right] => Action::Cursor(Direction::Right), &[Tree, Asking, Try, Gallery];

    play: [' '] => Action::PlayPause, LIVE;
    step: [Right 'l' PageDown] => Action::Move(Move::Forward), &[Watch, Compare];
    step: [Right 'l'] => Action::Move(Move::Forward), &[Answered, Lesson];
    step: ['l' PageDown] => Action::Move(Move::Forward), &[Tree];
    back: [Left 'h' PageUp] => Action::Move(Move::Back), &[Watch, Compare];
    back: [Left 'h'] => Action::Move(Move::Back), &[Answered, Lesson];
    back: ['h' PageUp] => Action::Move(Move::Back), &[Tree];
    next_solution: ['n'] => Action::Move(Move::NextSolution), LIVE;
    previous_solution: ['N'] => Action::Move(Move::PreviousSolution), LIVE;
    next_backtrack: ['b'] => Action::Move(Move::NextBacktrack), LIVE;
    previous_backtrack: ['B'] => Action::Move(Move::PreviousBacktrack), LIVE;
    over: ['o'] => Action::Move(Move::Over), LIVE;
    out: ['u'] => Action::Move(Move::Out), LIVE;
    first: [Home] => Action::Move(Move::First), FREE;
    last: [End] => Action::Move(Move::Last), LIVE;
    later: ['.' '>'] => Action::Move(Move::Later), FREE;
    earlier: [',' '<'] => Action::Move(Move::Earlier), FREE;
    go_to_solution: ['s'] => Action::AskSolution, &[Watch, Tree, Gallery, Compare];
    go_to_step: ['g'] => Action::AskStep, FREE;
    faster: ['+' '='] => Action::Faster, LIVE;
    slower: ['-'] => Action::Slower, LIVE;
    detail: ['d'] => Action::NextStride, FREE;

    smaller: ['['] => Action::Smaller, SIZED;
    larger: [']'] => Action::Larger, SIZED;
    algorithm: ['a'] => Action::NextProgram, &[Watch, Tree];
    left_algorithm: ['a'] => Action::NextProgram, &[Compare];
    right_algorithm: ['A'] => Action::NextRival, &[Compare];
    pace: ['w'] => Action::KeepPlace, &[Compare];
    figures: [Tab] => Action::NextPane, &[Compare];
    orientation: ['r'] => Action::TurnAxis, &[Watch, Tree];
    bug: ['!'] => Action::NextBug, &[Watch, Tree];
    first_difference: ['f'] => Action::FirstDifference, &[Watch, Tree];
    plain_board: [Delete] => Action::Clear, &[Watch, Tree];
    code: ['c'] => Action::Code, &[Watch, Tree, Asking, Answered, Lesson];
    labels: ['x'] => Action::Labels, &[Watch, Tree, Asking, Answered, Try, Lesson];
    pane: [Tab] => Action::NextPane, &[Watch, Tree, Lesson];
    zoom: ['z'] => Action::Zoom, &[Watch, Tree, Lesson];
    export: ['e'] => Action::Export, &[Watch, Tree, Answered, Try, Gallery, Lesson];

    watch: ['1'] => Action::Mode(Mode::Watch), EVERYWHERE;
    predict: ['2'] => Action::Mode(Mode::Predict), EVERYWHERE;
    try_it: ['3'] => Action::Mode(Mode::Try), EVERYWHERE;
    gallery: ['4'] => Action::Mode(Mode::Gallery), EVERYWHERE;
    compare: ['5'] => Action::Mode(Mode::Compare), EVERYWHERE;
    learn: ['6'] => Action::Mode(Mode::Learn), EVERYWHERE;
    theme: ['t'] => Action::Theme, EVERYWHERE;
    language: ['L'] => Action::Language, EVERYWHERE;
    menu: [Enter (f 2)] => Action::Menu, &[Watch, Compare];
    menu: [Tab (f 2)] => Action::Menu, &[Asking, Answered, Try, Lessons];
    menu: [(f 2)] => Action::Menu, &[Tree, Gallery, Lesson];
    help: ['?' (f 1)] => Action::Help, EVERYWHERE;
    escape: [Esc] => Action::Escape, EVERYWHERE;
    suspend: [(ctrl 'z')] => Action::Suspend, EVERYWHERE;
    quit: ['q' (ctrl 'c')] => Action::Quit, EVERYWHERE;
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    #[test]
    fn no_key_is_bound_twice() {
        for context in EVERYWHERE {
            for binding in context.bindings() {
                for key in binding.keys {
                    let holders = context.bindings().filter(|other| other.keys.contains(key));
                    assert_eq!(holders.count(), 1, "{key:?} in {context:?}");
                }
            }
        }
    }

    fn table_of(is_listed: impl Fn(&Binding) -> bool) -> String {
        let mut table = "| Key | Action |\n|---|---|".to_owned();
        for binding in BINDINGS.iter().filter(|binding| is_listed(binding)) {
            let keys = binding.labels().replace(' ', "` `");
            let description = (binding.describe)().text(Lang::En);
            table += &format!("\n| `{keys}` | {description} |");
        }
        table
    }

    /// The manual's tables, made from the real one. Copy the expected text when a key changes.
    #[test]
    fn the_manual_lists_the_real_keys() {
        let mut tables = vec![table_of(|binding| binding.contexts == EVERYWHERE)];
        for context in EVERYWHERE {
            tables.push(table_of(|Binding { contexts, .. }| {
                // The zoomed tree keeps the keys of Watch, so its table has only what differs.
                let is_inherited = *context == Tree && contexts.contains(&Watch);
                contexts.contains(context) && *contexts != EVERYWHERE && !is_inherited
            }));
        }
        let manual = include_str!("../../../../docs/keys.md");
        let blocks = manual.split("\n\n").map(str::trim_end);
        let listed = blocks.filter(|block| block.starts_with("| Key |"));
        let expected = tables.join("\n\n");
        assert!(
            listed.eq(&tables),
            "docs/keys.md should hold:\n\n{expected}"
        );
    }
}
