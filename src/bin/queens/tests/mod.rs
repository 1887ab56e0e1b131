//! The visualizer without a terminal, a thread or a clock: keys in, screens out.

mod any_run;
mod architecture;
mod first;
mod jobs;
mod learn;
mod lights;
mod modes;
mod predict;
mod released;
mod robustness;
mod screens;
mod tree;
mod visualizer;
mod watch;

pub use jobs::finish;
