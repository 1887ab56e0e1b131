//! The file that holds progress. Where it cannot be read or written, nothing is stored or said.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use tempfile::NamedTempFile;

use super::document::{self, Content};
use super::journal::Journal;
use super::record::Progress;
use crate::text::{Message, msg};

/// A thousand lessons take less. What is longer is cut here, and so found damaged.
const MOST_BYTES: u64 = 4 << 20;

pub struct Store {
    folder: PathBuf,
}

impl Store {
    /// In the platform's folder for programs' data, if the user has one.
    pub fn usual() -> Option<Self> {
        let data = choose_native_strategy().ok()?.data_dir();
        Some(Self::in_folder(&data.join("queens")))
    }

    pub fn in_folder(folder: &Path) -> Self {
        let folder = folder.to_owned();
        Self { folder }
    }

    /// Gives the journal what is stored. Returns what the user should be told.
    pub fn load(&self, journal: &mut Journal) -> Option<Message> {
        match self.read().ok()? {
            Content::Sound(progress) => {
                journal.progress = progress;
                None
            }
            Content::Damaged => self.save(journal),
            Content::Newer => Some(msg!(stored.newer, path = self.file().as_path())),
        }
    }

    /// Adds the journal's new deeds to what is stored now, and gives the journal the sum.
    pub fn save(&self, journal: &mut Journal) -> Option<Message> {
        let mut notice = None;
        // The deeds stay in the journal, and the next attempt takes them along.
        _ = self.add(journal, &mut notice);
        notice
    }

    fn add(&self, journal: &mut Journal, notice: &mut Option<Message>) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        // The file itself is replaced with each change, so the lock is on another.
        let lock = File::create(self.folder.join("progress.lock"))?;
        lock.lock()?;
        let progress = match self.read()? {
            Content::Sound(stored) => journal.added_to(stored),
            Content::Damaged => {
                *notice = Some(msg!(stored.damaged, path = self.set_aside()?.as_path()));
                journal.progress.clone()
            }
            Content::Newer => return Ok(()),
        };
        self.write(&progress)?;
        journal.progress = progress;
        journal.unsaved.clear();
        Ok(())
    }

    fn file(&self) -> PathBuf {
        self.folder.join("progress.json")
    }

    fn read(&self) -> io::Result<Content> {
        let mut bytes = Vec::new();
        match File::open(self.file()) {
            Ok(file) => file.take(MOST_BYTES).read_to_end(&mut bytes)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(Content::Sound(Progress::default()));
            }
            Err(error) => return Err(error),
        };
        Ok(Content::of(&bytes))
    }

    fn write(&self, progress: &Progress) -> io::Result<()> {
        let mut draft = NamedTempFile::new_in(&self.folder)?;
        draft.write_all(document::write(progress)?.as_bytes())?;
        draft.persist(self.file())?;
        Ok(())
    }

    fn set_aside(&self) -> io::Result<PathBuf> {
        let name = |copy: u32| self.folder.join(format!("progress-damaged-{copy}.json"));
        let free = (1..).map(name).find(|path| !path.exists());
        let path = free.ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(self.file(), &path)?;
        Ok(path)
    }
}
