//! Checked settings for opening the visualizer, whatever they were read from.

use std::rc::Rc;

use super::playback::Staging;
use crate::debug::{Film, Workshop};
use crate::geometry::Base;
use crate::lesson::Lesson;
use crate::program::Program;
use crate::run::{Setup, Target};
use crate::settings::{ComparePage, Mode};
use crate::solutions::Arrangement;

pub struct Launch {
    /// What Watch shows, and what the other modes start from.
    pub setup: Setup,
    pub base: Base,
    /// It is sought before the first screen, as that may take long or fail.
    pub target: Target,
    pub opening: Opening,
    /// With this, Learn opens in front.
    pub course: Option<Course>,
    pub staging: Staging,
    pub starts_playing: bool,
}

pub struct Course {
    pub lessons: Vec<Lesson>,
    /// The index of a lesson and of its stop; without them, the list is shown.
    pub at: Option<(usize, usize)>,
}

/// A learner's program that has been run, and the step to show first.
pub struct Debugging {
    pub film: Film,
    pub step: usize,
    pub workshop: Rc<dyn Workshop>,
}

/// What Gallery opens on, if not on the search's latest solution.
#[derive(Clone, Copy, Default)]
pub struct Exhibit {
    /// The index of a symmetry class. With this, the boards are grouped.
    pub class: Option<u128>,
    /// The index of one of the board's eight images. With this, those are shown.
    pub image: Option<usize>,
}

/// The first mode, with what only that mode takes.
pub enum Opening {
    Watch,
    Debug(Box<Debugging>),
    Predict,
    Try(Arrangement),
    Gallery(Exhibit),
    Compare {
        programs: [Program; 2],
        keeps_place: bool,
        page: ComparePage,
    },
}

impl Opening {
    /// The mode with this search. In Compare, it races `versus`, or else its usual rival.
    pub fn of(mode: Mode, setup: &Setup, versus: Option<Program>, keeps_place: bool) -> Self {
        let programs = match versus {
            Some(versus) => [setup.program(), versus],
            None => usual_pair(setup),
        };
        match mode {
            Mode::Watch | Mode::Learn => Opening::Watch,
            Mode::Predict => Opening::Predict,
            Mode::Try => Opening::Try(Arrangement::of(setup.puzzle())),
            Mode::Gallery => Opening::Gallery(Exhibit::default()),
            Mode::Compare => Opening::Compare {
                programs,
                keeps_place,
                page: ComparePage::default(),
            },
        }
    }

    pub fn mode(&self) -> Mode {
        match self {
            Opening::Watch | Opening::Debug(_) => Mode::Watch,
            Opening::Predict => Mode::Predict,
            Opening::Try(_) => Mode::Try,
            Opening::Gallery(_) => Mode::Gallery,
            Opening::Compare { .. } => Mode::Compare,
        }
    }
}

/// The search's program, and the one that is a step behind it or ahead of it.
pub fn usual_pair(setup: &Setup) -> [Program; 2] {
    let [baseline, _] = Program::CONTRASTED;
    match setup.program() {
        own if own.keeps_domains() => [Program::default(), own],
        // The baseline takes no puzzle.
        own if !setup.puzzle().is_plain() => [own, Program::FORWARD],
        own if own == baseline => Program::CONTRASTED,
        own => [baseline, own],
    }
}
