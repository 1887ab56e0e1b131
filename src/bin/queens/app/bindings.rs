//! The one table of keys. Dispatch, the hints, the help, the menu and the manual all come from it.

use strum::VariantArray;

use super::action::{Action, Direction, Move};
use super::key::Key;
use crate::settings::Mode;
use crate::text::{Message, msg};

/// A state of the program with its own set of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Context {
    Watch,
    /// Watch with the search tree zoomed.
    Tree,
    /// A learner's program. It lies over Watch, and takes away the keys that change our program.
    Debugging,
    Asking,
    Answered,
    RoundOver,
    Try,
    Gallery,
    Compare,
    Lessons,
    /// A lesson's stop. This and the next two lie over the mode that the stop shows.
    Lesson,
    /// A stop at which Enter goes on.
    Reading,
    /// A stop whose question is open.
    Quiz,
    /// This or the next lies beneath all the others.
    Terminal,
    Page,
    /// A terminal whose shell can resume the program.
    JobControl,
}

/// What the visualizer runs in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    Terminal,
    Page,
}

impl FrontEnd {
    pub fn context(self) -> Context {
        match self {
            FrontEnd::Terminal => Context::Terminal,
            FrontEnd::Page => Context::Page,
        }
    }
}

/// What a key is for. The help and the menu list them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Purpose {
    Here,
    Stepping,
    Jumping,
    Program,
    Reading,
    Showing,
    Modes,
    General,
}

impl Purpose {
    pub fn title(self) -> Message {
        match self {
            Purpose::Here => msg!(purpose.here),
            Purpose::Stepping => msg!(purpose.stepping),
            Purpose::Jumping => msg!(purpose.jumping),
            Purpose::Program => msg!(purpose.program),
            Purpose::Reading => msg!(purpose.reading),
            Purpose::Showing => msg!(purpose.showing),
            Purpose::Modes => msg!(purpose.modes),
            Purpose::General => msg!(purpose.general),
        }
    }
}

