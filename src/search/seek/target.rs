//! What can be sought, and what a seek has to report.

use crate::search::frame::Event;
use crate::search::stepper::Stepper;

/// A moment to seek.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// The step with this number. Step 0 is the moment before the first call.
    Step(u128),
    /// The solution step with this number, counted from 1.
    Solution(u128),
    /// The solution step that comes last.
    LastSolution,
    /// The call step of the call at this path.
    Call(Vec<usize>),
    /// The return step of the call at this path.
    Return(Vec<usize>),
    /// The last moment that is no further through the tree than this moment of another algorithm.
    Alongside(Box<Stepper>),
    /// The last step.
    End,
    /// The last moment that is no further through the tree than this step of the call at this path.
    /// The search need not make that call.
    UpTo(Vec<usize>, Event),
}

/// Why a seek did not reach its [`Target`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeekError {
    /// There is no such step or solution.
    #[error("the search has {steps} steps and {solutions} solutions")]
    #[non_exhaustive]
    OutOfRange {
        /// The steps of the whole search.
        steps: u128,
        /// The solutions of the whole search.
        solutions: u128,
    },
    /// The search makes no call at that path.
    #[error("the search makes no such call")]
    NoSuchCall,
    /// The progress callback asked to stop.
    #[error("cancelled")]
    Cancelled,
}

/// How far a seek has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// A true moment on the way to the target.
    pub moment: &'a Stepper,
    /// The calls counted so far, which measures the time spent.
    pub work: u64,
    /// An estimate of the share of the work that is done, where there is one.
    pub share: Option<f64>,
}
