//! Each mode's screen, between the header and the key hints.

mod compare;
mod footer;
mod gallery;
mod learn;
mod predict;
mod tiling;
mod try_it;
mod watch;

pub use compare::CompareScreen;
pub use gallery::GalleryScreen;
pub use learn::LearnScreen;
pub use predict::PredictScreen;
pub use try_it::TryScreen;
pub use watch::WatchScreen;
