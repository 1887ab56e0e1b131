//! Words alone: messages in both languages, numbers as people read them, and line breaks.

pub mod board;
pub mod columns;
mod lang;
mod message;
pub mod messages;
pub mod numbers;
mod plain;
pub mod time;
pub mod wrap;

pub use lang::Lang;
pub use message::Message;
pub(crate) use messages::msg;
pub use plain::{excerpt, half_width, name_of, narrowed, printable, shortened};