pub struct Binding {
    pub keys: &'static [Key],
    pub action: Action,
    pub describe: fn() -> Message,
    pub purpose: Purpose,
    pub contexts: &'static [Context],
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

/// Under each purpose, a row has: the name of its description in `[key]`, its keys, its action and
/// its contexts.
macro_rules! table {
    ($($purpose:ident { $($name:ident: [$($key:tt)+] => $action:expr, $contexts:expr;)* })*) => {
        &[$($(Binding {
            keys: &[$(key!($key)),+],
            action: $action,
            describe: || msg!(key.$name),
            purpose: Purpose::$purpose,
            contexts: $contexts,
        },)*)*]
    };
}

use Context::{Answered, Asking, Compare, Debugging, Gallery, RoundOver, Tree, Try, Watch};
use Context::{JobControl, Lesson, Lessons, Page, Quiz, Reading, Terminal};

pub const EVERYWHERE: &[Context] = &[
    Watch, Tree, Asking, Answered, RoundOver, Try, Gallery, Compare, Lessons,
];
const BOARDS: &[Context] = &[
    Watch, Tree, Asking, Answered, RoundOver, Try, Gallery, Compare,
];
const STAGED: &[Context] = &[Watch, Tree];
const LIVE: &[Context] = &[Watch, Tree, Compare];
const STEERED: &[Context] = &[Tree, Asking, Try, Gallery];
const LISTED: &[Context] = &[Tree, Asking, Try, Gallery, Lessons, Quiz];

pub static BINDINGS: &[Binding] = table! {
    Here {
        digit: ['0' '1' '2' '3' '4' '5' '6' '7' '8' '9'] => Action::Digit(0), &[Asking, Quiz];
        nowhere: ['n'] => Action::Nowhere, &[Asking];
        answer: [Enter] => Action::Confirm, &[Asking, Quiz];
        reveal: [' ' PageDown] => Action::Next, &[Asking];
        reveal: [PageDown] => Action::Next, &[Quiz];
        next_question: [Enter PageDown] => Action::Next, &[Answered];
        replay: [' '] => Action::PlayPause, &[Answered];
        next_round: [Enter ' ' PageDown] => Action::Next, &[RoundOver];
        revisit: ['r'] => Action::Revisit, &[RoundOver];
        rewind: [Backspace PageUp] => Action::Rewind, &[Asking, Answered, RoundOver];

        put: [' ' Enter] => Action::Confirm, &[Try];
        block: ['b' '*'] => Action::Block, &[Try];
        outlook: ['s'] => Action::Outlook, &[Try];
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

        same_place: ['w'] => Action::KeepPlace, &[Compare];
        figures: [Tab] => Action::NextPane, &[Compare];

        open_lesson: [Enter ' ' PageDown Right] => Action::Confirm, &[Lessons];
        go_on: [Enter] => Action::GoOn, &[Reading];
        next_stop: [PageDown] => Action::NextStop, &[Lesson];
        previous_stop: [PageUp] => Action::PreviousStop, &[Lesson];
        back_to_stop: [Home] => Action::BackToStop, &[Lesson];

        next_hint: [Enter] => Action::Hint, &[Debugging];
        verdict: ['f'] => Action::Verdict, &[Debugging];
        rerun: ['r' (f 5)] => Action::Rerun, &[Debugging];
        rerun_smaller: ['['] => Action::Smaller, &[Debugging];
        rerun_larger: [']'] => Action::Larger, &[Debugging];
        output: ['p'] => Action::Output, &[Debugging];
        over_line: ['o'] => Action::Move(Move::Over), &[Debugging];

        go_to_call: [Enter] => Action::Confirm, &[Tree];
        up: [Up] => Action::Cursor(Direction::Up), LISTED;
        down: [Down] => Action::Cursor(Direction::Down), LISTED;
        left: [Left] => Action::Cursor(Direction::Left), STEERED;
        right: [Right] => Action::Cursor(Direction::Right), STEERED;
    }
    Stepping {
        step: [Right 'l' PageDown] => Action::Move(Move::Forward), &[Watch, Compare];
        step: [Right 'l'] => Action::Move(Move::Forward), &[Answered];
        step: ['l' PageDown] => Action::Move(Move::Forward), &[Tree];
        back: [Left 'h' PageUp] => Action::Move(Move::Back), &[Watch, Compare];
        back: [Left 'h'] => Action::Move(Move::Back), &[Answered];
        back: ['h' PageUp] => Action::Move(Move::Back), &[Tree];
        play: [' '] => Action::PlayPause, LIVE;
        faster: ['+' '='] => Action::Faster, LIVE;
        slower: ['-'] => Action::Slower, LIVE;
        detail: ['d'] => Action::NextDetail, LIVE;
        over: ['o'] => Action::Move(Move::Over), LIVE;
        out: ['u'] => Action::Move(Move::Out), LIVE;
    }
    Jumping {
        next_solution: ['n'] => Action::Move(Move::NextSolution), LIVE;
        previous_solution: ['N'] => Action::Move(Move::PreviousSolution), LIVE;
        next_backtrack: ['b'] => Action::Move(Move::NextBacktrack), LIVE;
        previous_backtrack: ['B'] => Action::Move(Move::PreviousBacktrack), LIVE;
        first: [Home] => Action::Move(Move::First), LIVE;
        last: [End] => Action::Move(Move::Last), LIVE;
        later: ['.' '>'] => Action::Move(Move::Later), LIVE;
        earlier: [',' '<'] => Action::Move(Move::Earlier), LIVE;
        go_to_solution: ['s'] => Action::AskSolution, &[Watch, Tree, Gallery, Compare];
        go_to_step: ['g'] => Action::AskStep, LIVE;
    }
    Program {
        smaller: ['['] => Action::Smaller, BOARDS;
        larger: [']'] => Action::Larger, BOARDS;
        algorithm: ['a'] => Action::NextProgram, STAGED;
        mrv: ['v'] => Action::OrderRows, STAGED;
        lcv: ['V'] => Action::OrderSquares, STAGED;
        left_algorithm: ['a'] => Action::NextProgram, &[Compare];
        right_algorithm: ['A'] => Action::NextRival, &[Compare];
        code: ['c'] => Action::Code, EVERYWHERE;
        first_only: ['F'] => Action::FirstOnly, EVERYWHERE;
        numbering: ['#'] => Action::Numbering, EVERYWHERE;
        orientation: ['r'] => Action::TurnAxis, STAGED;
        bug: ['!'] => Action::NextBug, STAGED;
        first_difference: ['f'] => Action::FirstDifference, STAGED;
        plain_board: [Delete] => Action::Clear, STAGED;
    }
    Reading {
        variable: ['v'] => Action::NextVariable, &[Debugging];
        read_by: ['a'] => Action::TurnAxis, &[Debugging];
        read_base: ['#'] => Action::Numbering, &[Debugging];
    }
    Showing {
        pane: [Tab] => Action::NextPane, STAGED;
        zoom: ['z'] => Action::Zoom, STAGED;
        counters: ['i'] => Action::Counters, STAGED;
        labels: ['x'] => Action::Labels, &[Watch, Tree, Asking, Answered, Try];
        theme: ['t'] => Action::Theme, EVERYWHERE;
        language: ['L'] => Action::Language, EVERYWHERE;
        export: ['e'] => Action::Export, BOARDS;
    }
    Modes {
        watch: ['1'] => Action::Mode(Mode::Watch), EVERYWHERE;
        predict: ['2'] => Action::Mode(Mode::Predict), EVERYWHERE;
        try_it: ['3'] => Action::Mode(Mode::Try), EVERYWHERE;
        gallery: ['4'] => Action::Mode(Mode::Gallery), EVERYWHERE;
        compare: ['5'] => Action::Mode(Mode::Compare), EVERYWHERE;
        learn: ['6'] => Action::Mode(Mode::Learn), EVERYWHERE;
    }
    General {
        menu: ['m' (f 2) Enter] => Action::Menu, EVERYWHERE;
        help: ['?' (f 1)] => Action::Help, EVERYWHERE;
        escape: [Esc] => Action::Escape, EVERYWHERE;
        suspend: [(ctrl 'z')] => Action::Suspend, &[JobControl];
        quit: ['q' (ctrl 'c')] => Action::Quit, &[Terminal];
        copy_link: ['y'] => Action::CopyLink, &[Page];
        open_file: ['O'] => Action::OpenFile, &[Page];
        download: ['D'] => Action::Download, &[Page];
    }
};
