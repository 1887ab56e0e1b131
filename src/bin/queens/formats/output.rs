//! Writing a file whole or not at all: it is written beside its place, and then renamed.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::cause::cause_of;
use crate::text::{Message, msg};

pub struct Destination {
    path: PathBuf,
}

impl Destination {
    /// Finds out whether the path can be written, before the work is done. It leaves no trace.
    pub fn check(path: &Path) -> Result<Self, Message> {
        let existing = fs::canonicalize(path).ok();
        if let Some(existing) = &existing {
            if !existing.is_file() {
                return Err(msg!(error.not_a_file, path));
            }
            let opened = fs::OpenOptions::new().append(true).open(existing);
            opened.map_err(|cause| unwritable(path, &cause))?;
        }
        let destination = Self {
            path: existing.unwrap_or(path.to_owned()),
        };
        draft(&destination.path, &[]).map_err(|cause| unwritable(path, &cause))?;
        Ok(destination)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Message> {
        let replace = || -> io::Result<()> {
            let draft = draft(&self.path, bytes)?;
            if let Ok(old) = fs::metadata(&self.path) {
                draft.as_file().set_permissions(old.permissions())?;
            }
            draft.persist(&self.path)?;
            Ok(())
        };
        replace().map_err(|cause| unwritable(&self.path, &cause))
    }
}

/// Writes `stem.ending` in the current folder, or `stem-2.ending` and so on if that exists. Returns
/// the full path.
pub fn write_new(stem: &str, ending: &str, bytes: &[u8]) -> Result<PathBuf, Message> {
    let mut path = PathBuf::from(format!("{stem}.{ending}"));
    let mut draft = draft(&path, bytes).map_err(|cause| unwritable(&path, &cause))?;
    for copy in 2.. {
        match draft.persist_noclobber(&path) {
            Ok(_) => break,
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => draft = taken.file,
            Err(failed) => return Err(unwritable(&path, &failed.error)),
        }
        path = format!("{stem}-{copy}.{ending}").into();
    }
    Ok(std::path::absolute(&path).unwrap_or(path))
}

fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // Made by hand, as tempfile's own files are private to their owner.
    let create = |path: &Path| fs::File::create_new(path);
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut file = tempfile::Builder::new().make_in(folder, create)?;
    file.as_file_mut().write_all(bytes)?;
    Ok(file)
}

fn unwritable(path: &Path, cause: &io::Error) -> Message {
    match cause.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => msg!(error.disk_full, path),
        io::ErrorKind::FileTooLarge => msg!(error.size_limit, path),
        _ => msg!(error.unwritable, path, cause = cause_of(cause)),
    }
}
