//! The files that the user has chosen or dropped. A page can read no others.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use encoding_rs::Encoding;

use crate::formats::input::{self, Decoded, Shelf};
use crate::text::{Message, msg};

/// By their names: a page does not learn their folders.
#[derive(Default)]
pub struct Dropped(BTreeMap<OsString, Vec<u8>>);

impl Dropped {
    pub fn put(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.insert(name.into(), bytes);
    }

    fn find(&self, path: &Path) -> Option<&Vec<u8>> {
        self.0.get(name_in(path))
    }
}

pub fn name_in(path: &Path) -> &OsStr {
    path.file_name().unwrap_or(path.as_os_str())
}

impl Shelf for Dropped {
    fn has(&self, path: &Path) -> bool {
        self.find(path).is_some()
    }

    fn read(
        &self,
        path: &Path,
        most_bytes: u64,
        encoding: Option<&'static Encoding>,
    ) -> Result<Decoded, Message> {
        match self.find(path) {
            None => Err(msg!(page.no_file, path)),
            Some(bytes) if bytes.len() as u64 > most_bytes => {
                Err(input::too_large(msg!(error.name, path), most_bytes))
            }
            Some(bytes) => Ok(Decoded::new(bytes.clone(), encoding)),
        }
    }
}
