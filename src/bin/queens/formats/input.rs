//! A user's file as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;

use super::cause::cause_of;
use crate::text::{Message, msg};

pub struct Decoded {
    /// Every line ends in `\n` alone.
    pub text: String,
    /// Whether some bytes are not text in the encoding that they were read in.
    pub is_garbled: bool,
}

/// Where the files that a command line names are found.
pub trait Shelf {
    fn has(&self, path: &Path) -> bool;

    /// In this encoding or else in UTF-8. A byte order mark outweighs both.
    fn read(
        &self,
        path: &Path,
        most_bytes: u64,
        encoding: Option<&'static Encoding>,
    ) -> Result<Decoded, Message>;
}

pub struct Disk;

impl Shelf for Disk {
    fn has(&self, path: &Path) -> bool {
        path.exists()
    }

    fn read(
        &self,
        path: &Path,
        most_bytes: u64,
        encoding: Option<&'static Encoding>,
    ) -> Result<Decoded, Message> {
        read(Some(path), most_bytes, encoding)
    }
}

/// Reads the file from the disk, or standard input without one.
pub fn read(
    path: Option<&Path>,
    most_bytes: u64,
    encoding: Option<&'static Encoding>,
) -> Result<Decoded, Message> {
    let name = match path {
        // Windows would call it a matter of rights.
        Some(path) if path.is_dir() => return Err(msg!(error.folder, path)),
        Some(path) => msg!(error.name, path),
        None => msg!(error.standard_input),
    };
    match read_up_to(path, most_bytes) {
        Ok(Some(bytes)) => Ok(Decoded::new(bytes, encoding)),
        Ok(None) => Err(too_large(name, most_bytes)),
        Err(cause) => Err(msg!(error.unreadable, name, cause = cause_of(&cause))),
    }
}

pub fn too_large(name: Message, most_bytes: u64) -> Message {
    msg!(error.too_large, name, most = most_bytes >> 20)
}

impl Decoded {
    pub fn new(bytes: Vec<u8>, encoding: Option<&'static Encoding>) -> Self {
        let (text, _, is_garbled) = encoding.unwrap_or(encoding_rs::UTF_8).decode(&bytes);
        let text = text.replace("\r\n", "\n");
        drop(bytes);
        Self {
            text: text.replace('\r', "\n"),
            is_garbled,
        }
    }

    /// Why the file at `path` was refused, with the remedy if its encoding may be to blame.
    pub fn refusal(&self, path: &Path, cause: Message) -> Message {
        let refusal = msg!(error.in_file, path, cause);
        if self.is_garbled {
            return msg!(error.listed, earlier = refusal, entry = msg!(error.garbled));
        }
        refusal
    }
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
