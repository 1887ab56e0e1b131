//! State in, buffer out. A screen depends on nothing but the state, so a step looks the same
//! however it was reached.

mod ascii;
mod board;
mod body;
mod chrome;
mod desk;
mod fit;
mod floorplan;
mod modes;
mod overlay;
mod panes;
mod picture;
mod place;
mod screen;
mod skin;
mod stage;
mod theme;

pub use picture::picture;
pub use screen::{draw, needs};
pub use theme::ColourDepth;
#[cfg(test)]
pub use theme::Theme;
