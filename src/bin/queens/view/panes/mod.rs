//! The widgets that the modes' screens are built from, a file each.

mod buttons;
mod choices;
pub mod code;
mod costs;
mod data;
mod frame;
mod narration;
mod notice;
pub mod stack;
mod timeline;
pub mod tree;

pub use buttons::Buttons;
pub use choices::Choices;
pub use code::CodePane;
pub use costs::{CostChart, CostTable};
pub use data::DataPane;
pub use frame::PaneFrame;
pub use narration::NarrationPane;
pub use notice::Notice;
pub use stack::StackPane;
pub use timeline::{CounterRow, Timeline};
pub use tree::TreePane;
