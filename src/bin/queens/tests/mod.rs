//! The visualizer without a terminal, a thread or a clock: keys in, screens out.

mod any_run;
mod architecture;
mod jobs;
mod lights;
mod modes;
mod released;
mod robustness;
mod screens;
mod visualizer;
mod watch;

pub use jobs::finish;
