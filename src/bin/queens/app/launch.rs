//! Checked settings for opening the visualizer, whatever they were read from.

use super::action::Mode;
use crate::lesson::Lesson;
use crate::program::Program;
use crate::run::{Setup, Target};
use crate::solutions::Arrangement;

pub struct Launch {
    /// What Watch shows, and what the other modes start from.
    pub setup: Setup,
    /// The front end seeks this before it opens, as that may take long or fail.
    pub target: Target,
    pub opening: Opening,
    /// Steps a second, if not the usual.
    pub speed: Option<f64>,
    pub starts_playing: bool,
}

/// The first mode, with what only that mode takes.
pub enum Opening {
    Watch,
    Predict,
    Try(Arrangement),
    Gallery,
    Compare {
        programs: [Program; 2],
        keeps_place: bool,
    },
    Learn {
        lessons: Vec<Lesson>,
        /// The index of a lesson and of its stop; without them, the list is shown.
        at: Option<(usize, usize)>,
    },
}

impl Opening {
    pub fn mode(&self) -> Mode {
        match self {
            Opening::Watch => Mode::Watch,
            Opening::Predict => Mode::Predict,
            Opening::Try(_) => Mode::Try,
            Opening::Gallery => Mode::Gallery,
            Opening::Compare { .. } => Mode::Compare,
            Opening::Learn { .. } => Mode::Learn,
        }
    }
}
