//! The widgets that the modes' screens are built from, a file each.

mod buttons;
mod calls;
mod card;
pub mod code;
mod costs;
mod counters;
mod data;
mod frame;
mod legend;
mod narration;
mod notice;
mod output;
pub mod stack;
mod timeline;
mod tree;

pub use buttons::Buttons;
pub use calls::CallsPane;
pub use card::Card;
pub use code::CodePane;
pub use costs::{CostChart, CostTable, bar};
pub use counters::CounterRow;
pub use data::DataPane;
pub use frame::PaneFrame;
pub use legend::Legend;
pub use narration::NarrationPane;
pub use notice::Notice;
pub use output::OutputPane;
pub use stack::StackPane;
pub use timeline::Timeline;
pub use tree::TreePane;
