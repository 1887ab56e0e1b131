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
mod speech;
mod stage;
mod theme;

pub use picture::picture;
pub use screen::{frame, screen_of};
pub use speech::spoken;
pub use theme::{ColourDepth, Theme};
