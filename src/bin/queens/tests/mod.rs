//! The visualizer without a terminal, a thread or a clock: keys in, screens out.

mod any_run;
mod architecture;
mod debug;
mod domains;
mod first;
mod jobs;
mod learn;
mod lights;
mod modes;
mod predict;
mod released;
mod robustness;
mod screens;
#[path = "../../../../tests/common/tools.rs"]
mod tools;
mod tree;
mod visualizer;
mod watch;

pub use visualizer::find;

pub use jobs::finish;
pub use tools::is_installed;
