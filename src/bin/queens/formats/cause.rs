//! Why the system refused a file, in words that fit into a sentence of ours.

use std::io::{Error, ErrorKind};

use crate::text::{Message, msg};

pub fn cause_of(error: &Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => msg!(system.not_found),
        ErrorKind::PermissionDenied => msg!(system.denied),
        // Windows ends its own words with a full stop.
        _ => msg!(system.other, words = error.to_string().replace(". (", " (")),
    }
}
