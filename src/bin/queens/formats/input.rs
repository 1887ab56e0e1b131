//! A user's file as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;

use crate::text::{Message, msg};

/// Reads the file, or standard input without one. Every line of the result ends in `\n` alone.
pub fn read(path: Option<&Path>, most_bytes: u64) -> Result<String, Message> {
    read_as(path, most_bytes, None)
}

/// The same in this encoding, or else in UTF-8. A byte order mark outweighs both.
pub fn read_as(
    path: Option<&Path>,
    most_bytes: u64,
    encoding: Option<&'static Encoding>,
) -> Result<String, Message> {
    let name = match path {
        Some(path) => msg!(error.name, path),
        None => msg!(error.standard_input),
    };
    let bytes = match read_up_to(path, most_bytes) {
        Ok(Some(bytes)) => bytes,
        Ok(None) => return Err(msg!(error.too_large, name, most = most_bytes >> 20)),
        Err(cause) => return Err(msg!(error.unreadable, name, cause = cause.to_string())),
    };
    let (text, ..) = encoding.unwrap_or(encoding_rs::UTF_8).decode(&bytes);
    let text = text.replace("\r\n", "\n");
    drop(bytes);
    Ok(text.replace('\r', "\n"))
}

/// `None` if there is more than that.
fn read_up_to(path: Option<&Path>, most_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    let source: Box<dyn Read> = match path {
        None => Box::new(io::stdin()),
        Some(path) => {
            let file = File::open(path)?;
            if file.metadata().is_ok_and(|file| file.len() > most_bytes) {
                return Ok(None);
            }
            Box::new(file)
        }
    };
    let mut bytes = Vec::new();
    let length = source.take(most_bytes + 1).read_to_end(&mut bytes)?;
    Ok((length as u64 <= most_bytes).then_some(bytes))
}
