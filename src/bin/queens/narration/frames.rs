//! What a frame does, in a word or two.

use super::steps::returning;
use crate::run::{Frame, FrameState};
use crate::text::{Message, msg};

/// Nothing for a frame that waits: all but one do, and their sign says so.
pub fn state_of(frame: &Frame) -> Option<Message> {
    match frame.state {
        FrameState::Waiting => None,
        FrameState::New => Some(msg!(frame.new)),
        FrameState::Running => Some(msg!(frame.running)),
        FrameState::Resumed => Some(msg!(frame.resumed)),
        FrameState::Returning(value) => Some(returning(value)),
    }
}
