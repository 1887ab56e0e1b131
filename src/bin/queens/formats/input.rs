//! A user's file as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::text::{Message, msg};

/// Reads the file, or standard input without one. Every line of the result ends in `\n` alone.
pub fn read(path: Option<&Path>, most_bytes: u64) -> Result<String, Message> {
    let name = || {
        path.map_or(msg!("error.standard_input"), |path| {
            msg!("error.name", path)
        })
    };
    let unreadable =
        |cause: io::Error| msg!("error.unreadable", name = name(), cause = cause.to_string());
    let too_large = || msg!("error.too_large", name = name(), most = most_bytes >> 20);
    let source: Box<dyn Read> = match path.map(File::open).transpose().map_err(unreadable)? {
        Some(file) if file.metadata().is_ok_and(|file| file.len() > most_bytes) => {
            return Err(too_large());
        }
        Some(file) => Box::new(file),
        None => Box::new(io::stdin()),
    };
    let mut bytes = Vec::new();
    if source
        .take(most_bytes + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)? as u64
        > most_bytes
    {
        return Err(too_large());
    }
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
    drop(bytes);
    Ok(text.replace('\r', "\n"))
}
